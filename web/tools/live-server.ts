import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { nativeProgram } from './paths';

/** Runs `rollwise serve` on a free port, with a data folder of its own. */
export class LiveServer {
  port = 0;
  process?: ChildProcess;
  private readonly data: string;

  /** Another program must print its address as `rollwise serve` does. */
  constructor(
    private readonly program = nativeProgram,
    folder = tmpdir(),
  ) {
    this.data = mkdtempSync(join(folder, 'rollwise-'));
  }

  /** After a `kill` it comes back on the same port, with the same games. */
  async start() {
    const flags = ['serve', '--port', String(this.port), '--data', this.data];
    const server = spawn(this.program, flags, { stdio: ['ignore', 'pipe', 'inherit'] });
    this.process = server;
    const [greeting] = (await once(server.stdout, 'data')) as [Buffer];
    this.port = Number(/localhost:(\d+)/.exec(greeting.toString())?.[1]);
    return this;
  }

  async kill() {
    if (this.process?.kill('SIGKILL')) await once(this.process, 'exit');
  }

  async remove() {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }
}
