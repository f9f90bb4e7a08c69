import { LABEL, nodeAt } from '../../../assembly/links/layout.js';
import { CHOICES, DEPTH, stackBytes } from '../../../assembly/links/registers.js';
import type { Kernel, Workspace } from '../runtime/workspace.js';
import { forOneCall, type Search } from '../search.js';
import type { Matrix } from './matrix.js';

/** Written out, since the kernel's own declarations use AssemblyScript types. The JavaScript build checks them. */
export interface MatrixExports {
  clear(primary: number, items: number): void;
  add(count: number, starts: number, entries: number, labels: number): void;
}

export interface LinksExports extends MatrixExports {
  start(items: number): void;
  advance(budget: number, wanted: number): number;
}

export type LinksKernel = Kernel<LinksExports>;

/** Copies a matrix's arrays to memory, from the address `starts` on. Returns the addresses of the other two. */
export function copyArrays(
  words: Int32Array,
  starts: number,
  matrix: Matrix,
): [entries: number, labels: number] {
  const { options } = matrix;
  const labels = starts + 4 * (options + 1);
  const entries = labels + 4 * options;
  words.set(matrix.starts.subarray(0, options + 1), starts >> 2);
  words.set(matrix.labels.subarray(0, options), labels >> 2);
  words.set(matrix.entries.subarray(0, matrix.starts[options]), entries >> 2);
  return [entries, labels];
}

function arrayBytes({ options, starts }: Matrix): number {
  return 4 * (2 * options + 1 + starts[options]);
}

/** Dancing Links in Knuth's order. A solution lists labels, in the order in which their options were chosen. */
export class DancingLinks implements Search {
  found = 0;
  protected readonly workspace: Workspace<LinksExports>;

  /** It copies the matrix, and keeps no reference to it. */
  constructor(kernel: LinksKernel, matrix: Matrix) {
    const { primary, items, options, starts } = matrix;
    const free = nodeAt(items, starts[options]);
    this.workspace = kernel.open(free + Math.max(arrayBytes(matrix), stackBytes(items)));
    const { exports, words } = this.workspace.enter();
    exports.clear(primary, items);
    exports.add(options, free, ...copyArrays(words, free, matrix));
    exports.start(items);
  }

  advance(budget: number, target: number): boolean {
    const { exports, words } = this.workspace.enter();
    this.found += exports.advance(forOneCall(budget), forOneCall(target - this.found));
    return words[DEPTH >> 2] < 0;
  }

  solution(): number[] {
    const { words } = this.workspace.enter();
    const choices = words[CHOICES >> 2] >> 2;
    const labels: number[] = [];
    for (let level = 0; level < words[DEPTH >> 2]; level++) {
      labels.push(words[(words[choices + level] + LABEL) >> 2]);
    }
    return labels;
  }

  release(): void {
    this.workspace.release();
  }
}
