// What is stored, as the same files that the command line reads.
import { strToU8, zipSync } from 'fflate';
import { isoDay } from '../app/format';
import { download, fileStem, freeName } from '../ui/files';
import type { StoredGame } from './database';
import { games } from './games';
import { ownRules } from './own-rules';
import { hasParty, packParty } from './party';
import { attempts } from './practice';
import { sheets, type Sheet } from './sheets';

/** In a zip, what only the app reads. These are hidden, so that `rollwise stats *` passes over them. */
export const readingsFile = '.sheets.json';
export const partyFile = '.party.json';
export const practiceFile = '.practice.json';

/** Gives each game's record a name that no other has, and none of these sheets. */
export function recordFiles(chosen: StoredGame[], beside: Sheet[] = []): Map<string, StoredGame> {
  const taken = new Set(beside.map(({ name }) => name));
  return new Map(
    chosen.map((game) => {
      const { rules, table, players } = game.summary;
      const stem = `${isoDay(game.created)}-${fileStem(`${rules} ${table ?? players.join(' ')}`)}`;
      const name = freeName(`${stem}.txt`, taken);
      taken.add(name);
      return [name, game];
    }),
  );
}

/** Without the mark, Excel would not read it as UTF-8. */
export const sheetFile = ({ text }: Sheet) => `\uFEFF${text}`;

const textsOf = (records: Map<string, StoredGame>) =>
  [...records].map(([name, { record }]): [string, string] => [name, record]);

/** One file as it is, and more as a zip. */
function save(files: [name: string, text: string][]) {
  const [first] = files;
  if (first && files.length === 1 && !first[0].startsWith('.')) {
    download(first[0].replace(/.*\//, ''), first[1]);
    return;
  }
  const zip = zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
  download(`rollwise-${isoDay()}.zip`, zip, 'application/zip');
}

export const exportGames = (chosen: StoredGame[]) => save(textsOf(recordFiles(chosen)));

export const hasAnything = () =>
  hasParty() || [games.value, sheets.value, ownRules.value, attempts.value].some((list) => list?.length);

export function exportAll() {
  const allSheets = sheets.value ?? [];
  const records = recordFiles(games.value ?? [], allSheets);
  const files = textsOf(records);
  for (const sheet of allSheets) files.push([sheet.name, sheetFile(sheet)]);
  if (allSheets.length > 0) {
    const readings = allSheets.map(({ name, rules, map }) => [name, { rules, map }]);
    files.push([readingsFile, JSON.stringify(Object.fromEntries(readings))]);
  }
  for (const [index, { toml }] of ownRules.value.entries())
    files.push([`rules/house-${index + 1}.toml`, toml]);
  if (hasParty()) {
    const names = new Map([...records].map(([name, { id }]) => [id, name]));
    files.push([partyFile, JSON.stringify(packParty(names))]);
  }
  if (attempts.value?.length) files.push([practiceFile, JSON.stringify(attempts.value)]);
  save(files);
}
