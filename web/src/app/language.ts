import { computed, signal } from '@preact/signals';
import { remembered } from '../storage/preferences';

export type Language = 'en' | 'zh';

const firstKnown = () => navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) ?? 'en';
const browserLanguage = signal(firstKnown());
addEventListener('languagechange', () => (browserLanguage.value = firstKnown()));

/** Empty to follow the browser. */
export const chosenLanguage = remembered('language');

export const language = computed<Language>(() =>
  /^zh/i.test(chosenLanguage.value || browserLanguage.value) ? 'zh' : 'en',
);

export const inLanguage = <Text>(english: Text, chinese: Text) =>
  language.value === 'zh' ? chinese : english;

type Phrase = string | ((...parts: never[]) => string);

/**
 * Takes each phrase as [English, Chinese], so that neither can be missing, and gives it in the present
 * language. A component that reads one is drawn again when the language changes.
 */
export function defineWords<Pairs extends Record<string, [Phrase, Phrase]>>(
  pairs: Pairs & { [Key in keyof Pairs]: [unknown, Pairs[Key][0] extends string ? string : Pairs[Key][0]] },
) {
  const words = {};
  for (const [key, [english, chinese]] of Object.entries<[Phrase, Phrase]>(pairs)) {
    Object.defineProperty(words, key, { get: () => inLanguage(english, chinese) });
  }
  return words as { readonly [Key in keyof Pairs]: Pairs[Key][0] };
}
