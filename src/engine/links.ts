import type * as exports from '../../assembly/links/index.js';
import { itemAt, matrixBytes, NODE_BYTES } from '../../assembly/links/layout.js';
import { CHOICES, DEPTH, stackBytes } from '../../assembly/links/registers.js';
import { type Matrix, optionOf } from './matrix.js';
import type { Search } from './search.js';
import type { Kernel, Workspace } from './workspace.js';

export type LinksKernel = Kernel<typeof exports>;

/** Kernels count in 32 bits, within one call. Totals are kept out here, where they are exact to 2^53. */
export const CALL_LIMIT = 1 << 30;

/** Dancing Links in Knuth's order. A solution is a list of options, in the order in which they were chosen. */
export class DancingLinks implements Search {
  found = 0;
  protected readonly matrix: Matrix;
  protected readonly workspace: Workspace<typeof exports>;

  constructor(kernel: LinksKernel, matrix: Matrix) {
    const { primary, items, starts, entries } = matrix;
    this.matrix = matrix;
    this.workspace = kernel.open(matrixBytes(items, entries.length) + stackBytes(items));
    const { clear, append, start } = this.workspace.enter().exports;
    clear(primary, items);
    for (let option = 0; option < starts.length - 1; option++) {
      const first = starts[option];
      for (let entry = first; entry < starts[option + 1]; entry++) append(entries[entry], entry - first);
    }
    start(items);
  }

  advance(budget: number, target: number): boolean {
    const { exports, words } = this.workspace.enter();
    const wanted = Math.min(target - this.found, CALL_LIMIT);
    this.found += exports.advance(Math.min(Math.ceil(budget), CALL_LIMIT), wanted);
    return words[DEPTH >> 2] < 0;
  }

  solution(): number[] {
    const options: number[] = [];
    const depth = this.read(DEPTH);
    for (let level = 0; level < depth; level++) options.push(optionOf(this.matrix, this.entryAt(level)));
    return options;
  }

  release(): void {
    this.workspace.release();
  }

  protected read(address: number): number {
    return this.workspace.enter().words[address >> 2];
  }

  /** The index in the matrix's `entries` of the node being tried at a level. */
  protected entryAt(level: number): number {
    return (this.read(this.read(CHOICES) + 4 * level) - itemAt(this.matrix.items)) / NODE_BYTES;
  }
}
