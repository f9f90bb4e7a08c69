import { DancingGridError } from '../../core/errors.js';
import { decodeBinary } from './binary-text.js';
import { Kernel, type KernelInstance } from './workspace.js';

const PAGE_BYTES = 65_536;

/** A kernel from its inlined binary, compiled on first use. */
export function webAssemblyKernel<Exports>(binary: string): Kernel<Exports> {
  let module: WebAssembly.Module | undefined;
  return new Kernel(() => {
    module ??= compile(binary);
    return instantiate(module);
  });
}

function compile(binary: string): WebAssembly.Module {
  try {
    return new WebAssembly.Module(decodeBinary(binary));
  } catch (cause) {
    throw new DancingGridError(
      'unsupported',
      `WebAssembly cannot be compiled here. Add 'wasm-unsafe-eval' to script-src in the page's Content-Security-Policy, or import from 'dancing-grid/pure', which needs none. (${cause})`,
    );
  }
}

function instantiate<Exports>(module: WebAssembly.Module): KernelInstance<Exports> {
  const { exports } = new WebAssembly.Instance(module);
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
          `The search needs ${megabytes} MiB of memory, and that much is not available.`,
        );
      }
      return memory.buffer;
    },
  };
}

let simd: boolean | undefined;

export function supportsSimd(): boolean {
  // The smallest module that needs SIMD: the header, then one type, that of a function returning a v128.
  simd ??=
    typeof WebAssembly === 'object' &&
    WebAssembly.validate(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b));
  return simd;
}
