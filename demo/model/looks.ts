// What each cell shows, and what a screen reader says of it.
import type { Candidate, Scene, Step, SweepMethod } from 'dancing-grid/assist';
import { cellName, symbolOf } from 'dancing-grid/position';
import type { Claim } from './chain.js';
import { queries } from './library.js';
import type { SmallDigit } from './small-digits.js';
import { digitsOf } from './work.js';

export type Role = 'given' | 'entry' | SweepMethod | 'assumption' | 'placement' | 'solution';

export interface Look {
  symbol: string;
  role?: Role;
  small: SmallDigit[];
  flag?: 'clash' | 'wrong' | 'suspect' | 'pointed';
  /** The symbol that the likeliest repair would write here, or × if it would erase. */
  badge?: string;
  isToCompare: boolean;
  label: string;
}

/** All that is drawn besides the scene. */
export interface Annotations {
  small: readonly (readonly SmallDigit[])[];
  /** Whether `small` has every candidate. */
  showsCandidates?: boolean;
  pointed?: readonly number[];
  wrong?: readonly number[];
  /** Changes to the givens, likeliest first. */
  repairs?: readonly { cell: number; to: number }[];
  /** The cell to compare with the paper next. */
  toCompare?: number;
  step?: Step;
  /** While a chain is taken link by link, these are drawn in place of the step's pattern. */
  claims?: readonly Claim[];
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
    linkedCells(step).length > 0 || step.candidates.some(({ cell }) => cell !== step.placements[0]?.cell)
  );
}

/** The cells that a step links or eliminates from, whose candidates must stay in view. */
function linkedCells({ links, eliminations }: Step): number[] {
  return [
    ...links.flatMap(({ from, to }) => [...from.cells, ...to.cells]),
    ...eliminations.map(({ cell }) => cell),
  ];
}

export function looksOf(scene: Scene, annotations: Annotations): Look[] {
  const { givens } = scene;
  const { pointed = [], wrong = [], repairs = [] } = annotations;
  const parts = partsOf(annotations);
  const flags: Look['flag'][] = [];
  for (const cell of pointed) flags[cell] = 'pointed';
  for (const { cell } of repairs) flags[cell] = 'suspect';
  for (const cell of wrong) flags[cell] = 'wrong';
  for (const { cells } of queries().clashes(scene)) for (const cell of cells) flags[cell] = 'clash';

  return rolesOf(scene, annotations).map(({ value, role }, cell) => {
    const repair = repairs.find((each) => each.cell === cell);
    const look = {
      symbol: value ? symbolOf(value, givens) : '',
      role,
      small: (value ? [] : annotations.small[cell]).map((digit) => ({
        ...digit,
        part: parts.get(keyOf({ cell, value: digit.value })),
      })),
      flag: flags[cell],
      isToCompare: cell === annotations.toCompare,
      badge: repair && (repair.to ? symbolOf(repair.to, givens) : '×'),
    };
    return { ...look, label: `${cellName(cell, givens.size)}, ${describe(look, annotations)}` };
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
    if (step && !linkedCells(step).includes(cell)) digits[cell] = { value, role: 'placement' };
  }
  return digits;
}

function partsOf({ step, claims }: Annotations): Map<string, SmallDigit['part']> {
  const parts = new Map<string, SmallDigit['part']>();
  if (!step) return parts;
  if (!claims) {
    for (const { cells, value } of step.links.flatMap(({ from, to }) => [from, to])) {
      for (const cell of cells) parts.set(keyOf({ cell, value }), 'pattern');
    }
    for (const candidate of step.candidates) parts.set(keyOf(candidate), 'pattern');
  }
  for (const candidate of step.eliminations) parts.set(keyOf(candidate), 'elimination');
  for (const candidate of step.placements) parts.set(keyOf(candidate), 'placement');
  for (const { cells, value, isTrue } of claims ?? []) {
    for (const cell of cells) parts.set(keyOf({ cell, value }), isTrue ? 'supposed-true' : 'supposed-false');
  }
  return parts;
}

function keyOf({ cell, value }: Candidate): string {
  return `${cell} ${value}`;
}

function describe(
  { symbol, role, small, flag }: Omit<Look, 'label'>,
  { showsCandidates }: Annotations,
): string {
  const phrases = role ? [symbol, ROLE_NAMES[role]] : ['empty'];
  const add = (words: string, test: (digit: SmallDigit) => boolean): void => {
    const symbols = small.filter(test).map((digit) => digit.symbol);
    if (symbols.length > 0) phrases.push(`${words} ${symbols.join(' ')}`);
  };
  if (showsCandidates) add('could be', ({ state }) => state === 'possible');
  add('noted', ({ isNoted }) => isNoted);
  add('struck', ({ state }) => state === 'struck');
  add('cannot be', ({ state }) => state === 'blocked');
  add('supposed to be', ({ part }) => part === 'supposed-true');
  add('supposed not to be', ({ part }) => part === 'supposed-false');
  if (flag) phrases.push(FLAG_NAMES[flag]);
  return phrases.join(', ');
}
