import engineUrl from '#engine/engine.wasm?url';

/** The single-file app carries the engine in its page. */
const embedded = document.getElementById('engine')?.textContent;

export const isSingleFile = embedded !== undefined;

async function compile(): Promise<WebAssembly.Module> {
  if (embedded) return WebAssembly.compile(Uint8Array.from(atob(embedded), (byte) => byte.charCodeAt(0)));
  const response = await fetch(engineUrl);
  if (!response.ok) throw new Error(`${engineUrl}: ${response.status} ${response.statusText}`);
  // Not compileStreaming, which fails on hosts that do not know the type of a .wasm file.
  return WebAssembly.compile(await response.arrayBuffer());
}

export const engineModule = compile();
