import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'smol-toml';
import { placeholders } from '../src/app/phrase';

type Sections = Record<string, Record<string, string>>;

interface Catalogue {
  name: string;
  sections: Sections;
}

/** By language, from every LANG.toml in the folder. */
function readCatalogues(folder: string): Record<string, Catalogue> {
  const files = readdirSync(folder).filter((name) => name.endsWith('.toml'));
  return Object.fromEntries(
    files.sort().map((file) => {
      try {
        const { language, app } = parse(readFileSync(join(folder, file), 'utf8')) as {
          language?: { name?: string };
          app?: Sections;
        };
        return [basename(file, '.toml'), { name: language?.name ?? '', sections: app ?? {} }];
      } catch (cause) {
        throw new Error(`${file} cannot be read`, { cause });
      }
    }),
  );
}

function parameterTypes(phrase: string): string[] {
  const types: (string | undefined)[] = [];
  for (const [, index, form] of phrase.matchAll(placeholders)) {
    if (index === undefined) continue;
    types[Number(index)] = /[#|]/.test(form ?? '') ? 'number' : types[Number(index)];
  }
  return Array.from(types, (type) => type ?? 'Part');
}

const flattened = (sections: Sections) =>
  new Map(
    Object.entries(sections).flatMap(([section, phrases]) =>
      Object.entries(phrases).map(([key, phrase]) => [`[app.${section}] ${key}`, phrase] as const),
    ),
  );

function faultsOf({ name, sections }: Catalogue, english: Sections): string[] {
  const [own, wanted] = [flattened(sections), flattened(english)];
  const faults = name === '' ? ['lacks [language] name'] : [];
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

/** The `[app.*]` phrases of every language, typed from the English ones. Throws unless the languages agree. */
export function phrasesModule(folder: string): string {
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
  return `// Generated from locales/.
import type { Part } from '../app/phrase';

export interface Words {\n${sections.join('')}}

type Catalogue = { name: string; sections: Record<string, Record<string, string>> };

export const catalogues: Record<string, Catalogue> & { en: Catalogue } = ${JSON.stringify(catalogues, null, 2)};
`;
}
