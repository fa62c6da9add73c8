// What `#platform` is everywhere but in Node.js.

// The browser's own hash gives a promise, and pages on plain http lack it. The build copies this one in.
export { sha256 } from '@noble/hashes/sha2';

export async function readEngine(): Promise<BufferSource> {
  // Bundlers know this form, and copy the file.
  const url = new URL('./engine.wasm', import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.href}: ${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}

/** The engine asks for a file in the middle of a call, so this cannot be a promise. */
export function readAtOnce(url: string): Uint8Array {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  // A page may not wait for bytes, only for text, and in this character set each character holds one.
  request.overrideMimeType('text/plain; charset=x-user-defined');
  request.send();
  if (request.status !== 200) throw new Error(`${url}: ${request.status} ${request.statusText}`);
  return Uint8Array.from(request.responseText, (byte) => byte.charCodeAt(0));
}

export const fillRandom = (bytes: Uint8Array): unknown => crypto.getRandomValues(bytes);
