// What passes between the page and an engine worker.
import type { Fault, Operation, Request } from 'rollwise';

export interface Question {
  op: Operation;
  request: Request<Operation>;
  /** The engine's phrases in the request's language, where it does not hold them itself. */
  catalogue?: string;
}

export interface ToWorker extends Question {
  /** Compiled once by the page, so that a worker that replaces a cancelled one starts at once. */
  module: WebAssembly.Module;
  keepsTables: boolean;
  /** A worker that starts from a blob cannot work these addresses out. */
  weights: Record<string, string>;
}

export type FromWorker = { progress: number } | { answer: unknown } | { fault: Fault } | { crash: string };
