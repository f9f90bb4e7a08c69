import { describe, expect, test } from 'vitest';
import { parseAll } from '../../src/text/parse.js';
import { lineOf } from '../support/reference.js';
import { A, B, gridOf, outcomes, rowsOf } from './samples.js';

function expectRead(text, line) {
  expect(parseAll(text).map(lineOf)).toEqual([line]);
  expect(outcomes(text)).toEqual([line]);
}

describe.each(['', 'NaN', '0'])('a sheet with "%s" for a blank', (blank) => {
  // The last row of B is empty.
  test.each([A, B])('may have NaN for its first label: %s', (line) => {
    expectRead(`NaN,1,2,3,4,5,6,7,8\n${gridOf(line, ',', blank)}\n`, line);
    const numbered = rowsOf(line, ',', blank).map((row, at) => `${at + 1},${row}`);
    expectRead(`NaN,1,2,3,4,5,6,7,8,9\n${numbered.join('\n')}\n`, line);
  });
});

test('NaN,1,…,8 is a row if the grid needs it', () => {
  const line = `.12345678${B.slice(9)}`;
  expectRead(gridOf(line, ',', 'NaN'), line);
});
