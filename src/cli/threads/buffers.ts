// Big runs use their buffers again. The page faults of fresh ones would take a tenth of the time, and the
// old ones would pile up between garbage collections. Each thread keeps its own spares.

const MAX_SPARES = 32;

const spares: ArrayBufferLike[] = [];

/** It may hold anything. */
export function takeBuffer(length: number): Uint8Array {
  const spare = spares.pop();
  const fits = spare && spare.byteLength >= length;
  return new Uint8Array(fits ? spare : new ArrayBuffer(2 ** Math.ceil(Math.log2(length))), 0, length);
}

export function recycle(buffer: ArrayBufferLike | undefined): void {
  if (buffer && spares.length < MAX_SPARES) spares.push(buffer);
}

/**
 * V8 doubles a thread's young heap whenever enough has survived it since the last time, however slowly, and
 * so a long run creeps upwards. One that makes next to no objects gains nothing by that.
 */
export function freezeYoungHeap(): void {
  process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1');
}
