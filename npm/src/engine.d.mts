// Emscripten's loader, which the CMake build in ../engine writes.

export interface Instance {
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(pointer: number): void;
  _rollwise_answer(request: number, size: number): number;
  UTF8ToString(pointer: number): string;
}

export interface Host {
  fillRandom(bytes: Uint8Array): unknown;
  sha256(bytes: Uint8Array): Uint8Array;
  progress(done: number): void;
  loadCatalogue(tag: string): Uint8Array;
  loadTable(key: string, into: Uint8Array): boolean;
  /** Gives 1 if it has filled `into`, 0 if no weights were shipped for the id, and -1 if they are out of reach. */
  loadWeights(id: string, into: Uint8Array): number;
  saveTable(key: string, bytes: Uint8Array): void;
}

export default function createInstance(options: {
  host: Host;
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
}): Promise<Instance>;
