import { type Board, filledBoard, type Position } from '../../board/board.js';
import { allValues, maskOf, valuesOf } from '../../board/value-masks.js';
import { checkOptions } from '../../core/errors.js';
import type { Deadline, Task, TimeLimit } from '../../core/task.js';
import { deadlineAfter } from '../../core/task.js';
import { TimeSlice } from '../../core/time-slice.js';
import { type SolveResult, solveBoardTask } from '../../solve/calls.js';
import type { ParseOptions, Puzzle } from '../../variants/parse.js';
import { type Warned, withWarnings } from '../../variants/solve/calls.js';
import { engineFor } from '../../variants/solve/engines.js';
import { narrowestChoices } from '../tree/choices.js';
import { startTree } from '../tree/moves.js';
import { isTree, lastFactBelow, MAX_NODES, type MarksOption, marksInUse, type Tree } from '../tree/tree.js';
import { TreeDraft } from '../tree/tree-draft.js';
import { type Plan, Planner } from './planner.js';

export interface ProveOptions extends ParseOptions, MarksOption, TimeLimit {}

type Proof =
  /** Facts lead from the root to the solved node, which is the current one. */
  | { status: 'unique'; solution: Board; tree: Tree }
  /** The tree has a path to each of two solutions. */
  | { status: 'multiple'; solution: Board; another: Board; tree: Tree }
  /** The root is refuted. */
  | { status: 'none'; tree: Tree }
  /** Time ran out, or the proof would not fit in a tree. The tree is unchanged. */
  | { status: 'gave-up'; tree: Tree };

export type ProveResult = Proof & Warned;

export function* proveTask(from: Puzzle | Position | Tree, options: ProveOptions = {}): Task<ProveResult> {
  checkOptions(options);
  const timeSlice = new TimeSlice(deadlineAfter(options.timeoutMs));
  const tree = isTree(from) ? from : startTree(from, options);
  return withWarnings(yield* proofOf(tree, timeSlice), tree.start.givens);
}

function* proofOf(tree: Tree, timeSlice: TimeSlice): Task<Proof> {
  const draft = new TreeDraft(tree);
  // Solve first: with several solutions no proof exists, and the search for one could take very long.
  const result = yield* solveStart(tree, timeSlice.deadline);
  if (result.status === 'gave-up') return { status: 'gave-up', tree };
  if (result.status === 'multiple') {
    const solved = yield* addPathTo(result.solution, draft, timeSlice);
    const another = yield* addPathTo(result.another, draft, timeSlice);
    if (solved === undefined || another === undefined) return { status: 'gave-up', tree };
    return { ...result, tree: draft.finish(solved) };
  }

  if (tree.nodes[0].status !== 'refuted') {
    const lastFact = lastFactBelow(tree, 0);
    // Leaves room for the facts that may follow from the person's own assumptions.
    const maxSize = MAX_NODES - tree.nodes.length - tree.start.entries.length;
    const plan = yield* new Planner(timeSlice).plan(draft.gridAt(lastFact), maxSize);
    const last = plan && (yield* addPlan(plan, lastFact, draft, timeSlice));
    if (last === undefined) return { status: 'gave-up', tree };
    if (result.status !== 'none')
      return { status: 'unique', solution: result.solution, tree: draft.finish(last) };
  }
  return { status: 'none', tree: draft.finish(0) };
}

/** Like the entries, the marks in use are taken as true. */
function solveStart(tree: Tree, deadline: Deadline): Task<SolveResult> {
  const board = filledBoard(tree.start);
  const struck = marksInUse(tree)?.flatMap((values, cell) =>
    values.length === 0 || board.cells[cell]
      ? []
      : valuesOf(allValues(board.size) & ~maskOf(values)).map((value) => ({ cell, value })),
  );
  return solveBoardTask(() => engineFor(board)(board, struck), board, deadline);
}

/** Adds the assumptions of a plan under a node, skipping what is already refuted. Returns the last node, if there is time. */
function* addPlan(
  { cases }: Plan,
  node: number,
  draft: TreeDraft,
  timeSlice: TimeSlice,
): Task<number | undefined> {
  let last: number | undefined = node;
  for (const { assumption, plan } of cases) {
    if (draft.nodes[node].status === 'refuted') break;
    if (!(yield* timeSlice.pauseIfDue())) return undefined;
    last = yield* addPlan(plan, draft.add(node, assumption), draft, timeSlice);
    if (last === undefined) break;
  }
  return last;
}

/** Assumes the digits of one solution until sweeps do the rest. Returns the solved node, if there is time. */
function* addPathTo({ cells }: Board, draft: TreeDraft, timeSlice: TimeSlice): Task<number | undefined> {
  let node = 0;
  while (draft.nodes[node].status === 'open') {
    if (!(yield* timeSlice.pauseIfDue())) return undefined;
    const [options] = narrowestChoices(draft.gridAt(node));
    const [agreeing] = options.filter(({ cell, value }) => cells[cell] === value);
    node = draft.add(node, agreeing);
  }
  return node;
}
