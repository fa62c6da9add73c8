import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

const fromWeb = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const webFolder = fromWeb('');
export const distFolder = fromWeb('dist');
export const projectFolder = fromWeb('..');
export const packageFolder = dirname(createRequire(import.meta.url).resolve('rollwise/engine.wasm'));
export const nativeProgram = fromWeb('../build/release/rollwise');
