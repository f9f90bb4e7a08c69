import { COVERED, stackBytes, WORK } from '../../../assembly/forcing/layout.js';
import { CHOICE, DEGREE, DESCENDING, TOP } from '../../../assembly/frames.js';
import { LABEL, nodeAt } from '../../../assembly/links/layout.js';
import { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import type { Kernel } from '../runtime/workspace.js';
import { type FrameExports, FrameSearch } from './frame-search.js';
import { copyArrays, type MatrixExports } from './links.js';
import type { GeneralMatrix } from './matrix.js';

export interface ForcingExports extends MatrixExports, FrameExports {
  start(items: number, options: number, entries: number, spare: number): void;
  setBounds(index: number, min: number, max: number): void;
  visit(): boolean;
  take(): void;
  retreat(): void;
  markRoot(): void;
}

export type ForcingKernel = Kernel<ForcingExports>;

const OPTIONS_PER_CALL = 256;

export interface Visit {
  solved: boolean;
  /** The node's number of branches. If it has any, it is now the deepest frame. */
  degree: number;
  /** Whether a solution has at most one of the branches' options. */
  exclusive: boolean;
}

/** Dancing Links that queue forced items. A caller can also walk the search tree node by node. */
export class ForcingSearch extends FrameSearch<ForcingExports> {
  static *load(kernel: ForcingKernel, matrix: GeneralMatrix): Task<ForcingSearch> {
    const { primary, items, options, starts, colors, min, max, spare } = matrix;
    const size = starts[options];
    const free = nodeAt(items, size);
    // The arrays are copied to where the colours and stacks will go later.
    const workspace = kernel.open(free + 4 * size + stackBytes(items, options, size));
    workspace.enter().exports.clear(primary, items);
    const [entries, labels] = copyArrays(workspace.enter().words, free, matrix);
    const stepBudget = new StepBudget();
    for (let first = 0; first < options; first += OPTIONS_PER_CALL) {
      const count = Math.min(OPTIONS_PER_CALL, options - first);
      workspace.enter().exports.add(count, free + 4 * first, entries, labels + 4 * first);
      if (stepBudget.isDue(starts[first + count] - starts[first])) yield { found: 0 };
    }
    const { exports, words } = workspace.enter();
    words.set(colors.subarray(0, size), free >> 2);
    exports.start(items, options, size, spare);
    for (let item = 0; item < items; item++) exports.setBounds(item, min[item], max[item]);
    exports.markRoot();
    return new ForcingSearch(workspace, matrix);
  }

  /** Visits the root, or the node that `take` has reached. */
  visit(): Visit {
    const { exports, words } = this.workspace.enter();
    const above = words[TOP >> 2];
    const solved = words[DESCENDING >> 2] === 1 && Boolean(exports.visit());
    const frame = words[TOP >> 2];
    if (frame === above) return { solved, degree: 0, exclusive: true };
    return { solved, degree: words[(frame + DEGREE) >> 2], exclusive: words[(frame + COVERED) >> 2] === 1 };
  }

  /** Moves the deepest frame on to its next branch, and returns the label of that option. */
  nextBranch(): number {
    const { exports, words } = this.workspace.enter();
    exports.nextBranch();
    return words[(words[(words[TOP >> 2] + CHOICE) >> 2] + LABEL) >> 2];
  }

  /** Takes that option. */
  take(): void {
    this.workspace.enter().exports.take();
  }

  /** Drops the deepest frame. */
  retreat(): void {
    this.workspace.enter().exports.retreat();
  }

  /** The work of walking since the last call, in steps of a few nanoseconds. */
  takeWork(): number {
    const { words } = this.workspace.enter();
    const work = words[WORK >> 2];
    words[WORK >> 2] = 0;
    return work * this.weight;
  }
}
