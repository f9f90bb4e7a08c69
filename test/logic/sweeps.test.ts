import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sweep } from '../../src/assist/public.js';
import { anyPuzzles, BOXES, INKALA, INKALA_SOLUTION } from '../support/puzzles.js';
import { boardOf, lineOf } from '../support/reference.js';

/** The definition of a sweep, word for word, with every candidate worked out afresh after each placement. */
function sweepByDefinition({ size, box, cells: givens }) {
  const cells = [...givens];
  const all = [...cells.keys()];
  const values = Array.from({ length: size }, (_, index) => index + 1);
  const housesBy = (indexOf) => values.map((_, index) => all.filter((cell) => indexOf(cell) === index));
  const houses = {
    box: housesBy(
      (cell) => Math.floor(cell / size / box.rows) * box.rows + Math.floor((cell % size) / box.columns),
    ),
    row: housesBy((cell) => Math.floor(cell / size)),
    column: housesBy((cell) => cell % size),
  };
  const everyHouse = Object.values(houses).flat();
  const peers = all.map((cell) =>
    everyHouse
      .filter((house) => house.includes(cell))
      .flat()
      .filter((peer) => peer !== cell),
  );
  const isSeen = (cell, value) => peers[cell].some((peer) => cells[peer] === value);
  const fits = (cell, value) => !cells[cell] && !isSeen(cell, value);
  const isBroken = () =>
    all.some((cell) =>
      cells[cell] ? isSeen(cell, cells[cell]) : !values.some((value) => fits(cell, value)),
    ) ||
    everyHouse.some((house) =>
      values.some((value) => !house.some((cell) => cells[cell] === value || fits(cell, value))),
    );

  const sweeps = [];
  let broken = isBroken();
  for (;;) {
    const placements = [];
    const placeIfAlone = (options, method) => {
      const fitting = options.filter(({ cell, value }) => fits(cell, value));
      if (broken || fitting.length !== 1) return;
      cells[fitting[0].cell] = fitting[0].value;
      placements.push({ ...fitting[0], method });
      broken = isBroken();
    };
    for (const cell of all)
      placeIfAlone(
        values.map((value) => ({ cell, value })),
        'naked-single',
      );
    for (const [kind, list] of Object.entries(houses)) {
      for (const house of list) {
        for (const here of house) {
          for (const value of values) {
            if (!fits(here, value)) continue;
            placeIfAlone(
              house.map((cell) => ({ cell, value })),
              `hidden-single-${kind}`,
            );
          }
        }
      }
    }
    if (placements.length === 0) break;
    sweeps.push({ placements });
  }
  return {
    status: broken ? 'contradiction' : cells.every(Boolean) ? 'solved' : 'stuck',
    sweeps,
    board: { size, box, cells },
  };
}

test('places what the definition places, in its order, and stops where it stops', () => {
  const statuses = new Set();
  const boxes = BOXES.filter(({ rows, columns }) => rows * columns <= 12);
  fc.assert(
    fc.property(anyPuzzles(boxes, { minPercent: 30, maxPercent: 60 }), (puzzle) => {
      const { contradiction, ...result } = sweep(puzzle);
      expect(result).toEqual(sweepByDefinition(puzzle));
      expect(contradiction !== undefined).toBe(result.status === 'contradiction');
      statuses.add(result.status);
    }),
  );
  expect(statuses.size).toBe(3);
});

test.each([
  [
    '1..1............',
    {
      kind: 'clash',
      value: 1,
      cells: [0, 3],
      house: { kind: 'row', index: 0 },
      text: 'The 1 is repeated in row 1, at r1c1 and r1c4.',
    },
  ],
  ['.12..3..4.......', { kind: 'no-candidate', cell: 0, text: 'No digit fits r1c1.' }],
  [
    '..231...........',
    {
      kind: 'no-place',
      value: 1,
      house: { kind: 'row', index: 0 },
      text: 'There is no place for 1 in row 1.',
    },
  ],
])('names the contradiction in %s', (puzzle, contradiction) => {
  expect(sweep(puzzle)).toEqual({
    status: 'contradiction',
    board: boardOf(puzzle),
    sweeps: [],
    contradiction,
  });
});

test("goes on from a player's entries", () => {
  expect(sweep(INKALA)).toMatchObject({ status: 'stuck', sweeps: [] });
  const givens = boardOf(INKALA);
  const entries = boardOf(INKALA_SOLUTION).cells.map((value, cell) =>
    cell < 45 && !givens.cells[cell] ? value : 0,
  );
  expect(lineOf(sweep({ givens, entries }).board)).toBe(INKALA_SOLUTION);
});
