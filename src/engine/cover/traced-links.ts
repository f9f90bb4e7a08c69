import {
  ITEM,
  ITEM_BYTES,
  itemAt,
  LABEL,
  LENGTH,
  NEXT,
  NODE_BYTES,
  ROOT,
} from '../../../assembly/links/layout.js';
import { CHOICES, DEPTH, DESCENDING, UPDATES } from '../../../assembly/links/registers.js';
import { DancingLinks, type LinksKernel } from './links.js';
import type { Matrix } from './matrix.js';

/** What a step did: chose and covered an item, tried its next option, and so on. */
export type Move = 'branch' | 'try' | 'solution' | 'retreat' | 'end';

export interface ItemLength {
  item: number;
  length: number;
}

/** Dancing Links one step at a time, with methods to read its state. */
export class TracedLinks extends DancingLinks {
  readonly #firstNode: number;

  constructor(kernel: LinksKernel, matrix: Matrix) {
    super(kernel, matrix);
    this.#firstNode = itemAt(matrix.items);
  }

  step(): Move {
    const { found, descending } = this;
    if (this.advance(1, found + 1)) return 'end';
    if (descending) return this.found > found ? 'solution' : 'branch';
    return this.descending ? 'try' : 'retreat';
  }

  /** Whether the next step is a branch or a solution. */
  get descending(): boolean {
    return this.#read(DESCENDING) === 1;
  }

  /** The deepest level that has an item, from 0. */
  get level(): number {
    return this.#read(DEPTH) - 1;
  }

  /** The updates of the last step. */
  get updates(): number {
    return this.#read(UPDATES);
  }

  /** The item that a level branches on, and the number of options that it has to try. */
  branchAt(level: number): ItemLength {
    return this.#describe(this.#read(this.#choiceAt(level) + ITEM));
  }

  /** The node that a level is trying: its option's label, and its index in the matrix's `entries`. */
  nodeAt(level: number): { label: number; entry: number } {
    const node = this.#choiceAt(level);
    return { label: this.#read(node + LABEL), entry: (node - this.#firstNode) / NODE_BYTES };
  }

  openItems(): ItemLength[] {
    const open: ItemLength[] = [];
    for (let item = this.#read(ROOT + NEXT); item !== ROOT; item = this.#read(item + NEXT)) {
      open.push(this.#describe(item));
    }
    return open;
  }

  #describe(address: number): ItemLength {
    return { item: (address - itemAt(0)) / ITEM_BYTES, length: this.#read(address + LENGTH) };
  }

  #choiceAt(level: number): number {
    return this.#read(this.#read(CHOICES) + 4 * level);
  }

  #read(address: number): number {
    return this.workspace.enter().words[address >> 2];
  }
}
