// Takes in records, sheets, rule files and exports. A bad file is reported, and does not keep the others out.
import { strFromU8, unzipSync } from 'fflate';
import { words } from '../app/language';
import { messageOf } from '../app/notices';
import { ask, fileText } from '../engine/client';
import type { GameView, Text } from '../engine/protocol';
import { receiveGames, type Arrival } from './arrivals';
import { partyFile, practiceFile, readingsFile } from './export';
import { addOwnRules, ownRules } from './own-rules';
import { unpackParty, type Party } from './party';
import { isAttempt, keepAttempts, type Attempt } from './practice';
import { likeliestReading } from './sheet-reading';
import { keepSheet, type Reading, type Sheet } from './sheets';

const mostBytes = 16 << 20;

interface Contents {
  files: [string, Uint8Array][];
  isZip?: boolean;
  readings?: Partial<Record<string, Reading>>;
  party?: Party;
  practice?: Attempt[];
}

async function contentsOf(file: File): Promise<Contents> {
  if (file.size > mostBytes) throw new Error(words.transfer.tooLarge);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!/\.zip$/i.test(file.name)) return { files: [[file.name, bytes]] };
  let unpacked = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    unpacked += originalSize;
    if (unpacked > mostBytes) throw new Error(words.transfer.tooLarge);
    const isFolderOrHidden = /\/$|(^|\/)\./.test(name);
    return !isFolderOrHidden || [readingsFile, partyFile, practiceFile].includes(name);
  };
  const {
    [readingsFile]: readings,
    [partyFile]: party,
    [practiceFile]: practice,
    ...files
  } = unzipSync(bytes, { filter });
  if (!party && !practice && Object.keys(files).length === 0) throw new Error(words.transfer.emptyZip);
  return {
    files: Object.entries(files),
    isZip: true,
    readings: readings && (JSON.parse(strFromU8(readings)) as Contents['readings']),
    party: party && (JSON.parse(strFromU8(party)) as Party),
    practice: practice && (JSON.parse(strFromU8(practice)) as Attempt[]),
  };
}

export interface Imported {
  arrivals: Arrival[];
  /** Sheets that wait for the person to see how they read. */
  unseen: Sheet[];
  /** What came of everything but the games. */
  news: string[];
  failures: string[];
}

const decoded = async (text: Text) => (await ask('decode', { text })).text;

/** Those in a zip may be drafts that were not finished, which are kept all the same. */
async function takeRules(name: string, text: Text, isInZip = false): Promise<string> {
  const toml = await decoded(text);
  if (!isInZip) {
    await ask('rules', { rules: { toml } }).catch((error: unknown) => {
      throw new Error(`${name}: ${messageOf(error)}`);
    });
  }
  const isKnown = ownRules.peek().some((own) => own.toml === toml);
  addOwnRules(toml);
  return (isKnown ? words.transfer.fileKnown : words.transfer.rulesAdded)(name);
}

async function restoreSheet(sheet: Sheet): Promise<string> {
  // A reading that the engine refuses must not be stored, where it would stop the figures of all the rest.
  await ask('stats', {
    files: [{ text: { name: sheet.name, text: '' }, rules: sheet.rules, map: sheet.map }],
  });
  return (await keepSheet(sheet)) ? words.sheets.added(sheet.name) : words.transfer.fileKnown(sheet.name);
}

async function restorePractice(practice: Attempt[]): Promise<string> {
  if (!Array.isArray(practice) || !practice.every(isAttempt)) throw new Error(words.transfer.badPractice);
  return (await keepAttempts(practice)) > 0 ? words.transfer.practiceAdded : words.transfer.practiceKnown;
}

/** Deals with all but the records, which it gives back by name. */
async function sortOut({ files, isZip, readings }: Contents, imported: Imported, takesAll: boolean) {
  const records = new Map<string, GameView>();
  for (const [path, bytes] of files) {
    const text = fileText(path, bytes);
    const name = path.replace(/.*\//, '');
    const reading = readings && Object.hasOwn(readings, path) ? readings[path] : undefined;
    const takeAsSheet = async (error: unknown) => {
      if (!takesAll) throw error;
      imported.unseen.push({ name, ...(await likeliestReading(text)), text: await decoded(text) });
    };
    try {
      if (takesAll && reading)
        imported.news.push(await restoreSheet({ ...reading, name, text: await decoded(text) }));
      else if (takesAll && /\.toml$/i.test(name)) imported.news.push(await takeRules(name, text, isZip));
      else await ask('open', { record: text }).then((view) => records.set(path, view), takeAsSheet);
    } catch (error) {
      imported.failures.push(messageOf(error));
    }
  }
  return records;
}

/** Without `takesAll`, only records are taken. */
export async function importFiles(chosen: File[], takesAll: boolean): Promise<Imported> {
  const imported: Imported = { arrivals: [], unseen: [], news: [], failures: [] };
  const batches = [];
  for (const file of chosen) {
    try {
      const contents = await contentsOf(file);
      batches.push({ party: contents.party, records: await sortOut(contents, imported, takesAll) });
      if (contents.practice && takesAll) imported.news.push(await restorePractice(contents.practice));
    } catch (error) {
      imported.failures.push(`${file.name}: ${messageOf(error)}`);
    }
  }
  const arrivals = await receiveGames(batches.map(({ records }) => [...records.values()]));
  for (const { party, records } of batches) {
    const keys = new Map<string, string | undefined>();
    for (const name of records.keys()) {
      const arrival = arrivals.shift();
      keys.set(name, arrival?.id);
      if (arrival?.id) imported.arrivals.push(arrival);
      else imported.failures.push(`${name}: ${words.transfer.notStored}`);
    }
    if (party && takesAll)
      imported.news.push(unpackParty(party, keys) ? words.transfer.partyAdded : words.transfer.partyKept);
  }
  return imported;
}
