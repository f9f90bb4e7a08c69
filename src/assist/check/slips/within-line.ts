// Slips that misplace only the givens of one row or column.
import { type Board, type Candidate, cellName } from '../../../board/board.js';
import { houseName } from '../../../board/houses.js';
import { symbolOf } from '../../../board/symbols.js';
import { listed } from '../../../core/english.js';
import { CHANCE, FACTOR } from './chances.js';
import type { Line, Slip } from './slip.js';

/** False if the rest of the puzzle rules the value out. It saves making slips that cannot be right. */
export type Fits = (candidate: Candidate) => boolean;

/** The way in which a given went when it was typed. */
interface Direction {
  rows: number;
  columns: number;
  text: string;
}

const RIGHT: Direction = { rows: 0, columns: 1, text: 'one cell too far right' };
const LEFT: Direction = { rows: 0, columns: -1, text: 'one cell too far left' };
const DOWN: Direction = { rows: 1, columns: 0, text: 'one row too low' };
const UP: Direction = { rows: -1, columns: 0, text: 'one row too high' };

export function slipsWithin(line: Line, puzzle: Board, fits: Fits): Slip[] {
  const givens = line.cells.filter((cell) => puzzle.cells[cell]);
  const factor = line.kind === 'row' ? 1 : FACTOR.alongColumn;
  const slips = [
    ...shifts(line, puzzle, fits, true),
    ...shifts(line, puzzle, fits, false),
    ...swaps(givens, line, puzzle),
    ...[RIGHT, LEFT, DOWN, UP].flatMap((direction) => [...moves(givens, direction, puzzle, fits)]),
  ];
  for (const slip of slips) slip.chance *= factor;
  return slips;
}

/**
 * The rest of the line slid by a cell, so that one cell (+) is not on the paper and one (?) was never typed.
 *
 *   paper      5 . 3 . 7 ?        paper      5 ? 3 . 7 2
 *   too late   5 + . 3 . 7        too early  5 3 . 7 2 +
 */
function* shifts(line: Line, puzzle: Board, fits: Fits, isLate: boolean): Generator<Slip> {
  const { cells } = line;
  const last = cells.length - 1;
  const { text } = line.kind === 'row' ? (isLate ? RIGHT : LEFT) : isLate ? DOWN : UP;
  const moved: Candidate[] = [];
  let firstGiven: number | undefined;
  for (let start = last - 1; start >= 0; start--) {
    const [typedAt, cell] = isLate ? [cells[start + 1], cells[start]] : [cells[start], cells[start + 1]];
    const value = puzzle.cells[typedAt];
    if (value && !fits({ cell, value })) return;
    moved.push({ cell, value });
    if (value) firstGiven = typedAt;
    if (firstGiven === undefined) continue;
    const [lostCell, extraCell] = isLate ? [cells[last], cells[start]] : [cells[start], cells[last]];
    const extra = puzzle.cells[extraCell];
    const isTypedTwice = isLate && [start - 1, start + 1].some((at) => puzzle.cells[cells[at]] === extra);
    const from = cellName(firstGiven, puzzle.size);
    yield {
      kind: 'shifted-line',
      chance: CHANCE.shiftedLine / (extra && !isTypedTwice ? puzzle.size : 1),
      writes: [...moved, { cell: lostCell, value: 0 }],
      lostCell,
      text: () => `From ${from} on, ${houseName(line)} was typed ${text}.`,
    };
  }
}

/** Two givens with no other between them changed places. */
function* swaps(givens: readonly number[], line: Line, puzzle: Board): Generator<Slip> {
  for (const [index, other] of givens.slice(1).entries()) {
    const one = givens[index];
    const distance = line.cells.indexOf(other) - line.cells.indexOf(one);
    yield {
      kind: 'swapped-neighbours',
      chance: CHANCE.swappedNeighbours / distance,
      writes: [
        { cell: one, value: puzzle.cells[other] },
        { cell: other, value: puzzle.cells[one] },
      ],
      text: () => `The ${givensText([one, other], puzzle)} were swapped.`,
    };
  }
}

/** A run of the line's givens, or any two of them, all went one cell in the same direction. */
function* moves(givens: readonly number[], direction: Direction, puzzle: Board, fits: Fits): Generator<Slip> {
  const { cells, size } = puzzle;
  const offset = direction.rows * size + direction.columns;
  const canMove = (cell: number): boolean =>
    [Math.floor(cell / size) - direction.rows, (cell % size) - direction.columns].every(
      (index) => index >= 0 && index < size,
    ) && fits({ cell: cell - offset, value: cells[cell] });
  const movable = givens.filter(canMove);
  for (const [group, factor] of groupsAmong(movable, givens)) {
    if (group.some((cell) => cells[cell - offset] && !group.includes(cell - offset))) continue;
    yield {
      kind: 'moved-givens',
      chance: CHANCE.movedGiven * factor * FACTOR.furtherGiven ** (group.length - 1),
      writes: [
        ...group.map((cell) => ({ cell, value: 0 })),
        ...group.map((cell) => ({ cell: cell - offset, value: cells[cell] })),
      ],
      text: () =>
        `The ${givensText(group, puzzle)} ${group.length > 1 ? 'were' : 'was'} typed ${direction.text}.`,
    };
  }
}

function* groupsAmong(
  movable: number[],
  givens: readonly number[],
): Generator<[group: number[], factor: number]> {
  for (let first = 0; first < movable.length; first++) {
    for (let last = first; last < movable.length; last++) {
      const isRun = givens.indexOf(movable[last]) - givens.indexOf(movable[first]) === last - first;
      if (isRun) yield [movable.slice(first, last + 1), 1];
      if (!isRun || last > first + 1) yield [[movable[first], movable[last]], FACTOR.scattered];
    }
  }
}

/** `5 in r1c2 and 7 in r1c4`. */
function givensText(cells: readonly number[], puzzle: Board): string {
  return listed(
    cells.map((cell) => `${symbolOf(puzzle.cells[cell], puzzle)} in ${cellName(cell, puzzle.size)}`),
  );
}
