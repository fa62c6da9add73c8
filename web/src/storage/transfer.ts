// Records to and from files: the same ones that the command line reads and writes.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { EngineError } from 'rollwise';
import { isoDay } from '../app/format';
import { words } from '../app/language';
import { messageOf } from '../app/notices';
import { ask, fileText } from '../engine/client';
import type { GameView } from '../engine/protocol';
import { download, fileStem } from '../ui/files';
import { receiveGame, type Arrival } from './arrivals';
import type { StoredGame } from './database';
import { receiveSheet, type Reading, type Sheet, type SheetOutcome } from './sheets';

const mostBytes = 16 << 20;

/** In a zip, how its sheets are read. It is hidden, so that `rollwise stats *` passes over it. */
const readingsFile = '.sheets.json';

export function recordFileName({ created, summary }: StoredGame): string {
  return `${isoDay(created)}-${fileStem(`${summary.rules} ${summary.table ?? summary.players.join(' ')}`)}.txt`;
}

/** Without the mark, Excel would not read it as UTF-8. */
export const sheetFile = ({ text }: Sheet) => `\uFEFF${text}`;

/** One game as its record, and anything more as a zip. */
export function exportGames(chosen: StoredGame[], sheets: Sheet[] = []) {
  const [first] = chosen;
  if (first && chosen.length + sheets.length === 1) {
    download(recordFileName(first), first.record);
    return;
  }
  const files = new Map(sheets.map((sheet) => [sheet.name, strToU8(sheetFile(sheet))]));
  const readings = Object.fromEntries(sheets.map(({ name, rules, map }) => [name, { rules, map }]));
  if (sheets.length > 0) files.set(readingsFile, strToU8(JSON.stringify(readings)));
  for (const game of chosen) {
    const wanted = recordFileName(game);
    let name = wanted;
    for (let copy = 2; files.has(name); copy++) name = wanted.replace(/\.txt$/, `-${copy}.txt`);
    files.set(name, strToU8(game.record));
  }
  download(`rollwise-${isoDay()}.zip`, zipSync(Object.fromEntries(files)), 'application/zip');
}

type Readings = Partial<Record<string, Partial<Reading>>>;

async function contentsOf(file: File): Promise<{ files: [string, Uint8Array][]; readings?: Readings }> {
  if (file.size > mostBytes) throw new Error(words.transfer.tooLarge);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!/\.zip$/i.test(file.name)) return { files: [[file.name, bytes]] };
  let unpacked = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    unpacked += originalSize;
    if (unpacked > mostBytes) throw new Error(words.transfer.tooLarge);
    const isFolderOrHidden = /\/$|(^|\/)\./.test(name);
    return !isFolderOrHidden || name === readingsFile;
  };
  const { [readingsFile]: readings, ...files } = unzipSync(bytes, { filter });
  return {
    files: Object.entries(files),
    readings: readings && (JSON.parse(strFromU8(readings)) as Readings),
  };
}

export interface ImportedGame extends Arrival {
  file: string;
  view: GameView;
}

export interface Imported {
  arrivals: ImportedGame[];
  sheets: { file: string; outcome: SheetOutcome }[];
  failures: string[];
}

/** Asked of a file that is no record. Throws the engine's advice if it is a workbook. */
async function isSheet(name: string, bytes: Uint8Array): Promise<boolean> {
  const [problem] = (await ask('stats', { files: [{ text: fileText(name, bytes) }] })).problems;
  if (problem?.code === 'stats.workbook') throw new EngineError({ ...problem, message: problem.error });
  // Only a sheet needs to be told its rules.
  return problem?.code === 'json.missing';
}

async function importSheet(
  name: string,
  bytes: Uint8Array,
  { rules = 'yahtzee', map = {} }: Partial<Reading> = {},
) {
  const { text } = await ask('decode', { text: fileText(name, bytes) });
  // A reading that the engine refuses must not be stored, where it would stop the figures of all the rest.
  await ask('stats', { files: [{ text: { name, text: '' }, rules, map }] });
  return receiveSheet({ name: name.replace(/.*\//, ''), text, rules, map });
}

/** A bad file is reported, and does not keep the others out. */
export async function importFiles(chosen: File[], takesSheets: boolean): Promise<Imported> {
  const imported: Imported = { arrivals: [], sheets: [], failures: [] };
  const { arrivals, sheets, failures } = imported;
  const time = Date.now();
  for (const [index, file] of chosen.entries()) {
    const contents = await contentsOf(file).catch(
      (error: unknown) => void failures.push(`${file.name}: ${messageOf(error)}`),
    );
    const earlierFiles = arrivals.length;
    for (const [order, [name, bytes]] of contents?.files.entries() ?? []) {
      try {
        const view = await ask('open', { record: fileText(name, bytes) }).catch(async (error: unknown) => {
          if (!takesSheets || !(await isSheet(name, bytes))) throw error;
          return undefined;
        });
        if (!view) {
          sheets.push({ file: name, outcome: await importSheet(name, bytes, contents?.readings?.[name]) });
          continue;
        }
        // An export holds each game once, latest first. Only a separate file can be a second copy.
        const others = arrivals.filter(
          (other, at) => at >= earlierFiles || other.view.record !== view.record,
        );
        const place = chosen.length - 1 - index + order;
        const arrival = await receiveGame(view, { time, place, taken: new Set(others.map(({ id }) => id)) });
        if (!arrival) throw new Error(`${name}: ${words.transfer.notStored}`);
        arrivals.push({ ...arrival, file: name, view });
      } catch (error) {
        failures.push(messageOf(error));
      }
    }
  }
  return imported;
}
