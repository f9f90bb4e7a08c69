import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runToEnd } from '../../src/core/task.js';
import { STATUSES, solveBytes } from '../../src/entries/bytes.js';
import { solveAll } from '../../src/entries/main.js';
import { solveBytesTask } from '../../src/solve/bytes.js';
import { learningEngine } from '../../src/solve/engines/any-size.js';
import { nineByNineEngines } from '../../src/solve/engines/nine-by-nine.js';
import { anyPuzzles, INKALA, INKALA_SOLUTION, NINE, NORVIG_IMPOSSIBLE } from '../support/puzzles.js';
import { boardOf, isSolutionOf, lineOf, referenceSolutions } from '../support/reference.js';

const NO_SOLUTION = '.'.repeat(81);
const EASY = `.${INKALA_SOLUTION.slice(1)}`;
const bytesOf = (text) => new TextEncoder().encode(text);

function read({ statuses, solutions }) {
  const lines = new TextDecoder().decode(solutions).split('\n');
  expect(lines.pop()).toBe('');
  expect(lines).toHaveLength(statuses.length);
  return lines.map((line, index) => ({
    status: STATUSES[statuses[index]],
    solution: line === NO_SOLUTION ? undefined : line,
  }));
}

test('agrees with the reference and with solveAll, however the file was saved', () => {
  const ends = fc.constantFrom('\n', '\n', '\r\n', '\r', '\n\n', ' \t\n', ' # note\r\n', '\n#\n  ');
  const lines = fc.array(fc.tuple(anyPuzzles([NINE]).map(lineOf), ends), { maxLength: 6 });
  fc.assert(
    fc.property(
      lines,
      fc.constantFrom('', '\ufeff'),
      fc.boolean(),
      fc.boolean(),
      (pairs, mark, cut, first) => {
        const text = mark + pairs.flat().join('');
        const results = read(solveBytes(bytesOf(cut ? text.trimEnd() : text), { first }));
        const puzzles = pairs.map(([line]) => line);
        expect(results).toEqual(solveAll(puzzles, { first }));
        for (const [index, { status, solution }] of results.entries()) {
          const puzzle = boardOf(puzzles[index]);
          const found = referenceSolutions(puzzle, 2).length;
          expect(status).toBe(first && found ? 'solved' : ['none', 'unique', 'multiple'][found]);
          expect(solution !== undefined && isSolutionOf(puzzle, boardOf(solution))).toBe(found > 0);
        }
      },
    ),
    { numRuns: 60 },
  );
});

test.each(['\n', '\r\n'])('keeps the order in a long file with sparse grids, ended by %j', (end) => {
  const lines = new Array(5000).fill(EASY);
  lines[511] = lines[2047] = lines[4999] = NORVIG_IMPOSSIBLE;
  const expected = lines.map((line) =>
    line === EASY ? { status: 'unique', solution: INKALA_SOLUTION } : { status: 'none' },
  );
  expect(read(solveBytes(bytesOf(lines.join(end))))).toEqual(expected);
});

test('applies the time limit to each puzzle', () => {
  expect(read(solveBytes(bytesOf(`${NORVIG_IMPOSSIBLE}\n${INKALA}\n`), { timeoutMs: 0 }))).toEqual([
    { status: 'gave-up' },
    { status: 'unique', solution: INKALA_SOLUTION },
  ]);
});

test('works on an engine that has no batch call, as where SIMD is missing', () => {
  const text = bytesOf(`${INKALA}\n${NORVIG_IMPOSSIBLE}\n${EASY}\n`);
  expect(runToEnd(solveBytesTask({ auto: learningEngine }, text))).toEqual(solveBytes(text));
});

test('reports progress that only grows', () => {
  const reports = [...solveBytesTask(nineByNineEngines, bytesOf(`${EASY}\n`.repeat(5000)))];
  const counts = reports.map(({ found }) => found);
  expect(new Set(counts).size).toBeGreaterThan(2);
  expect(counts).toEqual(counts.toSorted((a, b) => a - b));
});

describe('refuses', () => {
  test.each([
    [INKALA.slice(1), /^Line 4: found 80 cells/],
    [`${INKALA}.`, /^Line 4: found 82 cells/],
    [`${INKALA},${INKALA_SOLUTION}`, /^Line 4: found "," in column 82/],
    [`${INKALA} ${INKALA}`, /^Line 4: found " " in column 82/],
    [`8x${INKALA.slice(2)}`, /^Line 4: found "x" in column 2/],
    [`８${INKALA.slice(3)}`, /^Line 4: found "８" in column 1/],
  ])('the line %s', (line, message) => {
    const text = bytesOf(`# Puzzles\r\n${INKALA}\r\n\r\n${line}\n${INKALA}\n`);
    expect(() => solveBytes(text)).toThrow(
      expect.objectContaining({ code: 'bad-puzzle', line: 4, message: expect.stringMatching(message) }),
    );
  });

  test('UTF-16, text in place of bytes, and a bad time limit', () => {
    expect(() => solveBytes(Buffer.from(`\ufeff${INKALA}`, 'utf16le'))).toThrow(/Line 1.*ASCII/);
    expect(() => solveBytes(INKALA)).toThrow(/bytes must be a Uint8Array/);
    expect(() => solveBytes(bytesOf(INKALA), { timeoutMs: -1 })).toThrow(/timeoutMs/);
  });
});
