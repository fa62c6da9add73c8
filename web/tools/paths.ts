import { fileURLToPath } from 'node:url';

const fromWeb = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const webFolder = fromWeb('');
export const distFolder = fromWeb('dist');
export const projectFolder = fromWeb('..');
export const packageFolder = fromWeb('../npm/dist');
export const nativeProgram = fromWeb('../build/release/rollwise');
