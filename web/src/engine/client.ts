import { Lane, type AskOptions } from './lane';
import { longOperations, type Answer, type Operation, type Request } from './protocol';

// Two workers, so that a move never waits behind a solve.
const quickLane = new Lane(false);
const longLane = new Lane(true);

export function ask<Op extends Operation>(op: Op, request: Request<Op>, options: AskOptions = {}) {
  const lane = longOperations.has(op) ? longLane : quickLane;
  return lane.ask({ op, ...request }, options) as Promise<Answer<Op>>;
}

export const cancelLongWork = () => longLane.cancel();

/** A file's text as the command line would read it: UTF-8 or UTF-16, with any line ends. */
export async function decodeFile(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return (await ask('decode', { text_file: file.name }, { file: bytes })).text;
}
