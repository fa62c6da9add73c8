// What `#platform` is everywhere but in Node.js.

export async function readEngine(): Promise<BufferSource> {
  // Bundlers know this form, and copy the file.
  const url = new URL('./engine.wasm', import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.href}: ${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}

export const fillRandom = (bytes: Uint8Array): unknown => crypto.getRandomValues(bytes);
