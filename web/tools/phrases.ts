import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'smol-toml';
import { catalogueForEngine } from '../../npm/catalogues';
import { placeholders, type Catalogue, type Grammar } from '../src/app/phrase';

type Sections = Record<string, Record<string, string>>;

/** The part of a catalogue's text that the page needs. */
export function readCatalogue(text: string): Catalogue {
  const {
    language,
    list = {},
    app = {},
  } = parse(text) as {
    language?: { name?: string; plural?: string; decimal?: string; thousands?: string };
    list?: Grammar['list'];
    app?: Sections;
  };
  const { name = '', plural = '', decimal = '.', thousands = ',' } = language ?? {};
  return { name, plural, decimal, thousands, list, sections: app };
}

/** By language, from every LANG.toml in the folder. */
function readCatalogues(folder: string): Record<string, Catalogue> {
  const files = readdirSync(folder).filter((name) => name.endsWith('.toml'));
  return Object.fromEntries(
    files.sort().map((file) => {
      try {
        return [basename(file, '.toml'), readCatalogue(readFileSync(join(folder, file), 'utf8'))];
      } catch (cause) {
        throw new Error(`${file} cannot be read`, { cause });
      }
    }),
  );
}

function parameterTypes(phrase: string): string[] {
  const types: (string | undefined)[] = [];
  for (const [, index, style = ''] of phrase.matchAll(placeholders)) {
    if (index === undefined) continue;
    if (/[#|]/.test(style)) types[Number(index)] = 'number';
    else types[Number(index)] ??= style === 'q' ? 'string' : undefined;
  }
  return Array.from(types, (type) => type ?? 'Part');
}

const flattened = (sections: Sections) =>
  new Map(
    Object.entries(sections).flatMap(([section, phrases]) =>
      Object.entries(phrases).map(([key, phrase]) => [`[app.${section}] ${key}`, phrase] as const),
    ),
  );

function faultsOf({ name, plural, sections }: Catalogue, english: Sections): string[] {
  const [own, wanted] = [flattened(sections), flattened(english)];
  const faults = name === '' || plural === '' ? ['lacks [language] name or plural'] : [];
  for (const key of wanted.keys()) if (!own.has(key)) faults.push(`lacks ${key}`);
  for (const [key, phrase] of own) {
    const original = wanted.get(key);
    if (original === undefined) faults.push(`has ${key}, which English lacks`);
    else if (parameterTypes(phrase).length > parameterTypes(original).length) {
      faults.push(`has a placeholder in ${key} that English lacks`);
    }
  }
  return faults;
}

function typeOf(phrase: string): string {
  const parameters = parameterTypes(phrase).map((type, index) => `part${index}: ${type}`);
  return parameters.length === 0 ? 'string' : `(${parameters.join(', ')}) => string`;
}

/**
 * Gives the modules that hold the `[app.*]` phrases, by file name. One has their types and English, and each other
 * language has its own, with the engine's phrases too. Throws unless the languages agree.
 */
export function phraseModules(folder: string): Record<string, string> {
  const catalogues = readCatalogues(folder);
  const english = catalogues.en?.sections ?? {};
  const faults = Object.entries(catalogues).flatMap(([language, catalogue]) =>
    faultsOf(catalogue, english).map((fault) => `The catalogue of ${language} ${fault}.`),
  );
  if (faults.length > 0) throw new Error(faults.join('\n'));

  const sections = Object.entries(english).map(([section, phrases]) => {
    const members = Object.entries(phrases).map(
      ([key, phrase]) => `    /** ${JSON.stringify(phrase)} */\n    readonly '${key}': ${typeOf(phrase)};\n`,
    );
    return `  '${section}': {\n${members.join('')}  };\n`;
  });
  const others = Object.entries(catalogues).filter(([tag]) => tag !== 'en');
  const moduleOf = ([tag, catalogue]: [string, Catalogue]) => {
    const engine = catalogueForEngine(folder, `${tag}.toml`);
    const text = `import type { Catalogue } from '../app/phrase';

export const catalogue: Catalogue = ${JSON.stringify({ ...catalogue, engine }, null, 2)};
export const address = import.meta.url;
`;
    return [`language-${tag}.ts`, text] as const;
  };
  const names = Object.entries(catalogues).map(([code, { name, sections }]) => ({
    code,
    name,
    locale: sections.language?.locale,
    needsScript: sections.shell?.needsScript,
  }));
  const index = `// Generated from locales/.
import type { Catalogue, Part } from '../app/phrase';

export interface Words {\n${sections.join('')}}

export const english: Catalogue = ${JSON.stringify(catalogues.en, null, 2)};
export const languages = ${JSON.stringify(names)};
export const loaders: Record<string, (() => Promise<{ catalogue: Catalogue; address: string }>) | undefined> = {
${others.map(([tag]) => `  '${tag}': () => import('./language-${tag}'),\n`).join('')}};
`;
  return { 'phrases.ts': index, ...Object.fromEntries(others.map(moduleOf)) };
}
