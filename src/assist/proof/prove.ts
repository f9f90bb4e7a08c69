import { type Board, filledBoard, type Position } from '../../board/board.js';
import type { Task, TimeLimit } from '../../core/task.js';
import { deadlineAfter } from '../../core/task.js';
import { TimeSlice } from '../../core/time-slice.js';
import { solveTask } from '../../solve/calls.js';
import { webAssemblyEngines } from '../../solve/engines/webassembly.js';
import { checkedOptions } from '../../text/options.js';
import type { ParseOptions, Puzzle } from '../../text/parse.js';
import { narrowestChoices } from '../tree/choices.js';
import { startTree } from '../tree/moves.js';
import { isTree, lastFactBelow, MAX_NODES, type Tree } from '../tree/tree.js';
import { TreeDraft } from '../tree/tree-draft.js';
import { type Plan, Planner } from './planner.js';

export interface ProveOptions extends ParseOptions, TimeLimit {}

export type ProveResult =
  /** Facts lead from the root to the solved node, which is the current one. */
  | { status: 'unique'; solution: Board; tree: Tree }
  /** The tree has a path to each of two solutions. */
  | { status: 'multiple'; solution: Board; another: Board; tree: Tree }
  /** The root is refuted. */
  | { status: 'none'; tree: Tree }
  /** Time ran out, or the proof would not fit in a tree. The tree is as it was. */
  | { status: 'gave-up'; tree: Tree };

export function* proveTask(from: Puzzle | Position | Tree, options: ProveOptions = {}): Task<ProveResult> {
  checkedOptions(options);
  const timeSlice = new TimeSlice(deadlineAfter(options.timeoutMs));
  const tree = isTree(from) ? from : startTree(from, options);
  const draft = new TreeDraft(tree);
  // An engine goes first, since looking for a short proof of what is false could take for ever.
  const verdict = yield* solveTask(webAssemblyEngines, filledBoard(tree.start), {
    timeoutMs: options.timeoutMs,
  });
  if (verdict.status === 'gave-up') return { status: 'gave-up', tree };
  if (verdict.status === 'multiple') {
    const solved = yield* walkTo(verdict.solution, draft, timeSlice);
    yield* walkTo(verdict.another, draft, timeSlice);
    return { ...verdict, tree: draft.finish(solved) };
  }

  if (tree.nodes[0].status !== 'refuted') {
    const frontier = lastFactBelow(tree, 0);
    // Spare room, for the facts that may follow from the person's own assumptions.
    const room = MAX_NODES - tree.nodes.length - tree.start.entries.length;
    const plan = yield* new Planner(timeSlice).plan(draft.gridAt(frontier), room);
    if (!plan) return { status: 'gave-up', tree };
    const last = yield* graft(plan, frontier, draft, timeSlice);
    if (verdict.status !== 'none')
      return { status: 'unique', solution: verdict.solution, tree: draft.finish(last) };
  }
  return { status: 'none', tree: draft.finish(0) };
}

/** Carries out a plan at a node, skipping what the person has refuted. Returns the node where it ends. */
function* graft({ cases }: Plan, node: number, draft: TreeDraft, timeSlice: TimeSlice): Task<number> {
  let last = node;
  for (const { assumption, plan } of cases) {
    if (draft.nodes[node].status === 'refuted') break;
    yield* timeSlice.pauseIfDue();
    last = yield* graft(plan, draft.add(node, assumption), draft, timeSlice);
  }
  return last;
}

/** Assumes the digits of one solution until sweeps do the rest. Returns the solved node. */
function* walkTo({ cells }: Board, draft: TreeDraft, timeSlice: TimeSlice): Task<number> {
  let node = 0;
  while (draft.nodes[node].status === 'open') {
    const [options] = narrowestChoices(draft.gridAt(node));
    const [agreeing] = options.filter(({ cell, value }) => cells[cell] === value);
    node = draft.add(node, agreeing);
    yield* timeSlice.pauseIfDue();
  }
  return node;
}
