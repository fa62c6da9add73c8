// Fills in a catalogue's phrase, by the same conventions as the engine's messages.

export type Part = string | number | readonly string[];

/** A doubled brace, or `{index}` or `{index:form}`. */
export const placeholders = /\{\{|\}\}|\{(\d+)(?::([^}]*))?\}/g;

function written(part: Part, form: string, locale: string): string {
  if (typeof part === 'object') {
    const items = part.map((item) => written(item, form === 'q' ? form : '', locale));
    return new Intl.ListFormat(locale, { type: form === 'or' ? 'disjunction' : 'conjunction' }).format(items);
  }
  if (form === 'q') return `“${part}”`;
  if (form === '' || form === 'or') return String(part);
  const forms = form.split('|');
  return (forms.at(part === 1 ? 0 : -1) ?? '').replaceAll('#', part.toLocaleString('en'));
}

export const fillPhrase = (phrase: string, parts: Part[], locale: string) =>
  phrase.replace(placeholders, (whole, index: string | undefined, form: string | undefined) =>
    index === undefined ? whole.charAt(0) : written(parts[Number(index)] ?? '', form ?? '', locale),
  );
