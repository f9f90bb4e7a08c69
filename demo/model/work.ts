// One puzzle and all that a person has done to it. It is never changed in place.
import type { Board, Box } from 'dancing-grid';
import type { Assumption, Candidate, Position, Tree, TreeNode } from 'dancing-grid/assist';
import { queries } from './library.js';

/** A candidate that was ruled out by reasoning. Those that a digit rules out are computed, and never stored. */
export interface Strike extends Candidate {
  by: 'person' | 'hint';
  /** The assumptions that it was made under. It holds only while their digits are on the grid. */
  under: readonly Candidate[];
}

/** Assumptions, each made under those before it. */
export type Path = readonly Assumption[];

export interface Work {
  title: string;
  givens: Board;
  entries: readonly number[];
  /** The cells whose entry the sweeps placed, and the person only kept. */
  kept: readonly number[];
  /** The person's own pencil notes for each cell. They may mean anything, so no tool reads them. */
  notes: readonly (readonly number[])[];
  strikes: readonly Strike[];
  /** The cells that the person has compared with the paper and found right. */
  confirmed: readonly number[];
  /** Sweeps and assumptions. Their digits become entries only when they are kept. */
  tree?: Tree;
  /** How many sweeps of the tree's current node are on the grid. */
  sweep: number;
  /** Branches with an assumption that an edit has settled. They rejoin the tree when another edit opens it again. */
  setAside: readonly Path[];
  /** Its place in a file of several puzzles. `index` starts at 0. */
  source?: { collection: string; index: number };
}

export const MAX_TITLE = 120;

/** The work's title takes the place of the board's. */
export function newWork({ title: _, ...givens }: Board, title: string): Work {
  return {
    title: title.slice(0, MAX_TITLE),
    givens,
    entries: givens.cells.map(() => 0),
    kept: [],
    notes: givens.cells.map(() => []),
    strikes: [],
    confirmed: [],
    sweep: 0,
    setAside: [],
  };
}

/** Takes pencil marks as the person's notes. */
export function workOn({ givens, entries, marks }: Position, title: string): Work {
  return {
    ...newWork(givens, title),
    entries: entries.map((value, cell) => (givens.cells[cell] ? 0 : value)),
    notes: givens.cells.map((_, cell) => ascending(marks?.[cell] ?? [])),
  };
}

/** Another program's file that has marks in every empty cell is a grid of candidates: the others were struck. */
export function importedWork(position: Position, title: string): Work {
  const work = workOn(position, title);
  if (digitsOf(work).some((digit, cell) => !digit && work.notes[cell].length === 0)) return work;
  const allowed = queries().candidates(work);
  const strikes = allowed.flatMap((values, cell) =>
    values
      .filter((value) => !work.notes[cell].includes(value))
      .map((value): Strike => ({ cell, value, by: 'person', under: [] })),
  );
  const notes = work.notes.map((values, cell) => values.filter((value) => !allowed[cell].includes(value)));
  return { ...work, notes, strikes };
}

export function blankBoard(box: Box): Board {
  const size = box.rows * box.columns;
  return { size, box, cells: new Array<number>(size * size).fill(0), symbols: 'decimal' };
}

export function digitsOf({ givens, entries }: Position): number[] {
  return givens.cells.map((given, cell) => given || entries[cell]);
}

/** Whether the person has begun to solve the puzzle. */
export function isBegun({ entries, notes, strikes, tree }: Work): boolean {
  return entries.some(Boolean) || notes.some((values) => values.length > 0) || strikes.length > 0 || !!tree;
}

/** Whether `work` has every digit, note and strike of `other`, or a digit that has taken their place. */
export function holdsProgress(work: Work, other: Work): boolean {
  return (
    other.entries.every((value, cell) => !value || value === work.entries[cell]) &&
    other.notes.every(
      (values, cell) => work.entries[cell] || values.every((value) => work.notes[cell].includes(value)),
    ) &&
    other.strikes.every((strike) => work.strikes.some((each) => isSameCandidate(strike, each)))
  );
}

export function currentNode(tree: Tree): TreeNode {
  return tree.nodes[tree.current];
}

/** Whether the sweeps have all been shown, and have left a choice to make. */
export function isStuck({ tree, sweep }: Work): boolean {
  return !!tree && currentNode(tree).status === 'open' && sweep === currentNode(tree).sweeps.length;
}

export function isSameCandidate(one: Candidate, other: Candidate | undefined): boolean {
  return one.cell === other?.cell && one.value === other.value;
}

export function ascending(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/** Equal for two boards if they are the same puzzle. */
export function puzzleKey({ box, cells, regions, rules = [] }: Board): string {
  return JSON.stringify([box.rows, cells, String(regions), rules]);
}
