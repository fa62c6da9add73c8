// Writes src/protocol.ts, the protocol's types, from its schema. Then puts the files that the engine reads when it
// needs them into dist, and lists them in src/files.ts.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { compileFromFile } from 'json-schema-to-typescript';
import { catalogueForEngine } from './catalogues.js';

const types = await compileFromFile('../protocol/schema.yaml', {
  additionalProperties: false,
  unreachableDefinitions: true,
  bannerComment: '// Generated from protocol/schema.yaml.',
});
writeFileSync('src/protocol.ts', types);

// Bundlers know this form of address, and copy the file.
const urls = (name: string, entries: [key: string, path: string][]) =>
  `export const ${name} = (): Record<string, string> => ({\n${entries
    .map(([key, path]) => `  '${key}': new URL('./${path}', import.meta.url).href,\n`)
    .join('')}});\n`;

// The engine asks for weights by the bytes that they begin with.
const headingBytes = 16;
cpSync('../weights', 'dist/weights', { recursive: true });
const weights = readdirSync('../weights').map((name): [string, string] => [
  readFileSync(`../weights/${name}`).subarray(0, headingBytes).join(),
  `weights/${name}`,
]);

mkdirSync('dist/locales', { recursive: true });
const catalogues = readdirSync('../locales').flatMap((name): [string, string][] => {
  const text = catalogueForEngine('../locales', name);
  if (text === undefined) return [];
  writeFileSync(`dist/locales/${name}`, text);
  return [[basename(name, '.toml'), `locales/${name}`]];
});

writeFileSync(
  'src/files.ts',
  `// Generated.\n${urls('weightUrls', weights)}${urls('catalogueUrls', catalogues)}`,
);
