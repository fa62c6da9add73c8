import { computed, effect, signal } from '@preact/signals';
import { english, languages, loaders, type Words } from '../generated/phrases';
import { remembered } from '../storage/preferences';
import { fillPhrase, type Part } from './phrase';

export { languages };

const browserLanguages = signal(navigator.languages);
addEventListener('languagechange', () => (browserLanguages.value = navigator.languages));

/** Empty to follow the browser. */
export const chosenLanguage = remembered('language');

const wanted = computed(
  () =>
    [chosenLanguage.value, ...browserLanguages.value]
      .map((tag) => tag.replace(/-.*/, '').toLowerCase())
      .find((tag) => languages.some(({ code }) => code === tag)) ?? 'en',
);

const inUse = signal<{ tag: string; catalogue: typeof english; address?: string }>({
  tag: 'en',
  catalogue: english,
});

/** The tag of the catalogue in use. It follows the choice as soon as that language has been fetched. */
export const language = computed(() => inUse.value.tag);
export const catalogue = computed(() => inUse.value.catalogue);
/** Where it came from, unless it is English. */
export const catalogueAddress = computed(() => inUse.value.address);

/** Resolves once the first language is in use, or has failed to arrive. */
export const followLanguage = (onFailure: () => void) =>
  new Promise<void>((resolve) => {
    effect(() => {
      const tag = wanted.value;
      (loaders[tag]?.() ?? Promise.resolve({ catalogue: english }))
        .then((loaded) => tag === wanted.peek() && (inUse.value = { tag, ...loaded }), onFailure)
        .finally(resolve);
    });
  });

function sectionOf(section: string, originals: Record<string, string>) {
  const phrases = {};
  for (const [key, original] of Object.entries(originals)) {
    const takesParts = /\{\d/.test(original.replaceAll('{{', ''));
    const get = () => {
      const own = catalogue.value;
      const fill = (...parts: Part[]) => fillPhrase(own.sections[section]?.[key] ?? original, parts, own);
      return takesParts ? fill : fill();
    };
    Object.defineProperty(phrases, key, { get, enumerable: true });
  }
  return phrases;
}

/**
 * `words.section.key` is `key` under `[app.section]` in the present language's catalogue: a string, or a function
 * of its placeholders. A component that reads one is drawn again when the language changes.
 */
export const words = Object.fromEntries(
  Object.entries(english.sections).map(([section, originals]) => [section, sectionOf(section, originals)]),
) as unknown as Words;
