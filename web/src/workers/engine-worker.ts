// Runs the WebAssembly engine off the page's thread, one request at a time.
import createEngine, { type Engine } from '#engine/engine.mjs';
import type { FromWorker, ToWorker } from '../engine/messages';
import type { Reply } from '../engine/protocol';
import { loadTable, openTables, saveTable } from './table-cache';

declare const self: DedicatedWorkerGlobalScope;

const progressInterval = 60;

const send = (message: FromWorker) => self.postMessage(message);

let lastProgress = 0;

function progress(done: number) {
  if (performance.now() - lastProgress < progressInterval) return;
  lastProgress = performance.now();
  send({ progress: done });
}

async function start({ module, keepsTables }: ToWorker): Promise<Engine> {
  if (keepsTables) await openTables();
  return new Promise((resolve, reject) => {
    createEngine({
      host: { progress, loadTable, saveTable },
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then(receive, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

function answer(engine: Engine, { request }: ToWorker): FromWorker {
  const text = new TextEncoder().encode(request);
  const message = engine._malloc(text.length);
  if (message === 0) throw new Error('the browser has no more memory to give');
  engine.HEAPU8.set(text, message);
  const reply = engine.UTF8ToString(engine._rollwise_answer(message, text.length));
  engine._free(message);
  return { reply: JSON.parse(reply) as Reply };
}

let started: Promise<Engine> | undefined;

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    started ??= start(data);
    send(answer(await started, data));
  } catch (error) {
    send({ crash: String(error) });
  }
};
