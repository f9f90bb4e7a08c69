// Sweeps, and the assumptions that follow when they are stuck.
import { computed, signal } from '@preact/signals';
import type { Branch, ProveResult, Tree } from 'dancing-grid/assist';
import { assist, loadAssist, queries } from '../model/library.js';
import { showSweep, startSweeps, withTree } from '../model/tree-edits.js';
import { isStuck } from '../model/work.js';
import { Job } from './job.js';
import { browse, editNow, history, inTurn, moveTo, notice, scene, tree, work } from './session.js';
import { fullSolver } from './workers.js';

const SUGGESTIONS = 3;
/** Some may have been struck under the current assumption. */
const SUGGESTIONS_ASKED = 12;

export const stuckTree = computed(() => (isStuck(work.value) ? tree.value : undefined));

const branches = new Job<Branch[]>(stuckTree, (job) => {
  const stuck = stuckTree.value;
  if (stuck)
    job.run(async (signal) => (await fullSolver()).branches(stuck, { limit: SUGGESTIONS_ASKED, signal }));
});

export const suggestions = computed(() => {
  if (!branches.result) return [];
  const left = queries().candidates(scene.value);
  return branches.result
    .filter(({ options }) => options.every(({ cell, value }) => left[cell].includes(value)))
    .slice(0, SUGGESTIONS);
});

/** The tree does not know of strikes made under an assumption. This is a single that they leave. */
export const singleAfterStrikes = computed(() => {
  const { givens, entries, marks } = scene.value;
  return (
    stuckTree.value &&
    marks &&
    assist().sweep({ givens, entries, marks }, { useMarks: true }).sweeps[0]?.placements[0]
  );
});

/** The suggestion under the pointer or the focus. */
export const considered = signal<Branch | undefined>(undefined);

export const consideredCells = computed(
  () =>
    suggestions.value.find((branch) => branch === considered.value)?.options.map(({ cell }) => cell) ?? [],
);

/** Its subject is the nodes, so that looking about in the tree does not stop it. */
export const proof = new Job<ProveResult>(computed(() => tree.value?.nodes));

export function stepSweeps(by: number): void {
  inTurn(async () => {
    if (tree.value) moveTo({ ...history.value, present: showSweep(work.value, work.value.sweep + by) });
    if (tree.value || by < 0) return;
    await loadAssist();
    await editNow((work) => showSweep(startSweeps(work), by));
  });
}

export function moveInTree(move: (tree: Tree) => Tree): void {
  browse((work) => (work.tree ? withTree(work, move(work.tree)) : work));
}

export function visitNode(node: number): void {
  moveInTree((tree) => assist().goTo(tree, node));
}

export async function finishProof(): Promise<void> {
  const from = tree.value;
  const result = from && (await proof.run(async (signal) => (await fullSolver()).prove(from, { signal })));
  if (!result || result.status === 'gave-up') return;
  await inTurn(async () => {
    if (tree.value?.nodes !== from.nodes) return;
    await editNow((work) => withTree(work, result.tree));
    if (result.status === 'multiple') notice.value = 'The tree now has a path to each of two solutions.';
  });
}
