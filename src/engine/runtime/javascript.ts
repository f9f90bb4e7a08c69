import { attach } from '../../../assembly/links/memory.js';
import { Kernel, type KernelInstance } from './workspace.js';

type Exported = (...parameters: number[]) => unknown;

/** Runs a portable kernel's source as JavaScript, with an array for its memory. */
export function javaScriptKernel<Exports extends Record<keyof Exports, Exported>>(
  source: Exports,
): Kernel<Exports> {
  return new Kernel(() => instantiate(source));
}

function instantiate<Exports extends Record<keyof Exports, Exported>>(
  source: Exports,
): KernelInstance<Exports> {
  let words = new Int32Array();
  // All instances share one copy of the source, so each call first attaches this instance's memory to it.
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
      // This is called only before a search takes over the instance, so the old contents are not needed.
      words = new Int32Array(Math.ceil(bytes / 4));
      return words.buffer;
    },
  };
}
