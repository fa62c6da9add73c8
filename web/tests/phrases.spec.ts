import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { parse } from 'smol-toml';
import { fillPhrase, type Part } from '../src/app/phrase';
import { projectFolder } from '../tools/paths';
import { phraseModules, readCatalogue } from '../tools/phrases';

const read = (path: string) => readFileSync(join(projectFolder, path), 'utf8');

test('the page words the cases that it shares with the engine', () => {
  const { language: languages } = parse(read('tests/phrase_cases.toml')) as unknown as {
    language: { shipped?: string; plural?: string; cases: [string, Part[], string][] }[];
  };
  expect(languages).not.toHaveLength(0);
  for (const { shipped, plural = '', cases } of languages) {
    const grammar = shipped
      ? readCatalogue(read(`locales/${shipped}.toml`))
      : { plural, decimal: '.', thousands: ',', list: {} };
    for (const [phrase, parts, wording] of cases) expect(fillPhrase(phrase, parts, grammar)).toBe(wording);
  }
});

test('a language is one more file, and the build stops if it disagrees with English', () => {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  const write = (file: string, phrases: string) =>
    writeFileSync(join(folder, file), `[language]\nname = "${file}"\nplural = "1|*"\n[app.play]\n${phrases}`);
  write('en.toml', 'roll = "Roll"\nwins = "{0} wins"');
  write('de.toml', 'wins = "{1} gewinnt"');
  expect(() => phraseModules(folder)).toThrow(
    /de lacks \[app.play\] roll.*\n.*placeholder in \[app.play\] wins/,
  );
  write('de.toml', 'roll = "Würfeln"\nwins = "{0} gewinnt"');
  expect(phraseModules(folder)['language-de.ts']).toContain('Würfeln');
});
