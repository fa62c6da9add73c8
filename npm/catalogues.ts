import { readFileSync } from 'node:fs';
import { join } from 'node:path';

// The engine holds these two itself, as src/CMakeLists.txt says.
const builtIn = ['en.toml', 'zh.toml'];

/** Gives the phrases of a language that the engine must be handed, if there are any. */
export const catalogueForEngine = (folder: string, file: string) =>
  builtIn.includes(file) ? undefined : readFileSync(join(folder, file), 'utf8').split('[cli')[0];
