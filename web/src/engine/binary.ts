import { compileEngine, weightUrls } from 'rollwise';

/** The single-file app carries the engine in its page. */
const embedded = document.getElementById('engine')?.textContent;

export const isSingleFile = embedded !== undefined;

/** The single file has no others beside it, so there every large game is learned on first use. */
export const weights = isSingleFile ? {} : weightUrls();

/** The shipped games that have them. Each file is called after its game, and the build adds a hash. */
export const learnedGames = Object.values(weights).map((url) => /([^/]*)-[^/]{8}\.weights$/.exec(url)?.[1]);

export const engineModule = embedded
  ? WebAssembly.compile(Uint8Array.from(atob(embedded), (byte) => byte.charCodeAt(0)))
  : compileEngine();
