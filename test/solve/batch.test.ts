import fc from 'fast-check';
import { expect, test } from 'vitest';
import { format, solve, solveAll } from '../../src/entries/main.js';
import * as pure from '../../src/entries/pure.js';
import { solveAllTask } from '../../src/solve/batch.js';
import { webAssemblyEngines } from '../../src/solve/engines/webassembly.js';
import { anyPuzzles, INKALA, INKALA_SOLUTION, NINE, NORVIG_IMPOSSIBLE } from '../support/puzzles.js';
import { boardOf, isSolutionOf, lineOf, referenceSolutions } from '../support/reference.js';

const UNIQUE = { status: 'unique', solution: INKALA_SOLUTION };
const lists = fc.array(anyPuzzles([NINE]).map(lineOf), { maxLength: 6 });

test('gives each line the status and a solution that the reference allows', () => {
  fc.assert(
    fc.property(lists, fc.constantFrom('\n', '\r\n', '\r', '\n\n'), fc.boolean(), (lines, end, first) => {
      const results = solveAll(lines, { first });
      expect(results).toHaveLength(lines.length);
      for (const [index, { status, solution }] of results.entries()) {
        const puzzle = boardOf(lines[index]);
        const found = referenceSolutions(puzzle, 2).length;
        expect(status).toBe(first && found ? 'solved' : ['none', 'unique', 'multiple'][found]);
        expect(solution !== undefined && isSolutionOf(puzzle, boardOf(solution))).toBe(found > 0);
      }
      expect(solveAll(lines.join(end), { first })).toEqual(results);
      expect(
        solveAll(
          lines.map((line) => boardOf(line)),
          { first },
        ),
      ).toEqual(results);
      expect(pure.solveAll(lines, { first }).map(({ status }) => status)).toEqual(
        results.map(({ status }) => status),
      );
    }),
    { numRuns: 50 },
  );
});

test('solve gives the same for a plain line with and without options', () => {
  fc.assert(
    fc.property(anyPuzzles([NINE]).map(lineOf), (line) => {
      expect(solve(line)).toStrictEqual(solve(line, {}));
    }),
    {
      examples: [
        [NORVIG_IMPOSSIBLE],
        [`８${INKALA.slice(1)}`],
        [format(boardOf(INKALA), 'line', { symbols: 'A-P' })],
      ],
    },
  );
});

test('keeps the order across chunks, long searches and other layouts', () => {
  const easy = `.${INKALA_SOLUTION.slice(1)}`;
  const lines = new Array(1500).fill(easy);
  lines[511] = lines[700] = NORVIG_IMPOSSIBLE;
  lines[1200] = format(boardOf(INKALA), 'grid');
  const expected = lines.map((line) => (line === NORVIG_IMPOSSIBLE ? { status: 'none' } : UNIQUE));
  expect(solveAll(lines)).toEqual(expected);
  expect(solveAll(`${lines.join('\n')}\n# The end\n`)).toEqual(expected);
});

test('answers in the symbols that a puzzle came in', () => {
  const letters = format(boardOf(INKALA), 'line', { symbols: 'A-P' });
  expect(solveAll([INKALA, letters, INKALA])).toEqual([
    UNIQUE,
    { status: 'unique', solution: format(solve(letters).solution, 'line') },
    UNIQUE,
  ]);
});

test('applies the time limit to each puzzle', () => {
  expect(solveAll([NORVIG_IMPOSSIBLE, INKALA], { timeoutMs: 0 })).toEqual([{ status: 'gave-up' }, UNIQUE]);
});

test('names the damaged puzzle', () => {
  expect(() => solveAll([INKALA, INKALA.slice(1)])).toThrow(/Puzzle 2 of the list.*80/);
  expect(() => solveAll(`${INKALA}\n${INKALA}\n${INKALA.slice(1)}`)).toThrow(
    expect.objectContaining({ line: 3 }),
  );
  expect(() => solveAll(undefined)).toThrow(/puzzles must be/);
  expect(() => solveAll([INKALA], { engine: 'fast' })).toThrow(/engine must be/);
});

test('reports progress that only grows', () => {
  const reports = [...solveAllTask(webAssemblyEngines, [...new Array(300).fill(INKALA), NORVIG_IMPOSSIBLE])];
  const counts = reports.map(({ found }) => found);
  expect(new Set(counts).size).toBeGreaterThan(2);
  expect(counts).toEqual(counts.toSorted((a, b) => a - b));
});
