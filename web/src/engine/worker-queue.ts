import { EngineError } from 'rollwise';
import EngineWorker from '../workers/engine-worker?worker&inline';
import { engineModule, weights } from './binary';
import type { FromWorker, Question, ToWorker } from './messages';

export class Cancelled extends Error {}

export interface AskOptions {
  /** Says that the answer is no longer wanted. */
  signal?: AbortSignal;
  onProgress?: (done: number) => void;
  /** Once begun it is finished, wanted or not. */
  runsOn?: boolean;
}

interface Task extends AskOptions {
  question: Question;
  resolve: (answer: unknown) => void;
  reject: (error: unknown) => void;
}

// Work that nobody waits for may go on this long, because the next request mostly needs the same tables.
const graceTime = 2500;

/** A worker and its queue. A busy worker hears no message, so work is stopped by replacing the worker. */
export class WorkerQueue {
  private worker: Worker | undefined;
  /** The worker has been sent the catalogues of these languages. */
  private readonly languages = new Set<string | undefined>();
  private running: Task | undefined;
  private waiting: Task[] = [];

  constructor(private readonly keepsTables: boolean) {}

  async ask(question: Question, options: AskOptions): Promise<unknown> {
    const module = await engineModule;
    if (options.signal?.aborted) throw new Cancelled();
    return new Promise((resolve, reject) => {
      const task = { ...options, question, resolve, reject };
      options.signal?.addEventListener('abort', () => this.abandon(task, module));
      this.waiting.push(task);
      this.advance(module);
    });
  }

  /** Stops what is running and all that waits. */
  cancel() {
    for (const task of [this.running, ...this.waiting]) task?.reject(new Cancelled());
    this.waiting = [];
    this.endWorker();
  }

  private abandon(task: Task, module: WebAssembly.Module) {
    task.reject(new Cancelled());
    this.waiting = this.waiting.filter((other) => other !== task);
    if (this.running !== task || task.runsOn) return;
    setTimeout(() => {
      if (this.running !== task) return;
      this.endWorker();
      this.advance(module);
    }, graceTime);
  }

  private endWorker() {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = this.running = undefined;
  }

  private advance(module: WebAssembly.Module) {
    if (this.running) return;
    this.running = this.waiting.shift();
    if (!this.running) return;
    if (!this.worker) {
      this.worker = new EngineWorker();
      this.languages.clear();
      this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data, module);
      this.worker.onerror = ({ message }) => this.receive({ crash: message }, module);
    }
    const { question } = this.running;
    this.worker.postMessage({
      ...question,
      catalogue: this.languages.has(question.request.lang) ? undefined : question.catalogue,
      module,
      weights,
      keepsTables: this.keepsTables,
    } satisfies ToWorker);
    this.languages.add(question.request.lang);
  }

  private receive(message: FromWorker, module: WebAssembly.Module) {
    if ('progress' in message) {
      // Those behind it wait for the same work.
      for (const task of [this.running, ...this.waiting]) task?.onProgress?.(message.progress);
      return;
    }
    if ('crash' in message) {
      this.running?.reject(new Error(message.crash));
      this.endWorker();
    } else if ('fault' in message) this.running?.reject(new EngineError(message.fault));
    else this.running?.resolve(message.answer);
    this.running = undefined;
    this.advance(module);
  }
}
