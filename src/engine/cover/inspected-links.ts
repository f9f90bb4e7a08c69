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
import type { LinksKernel } from './links.js';
import type { Matrix } from './matrix.js';
import { TracedLinks } from './traced-links.js';

export interface ItemLength {
  item: number;
  length: number;
}

/** Adds methods that say which items and options a step concerns, for Knuth's longer reports. */
export class InspectedLinks extends TracedLinks {
  readonly #firstNode: number;

  constructor(kernel: LinksKernel, matrix: Matrix) {
    super(kernel, matrix);
    this.#firstNode = itemAt(matrix.items);
  }

  /** The item that a level branches on. */
  branchAt(level: number): ItemLength {
    return this.#describe(this.read(this.choiceAt(level) + ITEM));
  }

  /** The node that a level is trying: its option's label, and its index in the matrix's `entries`. */
  nodeAt(level: number): { label: number; entry: number } {
    const node = this.choiceAt(level);
    return { label: this.read(node + LABEL), entry: (node - this.#firstNode) / NODE_BYTES };
  }

  openItems(): ItemLength[] {
    const open: ItemLength[] = [];
    for (let item = this.read(ROOT + NEXT); item !== ROOT; item = this.read(item + NEXT)) {
      open.push(this.#describe(item));
    }
    return open;
  }

  #describe(address: number): ItemLength {
    return { item: (address - itemAt(0)) / ITEM_BYTES, length: this.read(address + LENGTH) };
  }
}
