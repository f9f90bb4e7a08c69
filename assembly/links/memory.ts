// Memory for the JavaScript build. The WebAssembly build reads memory.wasm.ts instead; no other file differs.
let words: Int32Array = new Int32Array(0);

/** Makes `memory` the one that `get` and `set` use. */
export function attach(memory: Int32Array): void {
  words = memory;
}

export function get(address: i32): i32 {
  return words[address >> 2];
}

export function set(address: i32, value: i32): void {
  words[address >> 2] = value;
}

/** A hint to AssemblyScript. JavaScript engines inline without one. */
export const inline = { always: <Value>(value: Value): Value => value };
