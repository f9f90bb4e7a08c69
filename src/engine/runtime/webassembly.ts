import { DancingGridError } from '../../core/errors.js';
import { loader } from './load.js';
import { Kernel, type KernelInstance } from './workspace.js';

export { supportsSimd } from './load.js';

const PAGE_BYTES = 65_536;

/** A kernel from its module in src/generated/, compiled on first use. */
export function webAssemblyKernel<Exports>(binary: () => string): Kernel<Exports> {
  const start = loader(binary);
  return new Kernel(() => instanceOf(start()));
}

function instanceOf<Exports>(exports: WebAssembly.Exports): KernelInstance<Exports> {
  const memory = exports.memory as WebAssembly.Memory;
  return {
    exports: exports as Exports,
    reserve(bytes) {
      const missing = bytes - memory.buffer.byteLength;
      try {
        if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
      } catch {
        const megabytes = Math.ceil(bytes / 2 ** 20);
        throw new DancingGridError(
          'too-large',
          `The search cannot get the ${megabytes} MiB of memory that it needs.`,
        );
      }
      return memory.buffer;
    },
  };
}
