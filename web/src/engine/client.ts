import { signal } from '@preact/signals';
import { strFromU8 } from 'fflate';
import { catalogue, language, words } from '../app/language';
import { isKnownAnswer, knownQuestion } from './known-answer';
import type { Answer, Operation, Request, Text } from './protocol';
import { WorkerQueue, type AskOptions } from './worker-queue';

/** Those that can take seconds, or must know what has been solved. */
const longOperations = new Set<Operation>([
  'advance-bots',
  'advise',
  'best',
  'chances',
  'coach',
  'estimate',
  'hint',
  'plan',
  'puzzles',
  'review',
  'solve',
  'stats',
  'trends',
]);

// A move never waits behind a solve, nor a bot behind the chances of winning. Each worker starts at its first request.
const quickQueue = new WorkerQueue(false);
const longQueue = new WorkerQueue(true);
const winQueue = new WorkerQueue(true);

export const miscalculates = signal(false);

// An engine that does not load is reported where that is noticed.
const checked = quickQueue.ask({ op: 'solve', request: knownQuestion }, {}).then(
  (answer) => (miscalculates.value = !isKnownAnswer((answer as Answer<'solve'>).expected)),
  () => undefined,
);

function isForWin(op: Operation, request: object) {
  if (op === 'review') return (request as Request<'review'>).chances !== 'ending';
  return op === 'chances' || (op === 'hint' && (request as Request<'hint'>).to_win);
}

export async function ask<Op extends Operation>(op: Op, request: Request<Op>, options: AskOptions = {}) {
  const isLong = longOperations.has(op);
  if (isLong && (await checked)) throw new Error(words.warnings.miscalculates);
  const queue = isForWin(op, request) ? winQueue : isLong ? longQueue : quickQueue;
  // Play may leave every position sooner than the first chances are solved. The engine keeps that work short.
  const runsOn = op === 'chances';
  const question = {
    op,
    catalogue: catalogue.peek().engine,
    request: { lang: language.peek(), by_name: true, ...request },
  };
  return queue.ask(question, { ...options, runsOn }) as Promise<Answer<Op>>;
}

export function cancelLongWork() {
  longQueue.cancel();
  winQueue.cancel();
}

/** A file as a request carries it. */
export const fileText = (name: string, bytes: Uint8Array): Text => ({ name, bytes: strFromU8(bytes, true) });

/** A file's text as the command line would read it. */
export async function decodeFile(file: File): Promise<string> {
  return (await ask('decode', { text: fileText(file.name, new Uint8Array(await file.arrayBuffer())) })).text;
}
