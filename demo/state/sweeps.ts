// Sweeps, and the assumptions that follow when they are stuck.
import { computed, signal } from '@preact/signals';
import { type Branch, goTo, type ProveResult, type Tree } from 'dancing-grid/assist';
import { showSweep, startSweeps, withTree } from '../model/edits.js';
import { isStuck } from '../model/work.js';
import { Job } from './job.js';
import { browse, edit, notice, tree, work } from './session.js';
import { solver } from './solver.js';

const SUGGESTIONS = 3;

export const stuckTree = computed(() => (isStuck(work.value) ? tree.value : undefined));

export const suggestions = new Job<Branch[]>(stuckTree, (job) => {
  const stuck = stuckTree.value;
  if (stuck) job.run((signal) => solver.branches(stuck, { limit: SUGGESTIONS, signal }));
});

/** The suggestion under the pointer or the focus. */
export const considered = signal<Branch | undefined>(undefined);

export const consideredCells = computed(() => {
  const branch = suggestions.result?.find((branch) => branch === considered.value);
  return branch?.options.map(({ cell }) => cell) ?? [];
});

/** Its subject is the nodes, so that looking about in the tree does not stop it. */
export const proof = new Job<ProveResult>(computed(() => tree.value?.nodes));

export function stepSweeps(by: number): void {
  if (tree.value) browse((work) => showSweep(work, work.sweep + by));
  else if (by > 0) edit((work) => showSweep(startSweeps(work), by));
}

export function moveInTree(move: (tree: Tree) => Tree): void {
  browse((work) => (work.tree ? withTree(work, move(work.tree)) : work));
}

export function visitNode(node: number): void {
  moveInTree((tree) => goTo(tree, node));
}

export async function finishProof(): Promise<void> {
  const from = tree.value;
  const result = from && (await proof.run((signal) => solver.prove(from, { signal })));
  if (!result || result.status === 'gave-up') return;
  edit((work) => withTree(work, result.tree));
  if (result.status === 'multiple') notice.value = 'The tree now has a path to each of two solutions.';
}
