import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { nativeProgram } from '../../tools/paths';

/** What the native program prints, run in a folder that holds just `files` and its cache; or else the file `written`. */
export function native(
  args: string[],
  files: Record<string, string | Uint8Array> = {},
  written?: string,
): string {
  const folder = mkdtempSync(join(tmpdir(), 'rollwise-'));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    const env = { ...process.env, XDG_CACHE_HOME: folder };
    const output = execFileSync(nativeProgram, args, {
      cwd: folder,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 1 << 28,
    });
    return written === undefined ? output : readFileSync(join(folder, written), 'utf8');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const nativeJson = (...[args, files]: Parameters<typeof native>): unknown =>
  JSON.parse(native([...args, '--json'], files));
