// Records to and from files: the same ones that the command line reads and writes.
import { strToU8, unzipSync, zipSync } from 'fflate';
import { isoDay } from '../app/format';
import { words } from '../app/language';
import { messageOf } from '../app/notices';
import { ask, fileText } from '../engine/client';
import type { GameView } from '../engine/protocol';
import { download, fileStem } from '../ui/files';
import { receiveGame, type Arrival } from './arrivals';
import type { StoredGame } from './database';

const mostBytes = 16 << 20;

export function recordFileName({ created, summary }: StoredGame): string {
  return `${isoDay(created)}-${fileStem(`${summary.rules} ${summary.table ?? summary.players.join(' ')}`)}.txt`;
}

/** One game as its record, and several as a zip of records. */
export function exportGames(chosen: StoredGame[]) {
  const files = new Map<string, Uint8Array>();
  for (const game of chosen) {
    const wanted = recordFileName(game);
    if (chosen.length === 1) {
      download(wanted, game.record);
      return;
    }
    let name = wanted;
    for (let copy = 2; files.has(name); copy++) name = wanted.replace(/\.txt$/, `-${copy}.txt`);
    files.set(name, strToU8(game.record));
  }
  download(`rollwise-${isoDay()}.zip`, zipSync(Object.fromEntries(files)), 'application/zip');
}

async function recordsIn(file: File): Promise<[name: string, bytes: Uint8Array][]> {
  if (file.size > mostBytes) throw new Error(words.transfer.tooLarge);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!/\.zip$/i.test(file.name)) return [[file.name, bytes]];
  let unpacked = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    unpacked += originalSize;
    if (unpacked > mostBytes) throw new Error(words.transfer.tooLarge);
    const isFolderOrHidden = /\/$|(^|\/)\./.test(name);
    return !isFolderOrHidden;
  };
  return Object.entries(unzipSync(bytes, { filter }));
}

export interface ImportedGame extends Arrival {
  file: string;
  view: GameView;
}

export interface Imported {
  arrivals: ImportedGame[];
  failures: string[];
}

/** A bad file is reported, and does not keep the others out. */
export async function importFiles(files: File[]): Promise<Imported> {
  const arrivals: ImportedGame[] = [];
  const failures: string[] = [];
  const time = Date.now();
  for (const [index, file] of files.entries()) {
    const records = await recordsIn(file).catch((error: unknown) => {
      failures.push(`${file.name}: ${messageOf(error)}`);
      return [];
    });
    const earlierFiles = arrivals.length;
    for (const [order, [name, bytes]] of records.entries()) {
      try {
        const view = await ask('open', { record: fileText(name, bytes) });
        // An export holds each game once, latest first. Only a separate file can be a second copy.
        const others = arrivals.filter(
          (other, at) => at >= earlierFiles || other.view.record !== view.record,
        );
        const place = files.length - 1 - index + order;
        const arrival = await receiveGame(view, { time, place, taken: new Set(others.map(({ id }) => id)) });
        if (!arrival) throw new Error(`${name}: ${words.transfer.notStored}`);
        arrivals.push({ ...arrival, file: name, view });
      } catch (error) {
        failures.push(messageOf(error));
      }
    }
  }
  return { arrivals, failures };
}
