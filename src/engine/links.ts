import type * as links from '../../assembly/links/index.js';
import { ITEM, itemAt, LABEL, NODE_BYTES, nodeAt, RIGHT } from '../../assembly/links/layout.js';
import { CHOICES, DEPTH, stackBytes } from '../../assembly/links/registers.js';
import type { Matrix } from './matrix.js';
import type { Search } from './search.js';
import type { Kernel, Seat, Workspace } from './workspace.js';

export type LinksKernel = Kernel<typeof links>;

/** Kernels count in 32 bits, within one call. Totals are kept out here, where they are exact to 2^53. */
export function forOneCall(amount: number): number {
  return Math.min(Math.ceil(amount), 1 << 30);
}

/** Adds the options from `first` up to `end` to the matrix in a kernel's memory. */
export function addOptions(
  { words, exports }: Seat<Pick<typeof links, 'link'>>,
  { items, starts, entries, labels }: Matrix,
  first: number,
  end: number,
): void {
  let node = nodeAt(items, starts[first]);
  for (let option = first; option < end; option++) {
    const firstNode = node;
    const label = labels[option];
    for (let entry = starts[option], last = starts[option + 1] - 1; entry <= last; entry++) {
      words[(node + ITEM) >> 2] = itemAt(entries[entry]);
      words[(node + RIGHT) >> 2] = entry < last ? node + NODE_BYTES : firstNode;
      words[(node + LABEL) >> 2] = label;
      node += NODE_BYTES;
    }
  }
  exports.link(node);
}

/** Dancing Links in Knuth's order. A solution lists labels, in the order in which their options were chosen. */
export class DancingLinks implements Search {
  found = 0;
  protected readonly workspace: Workspace<typeof links>;

  /** It copies the matrix, and keeps no hold on it. */
  constructor(kernel: LinksKernel, matrix: Matrix) {
    const { primary, items, options, starts } = matrix;
    this.workspace = kernel.open(nodeAt(items, starts[options]) + stackBytes(items));
    const seat = this.workspace.enter();
    seat.exports.clear(primary, items);
    addOptions(seat, matrix, 0, options);
    seat.exports.start(items);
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
