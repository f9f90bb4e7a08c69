import { CHOICE, DEGREE, DESCENDING, NODES, PARENT, REMAINING, TOP } from '../../assembly/frames.js';
import { LABEL } from '../../assembly/links/layout.js';
import { forOneCall } from './links.js';
import type { GeneralMatrix } from './matrix.js';
import type { Search } from './search.js';
import type { Workspace } from './workspace.js';

export interface Advancing {
  advance(budget: number, wanted: number): number;
}

/** A search in either kernel for general exact cover. See assembly/frames.ts. A solution is a list of labels. */
export class FrameSearch<Exports extends Advancing = Advancing> implements Search {
  found = 0;
  /** The nodes visited so far. */
  nodes = 0;
  protected readonly workspace: Workspace<Exports>;
  /** The kernels count work by the option, so they underrate long ones by this much. */
  protected readonly weight: number;

  constructor(workspace: Workspace<Exports>, { options, starts }: GeneralMatrix) {
    this.workspace = workspace;
    this.weight = Math.max(1, starts[options] / (options + 1) / 8);
  }

  advance(budget: number, target: number): boolean {
    const { exports, words } = this.workspace.enter();
    this.found += exports.advance(forOneCall(budget / this.weight), forOneCall(target - this.found));
    this.nodes += words[NODES >> 2];
    return words[TOP >> 2] === 0 && words[DESCENDING >> 2] === 0;
  }

  /** Knuth's estimate: it takes all the branches of a node to be of one size. */
  get fraction(): number {
    const { words } = this.workspace.enter();
    let fraction = 0;
    for (let frame = words[TOP >> 2]; frame !== 0; frame = words[(frame + PARENT) >> 2]) {
      const degree = words[(frame + DEGREE) >> 2];
      const begun = degree - words[(frame + REMAINING) >> 2];
      fraction = begun > 0 ? (begun - 1 + fraction) / degree : 0;
    }
    return fraction;
  }

  solution(): number[] {
    const { words } = this.workspace.enter();
    const labels: number[] = [];
    for (let frame = words[TOP >> 2]; frame !== 0; frame = words[(frame + PARENT) >> 2]) {
      const choice = words[(frame + CHOICE) >> 2];
      if (choice !== 0) labels.push(words[(choice + LABEL) >> 2]);
    }
    return labels;
  }

  release(): void {
    this.workspace.release();
  }
}
