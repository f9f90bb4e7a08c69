// Every change that a player can make. One that cannot be made throws an Error that says why.
import { assume, type Candidate, type Step, startTree, type Tree } from 'dancing-grid/assist';
import { applyStep, cellName } from 'dancing-grid/position';
import { currentNode, digitsOf, isStuck, sceneOf, type Work, workOn } from './work.js';

export function withoutTree({ tree: _, ...work }: Work): Work {
  return { ...work, sweep: 0 };
}

/** Moves to a tree's current node, with all its sweeps shown. */
export function withTree(work: Work, tree: Tree): Work {
  return { ...work, tree, sweep: currentNode(tree).sweeps.length };
}

export function startSweeps(work: Work): Work {
  const tree = startTree({ givens: work.givens, entries: work.entries });
  return showSweep({ ...work, tree }, 1);
}

export function showSweep(work: Work, sweep: number): Work {
  const last = work.tree ? currentNode(work.tree).sweeps.length : 0;
  return { ...work, sweep: Math.max(0, Math.min(sweep, last)) };
}

/** Whether the digits on the grid follow from the player's own: no assumption, and no contradiction ahead. */
export function canKeep(work: Work): boolean {
  return work.tree?.nodes[0].status !== 'refuted' && !sceneOf(work).assumptions?.length;
}

/** Closes the tree, and makes the digits that it shows the player's own if they can be trusted. */
export function keepDigits(work: Work): Work {
  return withoutTree(canKeep(work) ? { ...work, entries: sceneOf(work).entries } : work);
}

export function assumeCandidate(work: Work, candidate: Candidate): Work {
  if (work.tree && isStuck(work)) return withTree(work, assume(work.tree, candidate));
  throw new Error('Assumptions are made where the sweeps are stuck.');
}

/** 0 erases. Sweeps are dropped, since they rest on the old givens. */
export function writeGiven(work: Work, { cell, value }: Candidate): Work {
  if (work.givens.cells[cell] === value) return work;
  const givens = { ...work.givens, cells: work.givens.cells.with(cell, value) };
  return withoutTree({ ...work, givens, entries: work.entries.with(cell, 0) });
}

/** 0 erases the digit or, if there is none, the pencil marks. Under an assumption, a digit is one more. */
export function writeEntry(work: Work, { cell, value }: Candidate): Work {
  refuseGiven(work, cell);
  const scene = sceneOf(work);
  if (!value && !scene.entries[cell]) return writeMarks(work, cell, []);
  if (value === scene.entries[cell]) return work;
  if (!work.entries[cell] && scene.assumptions?.length) {
    if (!scene.entries[cell]) return assumeCandidate(work, { cell, value });
    throw new Error(
      `${cellName(cell, work.givens.size)} follows from the tree. Go back in it to change that.`,
    );
  }
  // Sweeps rest on the player's digits, so they cannot outlive one that changes.
  const base = work.entries[cell] ? withoutTree(work) : keepDigits(work);
  return { ...base, entries: base.entries.with(cell, value) };
}

/** Adds a mark to those that the player sees in the cell, or takes it away. 0 erases them all. */
export function toggleMark(work: Work, { cell, value }: Candidate, seen: readonly number[]): Work {
  refuseGiven(work, cell);
  if (digitsOf(sceneOf(work))[cell])
    throw new Error(`${cellName(cell, work.givens.size)} has a digit already.`);
  if (!value) return writeMarks(work, cell, []);
  const marks = seen.includes(value) ? seen.filter((mark) => mark !== value) : [...seen, value];
  return writeMarks(
    work,
    cell,
    marks.sort((a, b) => a - b),
  );
}

/** Places a hint's digits, and records what it removes as pencil marks. */
export function followStep(work: Work, step: Step): Work {
  const base = keepDigits(work);
  return workOn(applyStep(base, step), base.title);
}

function writeMarks(work: Work, cell: number, marks: number[]): Work {
  return marks.join() === work.marks[cell].join() ? work : { ...work, marks: work.marks.with(cell, marks) };
}

function refuseGiven({ givens }: Work, cell: number): void {
  if (givens.cells[cell])
    throw new Error(`${cellName(cell, givens.size)} is a given. Choose Givens to change it.`);
}
