// Cuts the top of the search tree into pieces, and assigns them to parts. The tree is always that of the
// forcing kernel, whose two builds agree, so the parts are the same whatever engine then searches them.
import { badOption } from '../../core/errors.js';
import { Random } from '../../core/random.js';
import { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import { type ForcingKernel, ForcingSearch, type Visit } from '../../engine/cover/forcing.js';
import { compile } from '../problem/compile.js';
import type { Problem } from '../problem/problem.js';
import type { Piece } from '../search/pieces.js';

/** Part `index` of `count`, from 1. */
export interface Part {
  index: number;
  count: number;
}

export const WHOLE: Part = { index: 1, count: 1 };
export const MAX_PARTS = 100_000;

/** Pieces differ widely in size, so a part takes many, from all over the tree. */
const PIECES_PER_PART = 64;
/** Each piece is loaded afresh, so a large problem gets fewer: about this many entries' worth. */
const ENTRIES_PER_PART = 10_000_000;
/** A tree that gives too few pieces at this width is mostly dead ends, and is not worth cutting deeper. */
const MAX_WIDTH = 2 ** 128;

export function checkPart(part: Part): Part {
  const { index, count } = Object(part);
  if (!Number.isInteger(count) || count < 1 || count > MAX_PARTS) {
    throw badOption('part.count', `a whole number from 1 to ${MAX_PARTS}`, count);
  }
  if (!Number.isInteger(index) || index < 1 || index > count) {
    throw badOption('part.index', `a whole number from 1 to ${count}`, index);
  }
  return part;
}

/** The pieces of one part. */
export function* piecesOf(kernel: ForcingKernel, problem: Problem, part: Part): Task<Piece[]> {
  if (part.count === 1) return [{ taken: [], banned: [] }];
  const matrix = yield* compile(problem);
  const affordable = Math.floor(ENTRIES_PER_PART / (matrix.starts[matrix.options] + matrix.items + 1));
  const wanted = part.count * Math.max(2, Math.min(PIECES_PER_PART, affordable));
  const tree = yield* ForcingSearch.load(kernel, matrix);
  try {
    for (let width = wanted; ; width *= 4) {
      const cut = new Cut(tree, part);
      yield* cut.walk(width);
      if (cut.total >= wanted || !cut.couldGoDeeper || width > MAX_WIDTH) return cut.pieces;
    }
  } finally {
    tree.release();
  }
}

interface Level extends Visit {
  /** The number of pieces that the node may yield. */
  width: number;
  /** The options of its branches so far. */
  options: number[];
}

/** One walk over the top of the tree. A node shares its width among its branches until it has less than one each. */
class Cut {
  /** The pieces assigned to the part. */
  readonly pieces: Piece[] = [];
  total = 0;
  couldGoDeeper = false;
  readonly #tree: ForcingSearch;
  readonly #part: Part;
  readonly #path: Level[] = [];
  #rotation = 0;
  readonly #random = new Random(0);

  constructor(tree: ForcingSearch, part: Part) {
    this.#tree = tree;
    this.#part = part;
  }

  *walk(width: number): Task<void> {
    const tree = this.#tree;
    const stepBudget = new StepBudget();
    tree.rewind();
    this.#path.push({ ...tree.visit(), width, options: [] });
    for (let level = this.#path.at(-1); level; level = this.#path.at(-1)) {
      if (stepBudget.isDue(50 + tree.takeWork())) yield { found: 0 };
      if (level.options.length === level.degree) this.#leave(level);
      else if (level.degree <= Math.ceil(level.width)) this.#descend(level);
      else this.#groupBranches(level);
    }
  }

  #descend({ options, width, degree }: Level): void {
    options.push(this.#tree.nextBranch());
    this.#tree.take();
    this.#path.push({ ...this.#tree.visit(), width: width / degree, options: [] });
  }

  /** Skips a branch, and makes a piece of it and its neighbours once there are enough of them. */
  #groupBranches({ options, width, degree, exclusive }: Level): void {
    this.couldGoDeeper = true;
    const size = Math.ceil(degree / Math.ceil(width));
    const last = options.push(this.#tree.nextBranch()) - 1;
    if (options.length % size !== 0 && options.length < degree) return;
    const first = last - (last % size);
    this.#addPiece(first, { options: options.slice(first), max: exclusive ? 1 : size });
  }

  #leave({ solved, degree }: Level): void {
    // The node's own solution, which has none of its branches.
    if (solved) this.#addPiece(degree);
    if (degree > 0) this.#tree.retreat();
    this.#path.pop();
  }

  /** Makes a piece of the deepest node, without its first `passed` branches. */
  #addPiece(passed: number, oneOf?: Piece['oneOf']): void {
    const { index, count } = this.#part;
    // Each round starts at a random part, so that no part gets every first branch.
    if (this.total % count === 0) this.#rotation = this.#random.below(count);
    if ((this.total++ + this.#rotation) % count !== index - 1) return;
    const lists = this.#path.map((level) => level.options);
    const deepest = lists.pop() as number[];
    const taken = lists.map((options) => options[options.length - 1]);
    const banned = [...lists.flatMap((options) => options.slice(0, -1)), ...deepest.slice(0, passed)];
    this.pieces.push({ taken, banned, oneOf });
  }
}
