// What passes between the page and an engine worker.

export interface ToWorker {
  /** Compiled once by the page, so that a worker that replaces a cancelled one starts at once. */
  module: WebAssembly.Module;
  request: string;
  file?: Uint8Array;
  keepsTables: boolean;
}

export interface Fault {
  cause: string;
  file: string;
  /** From 1; 0 when no single line is at fault. */
  line: number;
  too_large: boolean;
}

export type FromWorker = { progress: number } | { answer: unknown } | { error: Fault } | { crash: string };
