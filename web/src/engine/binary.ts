import { compileEngine } from 'rollwise';

/** The single-file app carries the engine in its page. */
const embedded = document.getElementById('engine')?.textContent;

export const isSingleFile = embedded !== undefined;

export const engineModule = embedded
  ? WebAssembly.compile(Uint8Array.from(atob(embedded), (byte) => byte.charCodeAt(0)))
  : compileEngine();
