// What passes between the page and an engine worker.
import type { Reply } from './protocol';

export interface ToWorker {
  /** Compiled once by the page, so that a worker that replaces a cancelled one starts at once. */
  module: WebAssembly.Module;
  request: string;
  keepsTables: boolean;
}

export type FromWorker = { progress: number } | { reply: Reply } | { crash: string };
