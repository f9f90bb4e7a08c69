// The changes that a person makes in cells. One that cannot be made throws an Error that says why.
// None touches the tree: `rebuildTree` brings it up to date afterwards.
import type { Board } from 'dancing-grid';
import type { Candidate, Step } from 'dancing-grid/assist';
import { cellName, symbolOf } from 'dancing-grid/position';
import { queries } from './library.js';
import { sceneOf, startOf, strikesIn } from './scene.js';
import { assumeCandidate } from './tree-edits.js';
import { ascending, digitsOf, isSameCandidate, type Strike, type Work } from './work.js';

/** Changes the puzzle itself. What hints struck followed from the old puzzle, so it goes. */
export function withGivens(work: Work, givens: Board): Work {
  const isUnchanged = (cell: number): boolean => givens.cells[cell] === work.givens.cells[cell];
  return {
    ...work,
    givens,
    entries: work.entries.map((value, cell) => (givens.cells[cell] ? 0 : value)),
    kept: work.kept.filter((cell) => !givens.cells[cell]),
    strikes: work.strikes.filter(({ by }) => by === 'person'),
    confirmed: work.confirmed.filter(isUnchanged),
  };
}

/** 0 erases. */
export function writeGiven(work: Work, { cell, value }: Candidate): Work {
  if (work.givens.cells[cell] === value) return work;
  return withGivens(work, { ...work.givens, cells: work.givens.cells.with(cell, value) });
}

export function entriesToGivens(work: Work): Work {
  return withGivens(work, { ...work.givens, cells: digitsOf(work) });
}

/** Makes a pencil-mark puzzle: each cell that has lost a candidate gets a rule that lists what is left. */
export function strikesToRules(work: Work): Work {
  const { givens } = work;
  const start = startOf({ ...work, entries: givens.cells.map(() => 0) });
  const left = queries().candidates(start);
  const added = left.flatMap((values, cell) =>
    start.marks?.[cell].length && values.length > 0 ? [{ kind: 'values', cell, values } as const] : [],
  );
  const strikes = work.strikes.filter(({ under }) => under.length > 0);
  return withGivens({ ...work, strikes }, { ...givens, rules: [...(givens.rules ?? []), ...added] });
}

/** 0 erases the digit or, if there is none, the notes. Under an assumption, a digit is one more assumption. */
export function writeEntry(work: Work, { cell, value }: Candidate): Work {
  refuseGiven(work, cell);
  const scene = sceneOf(work);
  const shown = scene.entries[cell];
  if (!value && !shown) return writeNotes(work, cell, []);
  if (value === shown) return work;
  const isAssuming = !!scene.assumptions?.length;
  if (!shown && isAssuming) return assumeCandidate(work, { cell, value });
  if (shown && !work.entries[cell] && (isAssuming || !value)) {
    throw new Error(
      `${nameOf(work, cell)} comes from the sweeps or an assumption. Go back there to change it.`,
    );
  }
  return withEntry(work, { cell, value });
}

export function withEntry(work: Work, { cell, value }: Candidate): Work {
  return {
    ...work,
    entries: work.entries.with(cell, value),
    kept: work.kept.filter((other) => other !== cell),
  };
}

/** Adds a note, or takes it away. 0 erases all the cell's notes. */
export function toggleNote(work: Work, { cell, value }: Candidate): Work {
  refuseFilled(work, cell);
  const notes = work.notes[cell];
  if (!value) return writeNotes(work, cell, []);
  const isNoted = notes.includes(value);
  return writeNotes(
    work,
    cell,
    isNoted ? notes.filter((note) => note !== value) : ascending([...notes, value]),
  );
}

/** Strikes a candidate, or brings it back. 0 brings back all of the cell's. */
export function toggleStrike(work: Work, { cell, value }: Candidate): Work {
  refuseFilled(work, cell);
  const scene = sceneOf(work);
  const struck = strikesIn(scene, work.strikes).filter((strike) => strike.cell === cell);
  const restored = struck.filter((strike) => !value || strike.value === value);
  if (restored.length > 0)
    return { ...work, strikes: work.strikes.filter((each) => !restored.includes(each)) };
  if (!value) return work;
  const left = queries().candidates(scene)[cell];
  const [symbol, name] = [symbolOf(value, work.givens), nameOf(work, cell)];
  if (!left.includes(value)) throw new Error(`${symbol} is not a candidate of ${name}.`);
  if (left.length === 1)
    throw new Error(`${symbol} is the last candidate of ${name}, so it cannot be struck.`);
  const strike: Strike = { cell, value, by: 'person', under: scene.assumptions ?? [] };
  return { ...work, strikes: [...work.strikes, strike] };
}

/** A step's eliminations that the person has not made yet. */
export function eliminationsLeft(work: Work, { eliminations }: Step): Candidate[] {
  const struck = strikesIn(sceneOf(work), work.strikes);
  return eliminations.filter((candidate) => !struck.some((strike) => isSameCandidate(candidate, strike)));
}

/** Writes a hint's digits, and strikes what it eliminates. */
export function followStep(work: Work, step: Step): Work {
  const added = eliminationsLeft(work, step).map(
    ({ cell, value }): Strike => ({ cell, value, by: 'hint', under: [] }),
  );
  return step.placements.reduce(withEntry, { ...work, strikes: [...work.strikes, ...added] });
}

function writeNotes(work: Work, cell: number, notes: number[]): Work {
  return notes.join() === work.notes[cell].join() ? work : { ...work, notes: work.notes.with(cell, notes) };
}

function nameOf({ givens }: Work, cell: number): string {
  return cellName(cell, givens.size);
}

function refuseGiven(work: Work, cell: number): void {
  if (work.givens.cells[cell])
    throw new Error(`${nameOf(work, cell)} is a given. Choose Givens to change it.`);
}

function refuseFilled(work: Work, cell: number): void {
  refuseGiven(work, cell);
  if (sceneOf(work).entries[cell]) throw new Error(`${nameOf(work, cell)} has a digit already.`);
}
