// Runs the WebAssembly engine off the page's thread, one request at a time.
import { EngineError, loadEngine, type Engine } from 'rollwise';
import type { FromWorker, ToWorker } from '../engine/messages';
import { findNewTables, loadTable, openTables, saveTable } from './table-cache';

declare const self: DedicatedWorkerGlobalScope;

const progressInterval = 60;

const send = (message: FromWorker) => self.postMessage(message);

let lastProgress = 0;

function onProgress(done: number) {
  if (performance.now() - lastProgress < progressInterval) return;
  lastProgress = performance.now();
  send({ progress: done });
}

const catalogues: Record<string, string | undefined> = {};

async function start({ module, weights, keepsTables }: ToWorker): Promise<Engine> {
  if (keepsTables) await openTables();
  return loadEngine({
    module,
    weights,
    catalogues,
    onProgress,
    tables: { load: loadTable, save: saveTable },
  });
}

let started: Promise<Engine> | undefined;

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    catalogues[data.request.lang ?? ''] ??= data.catalogue;
    started ??= start(data);
    const engine = await started;
    await findNewTables();
    send({ answer: engine.ask(data.op, data.request) });
  } catch (error) {
    send(error instanceof EngineError ? { fault: error.fault } : { crash: String(error) });
  }
};
