import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Answer, Operation, Request } from 'rollwise';
import { nativeProgram, projectFolder } from '../../tools/paths';

export const example = (name: string) => readFileSync(join(projectFolder, 'examples', name), 'utf8');

/** What the native program prints, run in a folder that holds just `files` and its cache. */
export function native(
  args: string[],
  files: Record<string, string | Uint8Array> = {},
  input?: string,
): string {
  const folder = mkdtempSync(join(tmpdir(), 'rollwise-'));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    const env = { ...process.env, XDG_CACHE_HOME: folder, LC_ALL: 'C.UTF-8' };
    return execFileSync(nativeProgram, args, {
      cwd: folder,
      env,
      input,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 1 << 28,
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const nativeAnswer = <Op extends Operation>(op: Op, request: Request<Op>) =>
  (JSON.parse(native(['engine'], {}, `${JSON.stringify({ op, ...request })}\n`)) as { answer: Answer<Op> })
    .answer;

export const nativeJson = (...[args, files]: Parameters<typeof native>): unknown =>
  JSON.parse(native([...args, '--json'], files));
