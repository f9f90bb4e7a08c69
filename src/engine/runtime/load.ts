// Turns an inlined kernel into running code. The builds for workerd and the pure forms replace this file.
import { DancingGridError } from '../../core/errors.js';
import { decodeBinary } from './binary-text.js';
import { OR_IMPORT_PURE } from './pure-entries.js';

/** Returns a function that starts an instance of the kernel. The first call compiles it. */
export function loader(binary: () => string): () => WebAssembly.Exports {
  let module: WebAssembly.Module | undefined;
  return () => {
    try {
      module ??= new WebAssembly.Module(decodeBinary(binary()));
      return new WebAssembly.Instance(module).exports;
    } catch (cause) {
      throw new DancingGridError(
        'unsupported',
        `WebAssembly cannot run here. ${remedyFor(`${cause}`)}${OR_IMPORT_PURE}. (${cause})`,
      );
    }
  };
}

/** Hosts tell these causes apart only in their messages. */
function remedyFor(cause: string): string {
  // Chrome before 115 compiles at most 4 KB synchronously on a page's thread.
  if (/main thread/.test(cause)) return 'Use a worker';
  if (/memory/i.test(cause)) return 'Raise ulimit -v, run node with --disable-wasm-trap-handler';
  if (/CSP|unsafe-eval/.test(cause))
    return "Add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy";
  return 'Enable it';
}

let simd: boolean | undefined;

export function supportsSimd(): boolean {
  // The smallest module that needs SIMD: the header, then one type, that of a function returning a v128.
  simd ??=
    typeof WebAssembly === 'object' &&
    WebAssembly.validate(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b));
  return simd;
}
