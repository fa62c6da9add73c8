// The load benchmark of docs/speed.md. Exits with 1 if the full size misses a goal.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { quantile } from 'd3-array';
import WebSocket from 'ws';
import { LiveServer } from './live-server';
import { nativeProgram } from './paths';

const players = ['Red', 'Blue', 'Green', 'Gold'];
const boxes = 'ones twos threes fours fives sixes chance three-of-a-kind four-of-a-kind'.split(' ');
const seconds = 60;
const signs = 'BCDFGHJKMNPQRSTVWXZ23456789';

/** Each turn is three throws of the server's dice and a box, by the next of four players. */
function moveOf(step: number) {
  const turn = Math.floor(step / 4);
  const box = boxes[Math.floor(turn / players.length)];
  const moves = [[{ roll: true }], [{ keep: '' }, { roll: true }], [{ keep: '' }, { roll: true }], [{ box }]];
  return { seat: turn % players.length, moves: moves[step % 4] };
}

/** Four players and a watcher, who share an address. */
class Game {
  private phones: WebSocket[] = [];
  private step = 0;
  private revision = 1 + players.length;
  private unseen = 0;
  private onSeen?: () => void;
  bytes = 0;

  /** The echo server is sent a message as long as the real server's are. */
  constructor(private readonly echo?: string) {}

  async open(port: number, number: number) {
    const code = Array.from(randomBytes(8), (byte) => signs[byte % signs.length]).join('');
    const localAddress = `127.1.${number >> 8}.${number & 255}`;
    for (const seat of [...players, undefined]) {
      const phone = new WebSocket(`ws://127.0.0.1:${port}/live/${code}`, {
        localAddress,
        skipUTF8Validation: true,
      });
      await once(phone, 'open');
      const ask = (request: object) =>
        new Promise<void>((resolve) => {
          const hear = (data: Buffer) => {
            if (!data.includes('"answer"')) return;
            phone.off('message', hear);
            resolve();
          };
          phone.on('message', hear).send(JSON.stringify(request));
        });
      phone.on('message', (data: Buffer) => this.hear(data));
      if (this.phones.push(phone) && this.echo !== undefined) continue;
      const token = randomBytes(16).toString('hex');
      const record = `rules: yahtzee-free-joker\nplayers: ${players.join(', ')}\nseed: 1\n`;
      await ask(this.phones.length === 1 ? { op: 'create', token, record } : { op: 'open', token });
      if (seat !== undefined) await ask({ op: 'sit', seat, value: token.slice(16) });
    }
  }

  private hear(data: Buffer) {
    const start = data.toString('latin1', 0, 48);
    if (start.startsWith('{"error"')) throw new Error(data.toString());
    if (!start.startsWith(this.echo === undefined ? `{"game":{"table":0,"revision":${this.revision},` : 'x'))
      return;
    this.bytes = data.length;
    if (--this.unseen === 0) this.onSeen?.();
  }

  /** Resolves when all five phones have seen the move. */
  move() {
    const { seat, moves } = moveOf(this.step++);
    this.unseen = this.phones.length;
    this.phones[seat]?.send(this.echo ?? JSON.stringify({ op: 'apply', revision: this.revision++, moves }));
    return new Promise<void>((resolve) => (this.onSeen = resolve));
  }

  close() {
    for (const phone of this.phones) phone.terminate();
  }
}

function usageOf(pid = 0) {
  const [user = 0, system = 0] = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(' ')
    .slice(13, 15)
    .map(Number);
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  return { seconds: (user + system) / 100, megabytes: Number(peak) / 1024 };
}

async function measure(count: number, echo?: string) {
  const program = echo === undefined ? nativeProgram : join(dirname(nativeProgram), 'bench/echo_server');
  // The build folder is on a disk, where /tmp may be in memory.
  const server = await new LiveServer(program, dirname(nativeProgram)).start();
  const games = Array.from({ length: count }, () => new Game(echo));
  try {
    for (let first = 0; first < count; first += 50)
      await Promise.all(
        games.slice(first, first + 50).map((game, index) => game.open(server.port, first + index + 1)),
      );
    await pause(1000);
    const before = usageOf(server.process?.pid);
    const start = performance.now();
    const waits: number[] = [];
    // Each game moves once a second. A wait counts from when the move was due, so a backlog cannot hide.
    const play = async (game: Game, index: number) => {
      for (let second = 0; second < seconds; second++) {
        const due = start + 1000 * (second + index / count);
        await pause(due - performance.now());
        const sent = Math.min(due, performance.now());
        await game.move();
        waits.push(performance.now() - sent);
      }
    };
    await Promise.all(games.map(play));
    const took = (performance.now() - start) / 1000;
    const { seconds: used, megabytes } = usageOf(server.process?.pid);
    const rounded = (value = 0) => Number(value.toFixed(1));
    return {
      server: echo === undefined ? 'rollwise' : 'echo',
      connections: 5 * count,
      'moves/s': Math.round(waits.length / took),
      'median ms': rounded(quantile(waits, 0.5)),
      'p99 ms': rounded(quantile(waits, 0.99)),
      'worst ms': rounded(quantile(waits, 1)),
      '% of a core': rounded((100 * (used - before.seconds)) / took),
      MB: rounded(megabytes),
      'last message': games[0]?.bytes ?? 0,
    };
  } finally {
    for (const game of games) game.close();
    await server.remove();
  }
}

const full = await measure(1000);
const echo = 'x'.repeat(full['last message']);
console.table([full, await measure(1000, echo), await measure(100), await measure(100, echo)]);
process.exitCode = full['p99 ms'] <= 100 && full.MB < 500 && full['moves/s'] >= 990 ? 0 : 1;
