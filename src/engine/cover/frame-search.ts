import { CHOICE, DEGREE, DESCENDING, PARENT, REMAINING, TOP } from '../../../assembly/frames.js';
import { LABEL } from '../../../assembly/links/layout.js';
import { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import type { Workspace } from '../runtime/workspace.js';
import { forOneCall, type Search } from '../search.js';
import type { GeneralMatrix } from './matrix.js';
import { isSame, type Level, type ResumePoint, trimmed } from './resume-point.js';

export interface FrameExports {
  advance(budget: number, wanted: number): number;
  nextBranch(): void;
  rewind(): void;
}

const STEPS_PER_LEVEL = 1000;

/** A search in either kernel for general exact cover. See assembly/frames.ts. A solution is a list of labels. */
export class FrameSearch<Exports extends FrameExports = FrameExports> implements Search {
  found = 0;
  protected readonly workspace: Workspace<Exports>;
  /** The kernels count work by the option, so they underestimate long options by this factor. */
  protected readonly weight: number;
  /**
   * For each level of the last resume point, how many of its last branches belong to another search. The levels
   * above such a level have no branches left, so the search ends before another frame can take its depth.
   */
  #excluded: number[] = [];

  constructor(workspace: Workspace<Exports>, { options, starts }: GeneralMatrix) {
    this.workspace = workspace;
    this.weight = Math.max(1, starts[options] / (options + 1) / 8);
  }

  advance(budget: number, target: number): boolean {
    const { exports, words } = this.workspace.enter();
    this.found += exports.advance(forOneCall(budget / this.weight), forOneCall(target - this.found));
    return words[TOP >> 2] === 0 && words[DESCENDING >> 2] === 0;
  }

  /** Knuth's estimate: it assumes that all the branches of a node have the same size. */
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

  /** What is left to do. It is empty at the end, and also before the first `advance`. */
  resumePoint(): ResumePoint {
    const { words } = this.workspace.enter();
    const frames: number[] = [];
    for (let frame = words[TOP >> 2]; frame !== 0; frame = words[(frame + PARENT) >> 2]) frames.push(frame);
    const levels = frames.reverse().map((frame, depth): Level => {
      const degree = words[(frame + DEGREE) >> 2];
      const end = degree - (this.#excluded[depth] ?? 0);
      return { degree, begun: end - words[(frame + REMAINING) >> 2], end };
    });
    // A branch whose node has not been visited must be begun again.
    if (words[DESCENDING >> 2] === 1 && levels.length > 0) levels[levels.length - 1].begun--;
    return trimmed(levels);
  }

  /** Replays the path to a resume point of this same problem, and leaves only its branches to do. */
  *resume(resumePoint: ResumePoint): Task<void> {
    if (isSame(resumePoint, this.resumePoint())) return;
    const stepBudget = new StepBudget();
    this.rewind();
    this.#excluded = resumePoint.map(({ degree, end }) => degree - end);
    for (const [depth, { degree, begun, end }] of resumePoint.entries()) {
      const { exports, words } = this.workspace.enter();
      // A budget of 1 takes one step: into the next branch, or to visit the node that it leads to.
      const above = words[TOP >> 2];
      while (words[TOP >> 2] === above) exports.advance(1, 1);
      const isLast = depth === resumePoint.length - 1;
      for (let branch = isLast ? 0 : 1; branch < begun; branch++) exports.nextBranch();
      words[(words[TOP >> 2] + REMAINING) >> 2] -= degree - end;
      if (stepBudget.isDue(STEPS_PER_LEVEL)) yield { found: 0 };
    }
  }

  /** Lets the search skip solutions that cost more than this, unless it is 0. Only bitsets can. */
  limitCost?(limit: number): void;

  /** Goes back to the root. */
  rewind(): void {
    this.workspace.enter().exports.rewind();
  }

  release(): void {
    this.workspace.release();
  }
}
