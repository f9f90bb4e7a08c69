import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assume, branches, loadTree, prove, saveTree, startTree, sweep } from '../../src/assist/public.js';
import { runs } from '../support/logic.js';
import { INKALA, INKALA_SOLUTION, properPuzzle, randoms, SMALL_BOXES } from '../support/puzzles.js';
import { boardOf } from '../support/reference.js';

const useMarks = true;

function marked(givens, marks) {
  return {
    givens,
    entries: givens.cells.map(() => 0),
    marks: givens.cells.map((_, cell) => marks[cell] ?? []),
  };
}

test('a sweep places the single that marks leave, but only when asked to use them', () => {
  const position = marked(boardOf(INKALA), { 1: [1] });
  expect(sweep(position).sweeps).toEqual([]);
  expect(sweep(position, { useMarks }).sweeps[0].placements[0]).toEqual({
    cell: 1,
    value: 1,
    method: 'naked-single',
  });
  expect(sweep(marked(boardOf(INKALA), { 1: [8] }), { useMarks }).contradiction.text).toBe(
    'No digit fits r1c2.',
  );
});

test('a tree never offers a struck candidate, and remembers that when saved', () => {
  const position = marked(boardOf(INKALA), { 1: [1, 2] });
  const tree = loadTree(saveTree(startTree(position, { useMarks })));
  const offered = branches(tree, { limit: 999 }).flatMap(({ options }) => options);
  expect(new Set(offered.filter(({ cell }) => cell === 1).map(({ value }) => value))).toEqual(
    new Set([1, 2]),
  );
  expect(() => assume(tree, { cell: 1, value: 4 })).toThrow(/4 is not a candidate of r1c2/);
  expect([tree, startTree(position)].map((each) => JSON.parse(saveTree(each)).version)).toEqual([2, 1]);
  expect(assume(loadTree(saveTree(startTree(position))), { cell: 1, value: 4 }).current).toBe(1);
  expect(prove(tree).solution).toEqual(boardOf(INKALA_SOLUTION));
});

test('a proof finds no solution once the true value is struck', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SMALL_BOXES), randoms, (box, random) => {
      const { puzzle, solution } = properPuzzle(box, random);
      const cell = puzzle.cells.indexOf(0);
      const others = solution.cells.slice(0, puzzle.size).filter((value) => value !== solution.cells[cell]);
      const { status, tree } = prove(marked(puzzle, { [cell]: others.sort((a, b) => a - b) }), { useMarks });
      expect([status, tree.nodes[0].status]).toEqual(['none', 'refuted']);
      expect(loadTree(saveTree(tree))).toEqual(tree);
    }),
    runs(0.2),
  );
});
