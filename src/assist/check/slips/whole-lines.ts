// Slips that put whole rows or columns in the wrong place.
import { type Board, type Candidate, isVariant } from '../../../board/board.js';
import { bitOf } from '../../../board/value-masks.js';
import { CHANCE, FACTOR } from './chances.js';
import type { Line, Slip } from './slip.js';

/** `lines` are all the rows, or all the columns. */
export function* exchanges(lines: readonly Line[], puzzle: Board): Generator<Slip> {
  const canStandAt = boxTest(lines, puzzle);
  const mayExplain = (one: Line, other: Line): boolean =>
    isVariant(puzzle) ||
    (bandOf(one, puzzle) !== bandOf(other, puzzle) && canStandAt(one, other) && canStandAt(other, one));
  for (const one of lines) {
    for (const other of lines.slice(one.index + 1)) {
      if (!mayExplain(one, other)) continue;
      const chance =
        other.index === one.index + 1 ? CHANCE.exchangedNeighbourLines : CHANCE.exchangedDistantLines;
      yield {
        kind: 'exchanged-lines',
        chance: chance * (one.kind === 'row' ? 1 : FACTOR.alongColumn),
        writes: [...copy(one, other, puzzle), ...copy(other, one, puzzle)],
        text: () =>
          `${one.kind === 'row' ? 'Rows' : 'Columns'} ${one.index + 1} and ${other.index + 1} were exchanged.`,
      };
    }
  }
}

/** One of two equal rows took the place of another row, or pushed the rows below it down and the last one out. */
export function* repeats(rows: readonly Line[], puzzle: Board): Generator<Slip> {
  const contents = rows.map(({ cells }) => cells.map((cell) => puzzle.cells[cell]).join());
  const last = rows[rows.length - 1];
  for (const row of rows.filter(({ cells }) => cells.some((cell) => puzzle.cells[cell]))) {
    const original = rows.find(({ index }) => index !== row.index && contents[index] === contents[row.index]);
    if (!original) continue;
    const isSecond = original.index < row.index;
    yield {
      kind: 'repeated-row',
      chance: CHANCE.repeatedRow / (isSecond ? 1 : 2),
      writes: empty(row),
      text: () =>
        `Row ${original.index + 1} was typed twice, once in place of row ${row.index + 1}. Copy row ${row.index + 1} again.`,
    };
    if (!isSecond || row === last) continue;
    yield {
      kind: 'repeated-row',
      chance: CHANCE.repeatedRow,
      writes: [
        ...rows.slice(row.index + 1).flatMap((below) => copy(below, rows[below.index - 1], puzzle)),
        ...empty(last),
      ],
      text: () =>
        `Row ${original.index + 1} was typed twice, which pushed the later rows down. Copy row ${last.index + 1} again.`,
    };
  }
}

/** Tells whether a line's givens, in the place of a line of another band, would repeat no value in a box. */
function boxTest(lines: readonly Line[], puzzle: Board): (moved: Line, place: Line) => boolean {
  const boxLength = lines[0].kind === 'row' ? puzzle.box.columns : puzzle.box.rows;
  const inBoxes = lines.map(({ cells }) => {
    const masks = new Array<number>(puzzle.size / boxLength).fill(0);
    cells.forEach((cell, along) => {
      if (puzzle.cells[cell]) masks[Math.floor(along / boxLength)] |= bitOf(puzzle.cells[cell]);
    });
    return masks;
  });
  return (moved, place) =>
    lines.every(
      (line) =>
        line === place ||
        bandOf(line, puzzle) !== bandOf(place, puzzle) ||
        inBoxes[line.index].every((mask, box) => !(mask & inBoxes[moved.index][box])),
    );
}

/** Exchanging two rows of one band, or two columns of one stack, does not change the number of solutions. */
function bandOf({ kind, index }: Line, { box }: Board): number {
  return Math.floor(index / (kind === 'row' ? box.rows : box.columns));
}

function copy(from: Line, to: Line, puzzle: Board): Candidate[] {
  return to.cells.map((cell, along) => ({ cell, value: puzzle.cells[from.cells[along]] }));
}

function empty({ cells }: Line): Candidate[] {
  return cells.map((cell) => ({ cell, value: 0 }));
}
