import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replayProof } from '../../bench/proof-checker.js';
import {
  assume,
  branches,
  check,
  formatTree,
  goBack,
  goOn,
  goTo,
  positionAt,
  prove,
  saveTree,
  scenesAt,
  startTree,
  sweep,
} from '../../src/assist/public.js';
import { filledBoard } from '../../src/board/board.js';
import { IMPOSSIBLE, trees, withValue } from '../support/assist.js';
import { INKALA } from '../support/puzzles.js';
import { boardOf } from '../support/reference.js';

test('whatever a person does, every status and fact holds, and the tree is plain data', () => {
  fc.assert(
    fc.property(trees, (tree) => {
      replayProof(saveTree(tree));
      expect(JSON.parse(JSON.stringify(tree))).toEqual(tree);
    }),
  );
});

test('going back restores the position exactly, whatever the assumption led to', () => {
  fc.assert(
    fc.property(trees, (tree) => {
      for (const option of branches(tree, { limit: 1 })[0]?.options ?? []) {
        const back = goBack(assume(tree, option));
        expect(back.current).toBe(tree.current);
        expect(positionAt(back)).toEqual(positionAt(tree));
      }
    }),
  );
});

test('branches are ordered by fewest options, then by most cells filled', () => {
  const list = branches(startTree(INKALA), { limit: Infinity });
  const ranks = list.map(({ options, settles }) => [
    options.length,
    -settles.reduce((one, other) => one * other),
  ]);
  expect(ranks).toEqual(ranks.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]));
  expect(ranks[0][0]).toBe(2);
  expect(new Set(list.map(({ options }) => options[0].choice)).size).toBe(4);
  expect(list.filter(({ options }) => options[0].choice === 'cell')).toHaveLength(60);
  expect(branches(startTree(INKALA))).toEqual(list.slice(0, 20));

  for (const { options, settles } of list) {
    const results = options.map(({ cell, value }) => sweep(withValue(boardOf(INKALA), cell, value)));
    const placed = results.map(({ status, board }) =>
      status === 'stuck' ? board.cells.filter(Boolean).length - 21 : 60,
    );
    expect(settles).toEqual(placed);
  }
});

test('when all options but one are refuted, that one becomes a fact', () => {
  let tree = assume(startTree(INKALA), { cell: 1, value: 2 });
  while (tree.nodes[tree.current].status === 'open') tree = assume(tree, branches(tree)[0].options[0]);
  const { parent, status, assumption } = tree.nodes[tree.current];
  expect(status).toBe('refuted');
  expect(tree.nodes[tree.current + 1]).toMatchObject({ parent, fact: assumption.choice });
  expect(() => assume(tree, { cell: 2, value: 1 })).toThrow(/which is refuted/);
  expect(branches(tree)).toEqual([]);

  const onward = goOn(tree);
  expect(onward.nodes[onward.current]).toMatchObject({ status: 'open', fact: expect.any(String) });
  expect(scenesAt(onward).at(-1).assumptions).not.toContainEqual({
    cell: assumption.cell,
    value: assumption.value,
  });
  expect(scenesAt(onward).at(-1).assumptions).toContainEqual({ cell: 1, value: 2 });
});

test('when every option is refuted, so is the parent', () => {
  const tree = assume(startTree(IMPOSSIBLE), { cell: 67, value: 1, choice: 'column' });
  expect(tree.nodes.map(({ status, fact }) => [status, fact])).toEqual([
    ['refuted', undefined],
    ['refuted', undefined],
    ['refuted', 'column'],
  ]);
  expect(goOn(tree).current).toBe(0);
  expect(formatTree(tree).split('\n')).toEqual([
    'There are no singles.',
    'In column 5, 1 is at r8c5 or r9c5.',
    '✗ Assume r8c5=1.',
    '│ Singles: r9c5=5. There is no place for 6 in column 5.',
    'So r9c5=1.',
    'Singles: r8c5=5. There is no place for 6 in column 5.',
  ]);
});

test('assuming the same again returns to its node', () => {
  const tree = assume(startTree(INKALA), { cell: 1, value: 2 });
  expect(assume(goBack(tree), { cell: 1, value: 2 })).toEqual(tree);
});

test('each scene adds one sweep to the one before', () => {
  fc.assert(
    fc.property(trees, (tree) => {
      const { parent, assumption, contradiction } = tree.nodes[tree.current];
      let board = filledBoard(parent === undefined ? tree.start : positionAt(tree, parent));
      if (assumption) board = withValue(board, assumption.cell, assumption.value);
      const scenes = scenesAt(tree);
      for (const scene of scenes) {
        for (const { cell, value } of scene.newest) board = withValue(board, cell, value);
        expect(filledBoard(scene)).toEqual(board);
        expect(scene.contradiction).toEqual(scene === scenes.at(-1) ? contradiction : undefined);
      }
    }),
  );
});

test("a tree does not change with the caller's board", () => {
  const board = boardOf(INKALA);
  const tree = startTree(board);
  board.cells.fill(0);
  expect(tree.start.givens).toEqual(boardOf(INKALA));
});

test.each([
  [(tree) => assume(tree, { cell: 1, value: 8 }), '8 is not a candidate of r1c2.'],
  [(tree) => assume(tree, { cell: 81, value: 1 }), 'cell must be a whole number from 0 to 80, not 81.'],
  [(tree) => assume(tree, { cell: 1, value: 34 }), 'value must be a whole number from 1 to 9, not 34.'],
  [
    (tree) => assume(tree, { cell: 1, value: 1, choice: 'band' }),
    'choice must be one of cell, box, row, column, not "band".',
  ],
  [(tree) => assume(tree, undefined), 'cell must be a whole number from 0 to 80, not undefined.'],
  [(tree) => goTo(tree, 1), 'node must be a whole number from 0 to 0, not 1.'],
  [
    (tree) => branches(JSON.parse(saveTree(tree))),
    'tree must be a tree from startTree or loadTree, not an object.',
  ],
  [
    (tree) => goBack({ ...tree, nodes: [null] }),
    'tree must be a tree from startTree or loadTree, not an object.',
  ],
  [(tree) => prove(tree, null), 'options must be an object, not null.'],
  [(tree) => check(tree.start, null), 'options must be an object, not null.'],
])('refuses a bad move: %#', (move, message) => {
  expect(() => move(startTree(INKALA))).toThrow(expect.objectContaining({ code: 'bad-option', message }));
});
