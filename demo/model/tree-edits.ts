// Starting, growing and closing the tree of sweeps and assumptions.
import type { Candidate, Tree } from 'dancing-grid/assist';
import { assist } from './library.js';
import { sceneOf, startOf } from './scene.js';
import { ascending, currentNode, digitsOf, isStuck, type Work } from './work.js';

export function withoutTree({ tree: _, ...work }: Work): Work {
  return { ...work, sweep: 0, setAside: [] };
}

/** Moves to a tree's current node, with all its sweeps shown. */
export function withTree(work: Work, tree: Tree): Work {
  return { ...work, tree, sweep: currentNode(tree).sweeps.length };
}

/** Starts a tree, with no sweep shown yet. */
export function startSweeps(work: Work): Work {
  return { ...work, tree: assist().startTree(startOf(work), { useMarks: true }), sweep: 0 };
}

export function showSweep(work: Work, sweep: number): Work {
  const last = work.tree ? currentNode(work.tree).sweeps.length : 0;
  return { ...work, sweep: Math.max(0, Math.min(sweep, last)) };
}

export function assumeCandidate(work: Work, candidate: Candidate): Work {
  if (work.tree && isStuck(work)) return withTree(work, assist().assume(work.tree, candidate));
  throw new Error('Assumptions are made where the sweeps are stuck.');
}

/** Whether the tree shows digits that can be trusted: they solve the puzzle, or they follow from the person's own. */
export function canKeep(work: Work): boolean {
  const scene = sceneOf(work);
  if (!work.tree || scene.entries.every((value, cell) => value === work.entries[cell])) return false;
  const isSolved = currentNode(work.tree).status === 'solved' && digitsOf(scene).every(Boolean);
  return isSolved || (work.tree.nodes[0].status !== 'refuted' && !scene.assumptions?.length);
}

/** Makes the digits that the tree shows into entries. The tree stays only if it goes on from here. */
export function keepDigits(work: Work): Work {
  if (!work.tree || !canKeep(work)) return work;
  const { entries } = sceneOf(work);
  const added = [...entries.keys()].filter((cell) => entries[cell] && !work.entries[cell]);
  const next = { ...work, entries, kept: ascending([...work.kept, ...added]) };
  return currentNode(work.tree).children.length > 0 ? next : withoutTree(next);
}
