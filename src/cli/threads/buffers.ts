// Big runs reuse their buffers. Page faults in new buffers would take a tenth of the run's time, and old
// buffers would accumulate between garbage collections. Each thread keeps its own spares.

const MAX_SPARES = 32;

const spares: ArrayBufferLike[] = [];

/** The buffer is not cleared. */
export function takeBuffer(length: number): Uint8Array {
  const spare = spares.pop();
  const fits = spare && spare.byteLength >= length;
  return new Uint8Array(fits ? spare : new ArrayBuffer(2 ** Math.ceil(Math.log2(length))), 0, length);
}

export function recycle(buffer: ArrayBufferLike | undefined): void {
  if (buffer && spares.length < MAX_SPARES) spares.push(buffer);
}

/**
 * V8 doubles a thread's young heap each time enough objects have survived in it, however long that took, so
 * the memory of a long run keeps growing. A run that creates few objects does not need the larger heap.
 */
export function freezeYoungHeap(): void {
  process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1');
}
