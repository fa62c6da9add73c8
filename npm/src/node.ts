// What `#platform` is in Node.js, whose `fetch` reads no files.
import { createHash, randomFillSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';

export const readEngine = async (): Promise<BufferSource> =>
  new Uint8Array(await readFile(new URL('./engine.wasm', import.meta.url)));

export const readAtOnce = (url: string): Uint8Array => readFileSync(new URL(url));

export const fillRandom = (bytes: Uint8Array): unknown => randomFillSync(bytes);

export const sha256 = (bytes: Uint8Array): Uint8Array => createHash('sha256').update(bytes).digest();
