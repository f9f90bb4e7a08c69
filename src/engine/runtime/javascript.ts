import { attach } from '../../../assembly/links/memory.js';
import { Kernel, type KernelInstance } from './workspace.js';

type Exported = (...parameters: number[]) => unknown;

/** A portable kernel run from its source, with an array for its memory. */
export function javaScriptKernel<Exports extends Record<keyof Exports, Exported>>(
  source: Exports,
): Kernel<Exports> {
  return new Kernel(() => startMachine(source));
}

function startMachine<Exports extends Record<keyof Exports, Exported>>(
  source: Exports,
): KernelInstance<Exports> {
  let words = new Int32Array();
  // All machines share the one copy of the source, so each call first points it at this machine's memory.
  const bind =
    (call: Exported): Exported =>
    (...parameters) => {
      attach(words);
      return call(...parameters);
    };
  const calls = Object.entries<Exported>(source).map(([name, call]) => [name, bind(call)]);
  return {
    exports: Object.fromEntries(calls),
    reserve(bytes) {
      // It is asked only when a search is about to move in, so there is nothing to keep.
      words = new Int32Array(Math.ceil(bytes / 4));
      return words.buffer;
    },
  };
}
