import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replayProof } from '../../bench/proof-checker.js';
import { formatTree, positionAt, prove, saveTree, startTree } from '../../src/assist/public.js';
import { filledBoard } from '../../src/board/board.js';
import { Random } from '../../src/core/random.js';
import { IMPOSSIBLE, trees, wander } from '../support/assist.js';
import { INKALA, INKALA_SOLUTION } from '../support/puzzles.js';
import { boardOf, isSolutionOf, lineOf, referenceSolutions } from '../support/reference.js';

const inkala = prove(INKALA);

test("proves Inkala's puzzle, and ends on its solution", () => {
  expect(lineOf(inkala.solution)).toBe(INKALA_SOLUTION);
  expect(filledBoard(positionAt(inkala.tree))).toEqual(inkala.solution);
  expect(replayProof(saveTree(inkala.tree))).toEqual({
    exhaustive: true,
    solutions: [inkala.solution.cells],
  });
});

test('the checker rejects a proof with a gap', () => {
  const saved = JSON.parse(saveTree(inkala.tree));
  saved.nodes.find((node) => node.status === 'refuted').parent = -1;
  expect(() => replayProof(JSON.stringify(saved))).toThrow(/not the only option left/);
});

function expectToFinish(tree) {
  const { givens } = tree.start;
  const expected = referenceSolutions(givens, 2);
  const result = prove(tree);
  expect(result.status).toBe(['none', 'unique', 'multiple'][expected.length]);
  const assumptionsOf = ({ nodes }) => nodes.slice(0, tree.nodes.length).map((node) => node.assumption);
  expect(assumptionsOf(result.tree)).toEqual(assumptionsOf(tree));

  const { solutions, exhaustive } = replayProof(saveTree(result.tree));
  expect(solutions.every((cells) => isSolutionOf(givens, { cells }))).toBe(true);
  expect(Math.min(new Set(solutions.map(String)).size, 2)).toBe(expected.length);
  if (expected.length < 2) expect(exhaustive).toBe(true);
  if (expected.length > 0) expect(result.tree.nodes[result.tree.current].status).toBe('solved');
}

test("finishes a person's tree and keeps their work, with any number of solutions", () => {
  fc.assert(
    fc.property(
      trees.filter((tree) => lineOf(tree.start.givens) !== INKALA),
      expectToFinish,
    ),
  );
  expectToFinish(wander(INKALA, new Random(1), 40));
});

test('adds nothing to a finished proof', () => {
  expect(prove(inkala.tree)).toEqual(inkala);
});

test("refutes Norvig's impossible grid in one assumption", () => {
  expect(prove(IMPOSSIBLE)).toMatchObject({ status: 'none', tree: { nodes: { length: 3 } } });
});

test('reaches two solutions of an empty 16×16', () => {
  const { status, tree } = prove('.'.repeat(256));
  expect(status).toBe('multiple');
  expect(tree.nodes.filter((node) => node.status === 'solved')).toHaveLength(2);
});

test('gives up at the time limit, and leaves the tree as it was', () => {
  const tree = startTree(INKALA);
  expect(prove(tree, { timeoutMs: 0 })).toEqual({ status: 'gave-up', tree });
});

test('a reader who follows the printed proof finds that each line is true', () => {
  const cellOf = (name) => (Number(name[1]) - 1) * 9 + Number(name[3]) - 1;
  const all = [...Array(81).keys()];
  const indexesOf = (cell) => ({
    row: Math.floor(cell / 9),
    column: cell % 9,
    box: Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
  });
  const house = (kind, index) => all.filter((cell) => indexesOf(cell)[kind] === index);
  const housesOf = all.map((cell) =>
    Object.entries(indexesOf(cell)).map(([kind, index]) => house(kind, index)),
  );
  const fits = (cells, cell, value) =>
    !cells[cell] && housesOf[cell].flat().every((peer) => cells[peer] !== value);
  const digitsOf = (cells, cell) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((value) => fits(cells, cell, value));
  const placesIn = (cells, group, value) => group.filter((cell) => fits(cells, cell, value));

  const grids = [boardOf(INKALA).cells];
  let failures = 0;
  const paragraphs = formatTree(inkala.tree)
    .replace(/(?<!\.)\n[│ ]*/g, ' ')
    .split('\n');
  for (const paragraph of paragraphs) {
    const depth = paragraph.split('│').length - 1;
    if (paragraph.includes('Assume')) grids[depth + 1] = [...grids[depth]];
    const cells = grids[paragraph.includes('Assume') ? depth + 1 : depth];
    for (const [, name, digit] of paragraph.matchAll(/(r\dc\d)=(\d)/g)) {
      const [cell, value] = [cellOf(name), Number(digit)];
      const ways = [digitsOf(cells, cell), ...housesOf[cell].map((group) => placesIn(cells, group, value))];
      expect(fits(cells, cell, value)).toBe(true);
      if (paragraph.includes('Singles')) expect(ways.map((way) => way.length)).toContain(1);
      cells[cell] = value;
    }
    const [, emptyCell] = paragraph.match(/No digit fits (\w+)/) ?? [];
    const [, value, kind, number] = paragraph.match(/no place for (\d) in (\w+) (\d)/) ?? [];
    if (emptyCell) expect(digitsOf(cells, cellOf(emptyCell))).toEqual([]);
    if (value) expect(placesIn(cells, house(kind, number - 1), Number(value))).toEqual([]);
    if (emptyCell || value) failures++;
  }
  expect(failures).toBe(inkala.tree.nodes.filter((node) => node.contradiction).length);
});
