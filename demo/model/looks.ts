// What each cell shows, and what a screen reader says of it.
import type { Candidate, Repair, Scene, Step, SweepMethod } from 'dancing-grid/assist';
import { cellName, clashes, symbolOf } from 'dancing-grid/position';
import { digitsOf } from './work.js';

export type Role = 'given' | 'entry' | SweepMethod | 'assumption' | 'placement' | 'solution';

/** A candidate or a pencil mark, with its part in a hint. */
export interface Note {
  value: number;
  symbol: string;
  part?: 'pattern' | 'elimination' | 'placement';
}

export interface Look {
  symbol: string;
  role?: Role;
  notes: Note[];
  flag?: 'clash' | 'wrong' | 'suspect' | 'pointed';
  /** The likeliest repair of a suspect. */
  repair?: Repair;
  label: string;
}

/** All that is drawn besides the scene. */
export interface Annotations {
  notes: readonly (readonly number[])[];
  pointed: readonly number[];
  wrong: readonly number[];
  repairs: readonly Repair[];
  step?: Step;
  solution?: readonly number[];
}

export const ROLE_NAMES: Record<Role, string> = {
  given: 'given',
  entry: 'entered',
  'naked-single': 'only digit for the cell',
  'hidden-single-box': 'only place in box',
  'hidden-single-row': 'only place in row',
  'hidden-single-column': 'only place in column',
  assumption: 'assumed',
  placement: 'hinted',
  solution: 'from the solution',
};

const FLAG_NAMES = { clash: 'clashes', wrong: 'wrong', suspect: 'suspect', pointed: 'highlighted' };

/** Whether a step needs candidates to be seen. A single only needs its digit. */
export function isAboutCandidates(step: Step): boolean {
  return (
    pointedCells(step).length > 0 || step.candidates.some(({ cell }) => cell !== step.placements[0]?.cell)
  );
}

/** The cells that a step links or eliminates from, whose candidates must stay in view. */
function pointedCells({ links, eliminations }: Step): number[] {
  return [
    ...links.flatMap(({ from, to }) => [...from.cells, ...to.cells]),
    ...eliminations.map(({ cell }) => cell),
  ];
}

export function looksOf(scene: Scene, annotations: Annotations): Look[] {
  const { givens } = scene;
  const { notes, repairs, step } = annotations;
  const digits = rolesOf(scene, annotations);
  const parts = partsOf(step);
  const flags: Look['flag'][] = [];
  for (const cell of annotations.pointed) flags[cell] = 'pointed';
  for (const { cell } of repairs) flags[cell] = 'suspect';
  for (const cell of annotations.wrong) flags[cell] = 'wrong';
  for (const cell of clashes(scene).flatMap(({ cells }) => cells)) flags[cell] = 'clash';

  return digits.map(({ value, role }, cell) => {
    const look = {
      symbol: value ? symbolOf(value, givens) : '',
      role,
      notes: (value ? [] : notes[cell]).map((value) => ({
        value,
        symbol: symbolOf(value, givens),
        part: parts.get(keyOf({ cell, value })),
      })),
      flag: flags[cell],
      repair: repairs.find((repair) => repair.cell === cell),
    };
    return { ...look, label: `${cellName(cell, givens.size)}, ${describe(look)}` };
  });
}

function rolesOf(scene: Scene, { step, solution }: Annotations): { value: number; role?: Role }[] {
  const digits = digitsOf(scene).map((value, cell): { value: number; role?: Role } => {
    if (value) return { value, role: scene.givens.cells[cell] ? 'given' : 'entry' };
    return solution ? { value: solution[cell], role: 'solution' } : { value };
  });
  for (const { cell, method } of scene.newest ?? []) digits[cell].role = method;
  for (const { cell } of scene.assumptions ?? []) digits[cell].role = 'assumption';
  for (const { cell, value } of step?.placements ?? []) {
    if (step && !pointedCells(step).includes(cell)) digits[cell] = { value, role: 'placement' };
  }
  return digits;
}

function partsOf(step: Step | undefined): Map<string, Note['part']> {
  const parts = new Map<string, Note['part']>();
  if (!step) return parts;
  for (const { cells, value } of step.links.flatMap(({ from, to }) => [from, to])) {
    for (const cell of cells) parts.set(keyOf({ cell, value }), 'pattern');
  }
  for (const candidate of step.candidates) parts.set(keyOf(candidate), 'pattern');
  for (const candidate of step.eliminations) parts.set(keyOf(candidate), 'elimination');
  for (const candidate of step.placements) parts.set(keyOf(candidate), 'placement');
  return parts;
}

function keyOf({ cell, value }: Candidate): string {
  return `${cell} ${value}`;
}

function describe({ symbol, role, notes, flag }: Omit<Look, 'label'>): string {
  const phrases = role ? [symbol, ROLE_NAMES[role]] : ['empty'];
  if (notes.length > 0) phrases.push(`could be ${notes.map((note) => note.symbol).join(' ')}`);
  if (flag) phrases.push(FLAG_NAMES[flag]);
  return phrases.join(', ');
}

/** A note's centre and the room that it has, as shares of its cell's side. */
export interface Slot {
  x: number;
  y: number;
  side: number;
}

/** Up to 9×9 each value has its own place, as on a keypad. Larger grids pack their notes, to keep them legible. */
export function slotOf(value: number, notes: readonly Note[], size: number): Slot {
  const isPacked = size > 9;
  const index = isPacked ? notes.findIndex((note) => note.value === value) : value - 1;
  const count = isPacked ? notes.length : size;
  const columns = Math.max(2, Math.ceil(Math.sqrt(count)));
  const rows = Math.ceil(count / columns);
  const side = 0.9 / columns;
  return {
    x: 0.5 + ((index % columns) - (columns - 1) / 2) * side,
    y: 0.5 + (Math.floor(index / columns) - (rows - 1) / 2) * side,
    side,
  };
}
