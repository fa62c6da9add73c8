// One connection to a room, which comes back by itself and sends again what has not been answered.
import { batch, effect, signal, untracked } from '@preact/signals';
import ReconnectingWebSocket from 'partysocket/ws';
import { EngineError } from 'rollwise';
import { language } from '../app/language';
import { showError } from '../app/notices';
import { remembered } from '../storage/preferences';
import { newToken } from './codes';
import type { LiveState, Note, ServerMessage, Welcome } from './messages';

/** Edits that have had no answer yet outlast a reload. They go by the token, and then by their ids. */
export const unanswered = remembered<Record<string, Record<string, object> | undefined>>(
  'live-unanswered',
  {},
);

const pingEvery = 15_000;
const patience = 7000;

interface Waiting {
  request: object;
  resolve: (answer: object) => void;
  reject: (error: unknown) => void;
}

export class Line {
  /** It is true from the server's welcome until the connection is lost. */
  readonly isUp = signal(false);
  /** It is true once a connection has failed, until one works. */
  readonly isLost = signal(false);
  readonly welcome = signal<Welcome>();
  /** Says why the server does not let this phone in. */
  readonly refusal = signal<EngineError>();
  readonly games = signal<ReadonlyMap<number, LiveState>>(new Map());
  readonly notes = signal<Note[]>([]);
  /** These came with a welcome, and so may be older than what the phone has seen before. */
  readonly firstStates = new WeakSet<LiveState>();

  private readonly socket: ReconnectingWebSocket;
  private readonly waiting = new Map<string, Waiting>();
  private readonly stop = new AbortController();
  private arriving = new Map<number, LiveState>();
  private deadline?: ReturnType<typeof setTimeout>;

  /** With a `creation`, the room is made first. */
  constructor(
    readonly code: string,
    readonly token: string,
    private creation?: object,
  ) {
    const url = new URL(`live/${code}`, location.href).href.replace(/^http/, 'ws');
    const delays = { minReconnectionDelay: 300 + 700 * Math.random(), maxReconnectionDelay: 4000 };
    this.socket = new ReconnectingWebSocket(url, [], { ...delays, maxEnqueuedMessages: 0 });
    this.socket.onopen = () => this.greet();
    this.socket.onclose = this.socket.onerror = () => this.lose();
    this.socket.onmessage = ({ data }) => this.hear(JSON.parse(data as string) as ServerMessage);
    for (const [id, request] of Object.entries(unanswered.peek()[token] ?? {}))
      this.waiting.set(id, { request, resolve: () => undefined, reject: showError });

    const { signal } = this.stop;
    const check = () => !document.hidden && this.check();
    const timer = setInterval(check, pingEvery);
    document.addEventListener('visibilitychange', check, { signal });
    addEventListener('online', check, { signal });
    addEventListener('offline', () => this.lose(true), { signal });
    // The server words its notes in the language of the greeting.
    const unwatch = effect(() => {
      if (language.value && this.isUp.peek()) untracked(() => this.greet());
    });
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      clearTimeout(this.deadline);
      unwatch();
    });
  }

  close() {
    this.stop.abort();
    this.socket.close();
  }

  /** Resolves once the server has it on disk, however long that takes. One that is `lasting` outlasts a reload. */
  request(body: object, isLasting = false): Promise<object> {
    const id = newToken();
    const request = { ...body, id, lang: language.peek() };
    if (isLasting) this.keep(id, request);
    return new Promise((resolve, reject) => {
      this.waiting.set(id, { request, resolve, reject });
      if (this.isUp.peek()) this.send(request);
    });
  }

  private keep(id: string, request?: object) {
    const { [this.token]: own = {}, ...others } = unanswered.peek();
    const kept = Object.entries({ ...own, [id]: request }).filter(([, one]) => one);
    unanswered.value =
      kept.length > 0
        ? { ...others, [this.token]: Object.fromEntries(kept) as Record<string, object> }
        : others;
  }

  // A connection that died while the phone slept looks open, so silence after a request counts as its end.
  private send(request: object) {
    this.socket.send(JSON.stringify(request));
    this.deadline ??= setTimeout(() => this.lose(true), patience);
  }

  private check() {
    if (this.isUp.peek()) this.send({ op: 'ping' });
    else if (this.refusal.peek()?.fault.code !== 'live.no-such-game') this.socket.reconnect();
  }

  private greet() {
    this.isUp.value = false;
    this.arriving = new Map();
    const op = this.creation ? 'create' : 'open';
    this.send({ op, id: 'greeting', token: this.token, lang: language.peek(), ...this.creation });
  }

  private lose(reconnects = false) {
    clearTimeout(this.deadline);
    this.deadline = undefined;
    batch(() => {
      this.isUp.value = false;
      this.isLost.value = true;
    });
    if (reconnects) this.socket.reconnect();
  }

  private hear({ id, answer, error, game, gone, notes }: ServerMessage) {
    clearTimeout(this.deadline);
    this.deadline = undefined;
    if (notes) this.notes.value = notes;
    if (game) this.arriving.set(game.table, game);
    if (gone) this.arriving.delete(gone.table);
    if ((game ?? gone) && this.isUp.peek()) this.games.value = new Map(this.arriving);
    if (id === 'greeting') this.enter(answer as Welcome | undefined, error && new EngineError(error));
    else if (id !== undefined) this.settle(id, answer, error && new EngineError(error));
    else if (error) showError(error.message);
  }

  private enter(welcome?: Welcome, refusal?: EngineError) {
    for (const state of this.arriving.values()) this.firstStates.add(state);
    batch(() => {
      this.refusal.value = refusal;
      this.isLost.value = false;
      if (!welcome) return;
      this.creation = undefined;
      this.welcome.value = welcome;
      this.games.value = new Map(this.arriving);
      for (const { request } of this.waiting.values()) this.send(request);
      this.isUp.value = true;
    });
    if (refusal?.fault.code !== 'live.no-such-game') return;
    for (const id of [...this.waiting.keys()]) this.settle(id, undefined, refusal);
  }

  private settle(id: string, answer?: object, error?: EngineError) {
    const waiting = this.waiting.get(id);
    this.waiting.delete(id);
    if (unanswered.peek()[this.token]?.[id]) this.keep(id);
    if (answer) waiting?.resolve(answer);
    else waiting?.reject(error);
  }
}
