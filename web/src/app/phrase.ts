// Fills in a phrase for the page, which must do so before the engine has loaded, and where it cannot load.
// tests/phrase_cases.toml holds this file and the engine's `Language` to one wording.

export type Part = string | number | readonly string[];

/** What a catalogue says of its language: its `plural` and its marks in numbers, and the marks under `[list]`. */
export interface Grammar {
  plural: string;
  decimal: string;
  thousands: string;
  list: Record<string, string>;
}

export interface Catalogue extends Grammar {
  name: string;
  sections: Record<string, Record<string, string>>;
  /** The engine's own phrases, where it does not hold them already. */
  engine?: string;
}

/** Rewrites figures such as "1,234.5" with the language's marks. */
export const withMarks = (english: string, { decimal, thousands }: Grammar) =>
  english.replace(/[.,]/g, (mark) => (mark === '.' ? decimal : thousands));

/** A doubled brace, or `{index}` or `{index:style}`. */
export const placeholders = /\{\{|\}\}|\{(\d+)(?::([^}]*))?\}/g;

const longestQuoted = 48;

/** The form that a count takes. The last stands in for any that the phrase lacks. */
function pluralForm(forms: string[], count: number, rule: string): string {
  const counts = rule.split('|').map((form) => form.split(' '));
  const digits = String(count);
  const index = [digits, `*${digits.slice(-2)}`, `*${digits.slice(-1)}`, '*']
    .map((wanted) => counts.findIndex((form) => form.includes(wanted)))
    .find((found) => found >= 0);
  return forms[index ?? counts.length] ?? forms.at(-1) ?? '';
}

function written(part: Part, style: string, grammar: Grammar): string {
  if (typeof part === 'object') {
    const separator = (index: number) =>
      grammar.list[(style || 'and') + (index === part.length - 1 ? '-last' : '')] ?? '';
    return part.map((item, index) => (index === 0 ? item : separator(index) + item)).join('');
  }
  if (typeof part === 'number') {
    if (style === '') return withMarks(String(part), grammar);
    return pluralForm(style.split('|'), part, grammar.plural).replace(
      '#',
      withMarks(part.toLocaleString('en'), grammar),
    );
  }
  if (style !== 'q') return part;
  const shown = Array.from(part).slice(0, longestQuoted).join('');
  return fillPhrase(grammar.list.quoted ?? '', [shown === part ? part : `${shown}...`], grammar);
}

export const fillPhrase = (phrase: string, parts: Part[], grammar: Grammar): string =>
  phrase.replace(placeholders, (whole, index: string | undefined, style: string | undefined) =>
    index === undefined ? whole.charAt(0) : written(parts[Number(index)] ?? '', style ?? '', grammar),
  );
