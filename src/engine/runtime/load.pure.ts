// Replaces load.ts in the pure forms, where the build translates each kernel to JavaScript.
import { DancingGridError } from '../../core/errors.js';

/** `start` is undefined for a kernel that uses SIMD, which cannot be translated. */
export function loader(start: (() => WebAssembly.Exports) | undefined): () => WebAssembly.Exports {
  return start ?? refuse;
}

function refuse(): never {
  throw new DancingGridError(
    'unsupported',
    "This puzzle needs WebAssembly, as every variant does. Remove '/pure' from the import.",
  );
}

export function supportsSimd(): boolean {
  return false;
}
