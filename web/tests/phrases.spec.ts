import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { fillPhrase } from '../src/app/phrase';
import { phrasesModule } from '../tools/phrases';

test('a phrase takes counts, quotes, lists and braces, and a part is never read as a phrase', () => {
  const english = (phrase: string, ...parts: (string | number | string[])[]) =>
    fillPhrase(phrase, parts, 'en-GB');
  expect([0, 1, 1200].map((count) => english('{0:# die|# dice}', count))).toEqual([
    '0 dice',
    '1 die',
    '1,200 dice',
  ]);
  expect(english('{1:q} {{{0}}}', 7, '{0} $& #')).toBe('“{0} $& #” {7}');
  expect(english('{0}; {0:or}', ['a', 'b', 'c'])).toBe('a, b and c; a, b or c');
});

test('a language is one more file, and the build stops if it disagrees with English', () => {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  const write = (file: string, phrases: string) =>
    writeFileSync(join(folder, file), `[language]\nname = "${file}"\n[app.play]\n${phrases}`);
  write('en.toml', 'roll = "Roll"\nwins = "{0} wins"');
  write('de.toml', 'wins = "{1} gewinnt"');
  expect(() => phrasesModule(folder)).toThrow(
    /de lacks \[app.play\] roll.*\n.*placeholder in \[app.play\] wins/,
  );
  write('de.toml', 'roll = "Würfeln"\nwins = "{0} gewinnt"');
  expect(phrasesModule(folder)).toContain('Würfeln');
});
