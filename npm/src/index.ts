import { fillRandom, readAtOnce, readEngine, sha256 } from '#platform';
import createInstance, { type Host, type Instance } from './engine.mjs';
import type { Fault, Operations, Reply } from './protocol.js';
import { catalogueUrls, weightUrls } from './files.js';

export type * from './protocol.js';
export { weightUrls };

export type Operation = keyof Operations;
export type Request<Op extends Operation> = NonNullable<Required<Operations>[Op]['request']> & {
  /** The language of text for people, such as `zh`. English unless given. */
  lang?: string;
  /** Has that text call boxes and ranks by their names, and not by their ids. */
  by_name?: boolean;
};
export type Answer<Op extends Operation> = NonNullable<Required<Operations>[Op]['answer']>;

/** The engine refused a request. The message reads "file:line: cause", as on the command line. */
export class EngineError extends Error {
  override readonly name = 'EngineError';

  constructor(readonly fault: Fault) {
    const place = fault.line > 0 ? `${fault.file}:${fault.line}` : fault.file;
    super(place === '' ? fault.message : `${place}: ${fault.message}`);
  }
}

export interface Engine {
  /** Answers on the calling thread, or throws an `EngineError`. Solved tables last as long as the engine. */
  ask<Op extends Operation>(op: Op, request: Request<Op>): Answer<Op>;
}

/** Keeps solved tables for a later engine of the same release. A table that comes back damaged is solved again. */
export interface TableStore {
  /** Fills `into` and gives true, if a table of that size was saved under `key`. */
  load(key: string, into: Uint8Array): boolean;
  /** `bytes` are the engine's own memory, so copy them. */
  save(key: string, bytes: Uint8Array): void;
}

export interface EngineOptions {
  /** The compiled `rollwise/engine.wasm`, if it is already at hand. */
  module?: WebAssembly.Module;
  /** Hears how much of a long task is done, from 0 to 1. */
  onProgress?: (done: number) => void;
  tables?: TableStore;
  /** Where the shipped weights lie, if not where `weightUrls()` says. A game with none learns on first use. */
  weights?: Record<string, string>;
  /** The texts of the files in `dist/locales`, by language. Without this, each is read at its first use. */
  catalogues?: Record<string, string | undefined>;
}

// Each file is read when its game is first asked about, and then stays with the tables.
function loadWeights(url: string | undefined, into: Uint8Array, tables: TableStore | undefined): number {
  if (url === undefined) return 0;
  try {
    if (tables?.load(url, into)) return 1;
    const bytes = readAtOnce(url);
    if (bytes.length !== into.length) return -1;
    into.set(bytes);
    tables?.save(url, bytes);
    return 1;
  } catch {
    return -1;
  }
}

function loadCatalogue(tag: string, given: EngineOptions['catalogues']): Uint8Array {
  const url = given ? undefined : catalogueUrls()[tag];
  return url === undefined ? new TextEncoder().encode(given?.[tag]) : readAtOnce(url);
}

/** Compiles the engine, so that several workers can be sent one copy. */
export async function compileEngine(): Promise<WebAssembly.Module> {
  // Not compileStreaming, which fails on hosts that do not know the type of a .wasm file.
  return WebAssembly.compile(await readEngine());
}

function instantiate(module: WebAssembly.Module, host: Host): Promise<Instance> {
  return new Promise((resolve, reject) => {
    createInstance({
      host,
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then(receive, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

function exchange(instance: Instance, request: object): Reply {
  const text = new TextEncoder().encode(JSON.stringify(request));
  const pointer = instance._malloc(text.length);
  if (pointer === 0) throw new Error('there is no more memory for the engine');
  instance.HEAPU8.set(text, pointer);
  const reply = instance.UTF8ToString(instance._rollwise_answer(pointer, text.length));
  instance._free(pointer);
  return JSON.parse(reply) as Reply;
}

/** Starts an engine with its own memory. */
export async function loadEngine({
  module,
  onProgress,
  tables,
  weights,
  catalogues,
}: EngineOptions = {}): Promise<Engine> {
  // An exception must not pass through the engine, which would be left in the middle of its work.
  let thrown: { error: unknown } | undefined;
  const guarded = <Result>(call: () => Result) => {
    try {
      return call();
    } catch (error) {
      thrown ??= { error };
      return undefined;
    }
  };
  const instance = await instantiate(module ?? (await compileEngine()), {
    fillRandom,
    sha256,
    progress: (done) => guarded(() => onProgress?.(done)),
    loadCatalogue: (tag) => guarded(() => loadCatalogue(tag, catalogues)) ?? new Uint8Array(),
    loadTable: (key, into) => guarded(() => tables?.load(key, into)) ?? false,
    loadWeights: (id, into) => loadWeights((weights ?? weightUrls())[id], into, tables),
    saveTable: (key, bytes) => guarded(() => tables?.save(key, bytes)),
  });
  return {
    ask<Op extends Operation>(op: Op, request: Request<Op>) {
      const { answer, error } = exchange(instance, { ...request, op });
      const fromCallback = thrown;
      thrown = undefined;
      if (fromCallback) throw fromCallback.error;
      if (error) throw new EngineError(error);
      return answer as Answer<Op>;
    },
  };
}
