// Records to and from files: the same ones that the command line reads and writes.
import { strToU8, unzipSync, zipSync } from 'fflate';
import { isoDay } from '../app/format';
import { words } from '../app/language';
import { messageOf } from '../app/notices';
import { ask, fileText } from '../engine/client';
import type { GameView } from '../engine/protocol';
import { download, fileStem } from '../ui/files';
import type { StoredGame } from './database';
import { addGame, games } from './games';
import { snapshotOf } from './snapshot';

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

export interface Imported {
  /** Of every game that was read, whether it is new or was here already. */
  ids: string[];
  added: number;
  failures: string[];
}

/** Stores a game from elsewhere, unless the same record is here. Resolves to its id. */
export async function adoptGame(view: GameView): Promise<string | undefined> {
  const known = games.value?.find(({ record }) => record === view.record);
  const played = new Date(`${view.date}T12:00`).getTime();
  return known?.id ?? addGame(snapshotOf(view), Number.isNaN(played) ? undefined : played);
}

/** A bad file is reported, and does not keep the others out. */
export async function importFiles(files: File[]): Promise<Imported> {
  const before = new Set(games.value?.map(({ id }) => id));
  const ids: string[] = [];
  const failures: string[] = [];
  for (const file of files) {
    const records = await recordsIn(file).catch((error: unknown) => {
      failures.push(`${file.name}: ${messageOf(error)}`);
      return [];
    });
    for (const [name, bytes] of records) {
      try {
        const id = await adoptGame(await ask('open', { record: fileText(name, bytes) }));
        if (id === undefined) throw new Error(`${name}: ${words.transfer.notStored}`);
        ids.push(id);
      } catch (error) {
        failures.push(messageOf(error));
      }
    }
  }
  return { ids, added: new Set(ids.filter((id) => !before.has(id))).size, failures };
}
