// Explanations are checked on a sample. `npm run bench -- logic` checks whole files.

import { explain, rate } from 'dancing-grid/assist';
import { expect, test } from 'vitest';
import { agreementOf, readRated } from '../../bench/agreement.js';
import { errorsOf, replayed } from '../support/logic.js';
import { boardOf, isSolutionOf } from '../support/reference.js';
import { sharedLines } from '../support/shared.js';

const RATED = sharedLines('puzzles/rated.txt').map(readRated);

test('ratings agree with the published ones that they were not tuned on', () => {
  const heldOut = RATED.filter(({ tunedOn }) => !tunedOn);
  const { sameLevel, near, correlation } = agreementOf(
    heldOut.map(({ puzzle }) => rate(puzzle).rating),
    heldOut.map(({ rating }) => rating),
  );
  expect(sameLevel).toBeGreaterThanOrEqual(0.97);
  expect(near).toBeGreaterThanOrEqual(0.9);
  expect(correlation).toBeGreaterThanOrEqual(0.97);
});

test.each([
  ['rated', RATED.map(({ puzzle }) => puzzle), 10],
  ['top1465', sharedLines('puzzles/top1465.txt'), 75],
  ['16-janko', sharedLines('puzzles/16-janko.txt'), 1],
  ['hardest-11plus', sharedLines('puzzles/hardest-11plus.txt'), 2000],
])('every step is true on %s', (_, lines, every) => {
  for (const line of lines.filter((_, index) => index % every === 0)) {
    const puzzle = boardOf(line);
    const { steps } = explain(puzzle);
    const cells = replayed(puzzle, steps);
    expect(isSolutionOf(puzzle, { ...puzzle, cells })).toBe(true);
    expect(steps.flatMap((step) => errorsOf(step, cells))).toEqual([]);
  }
});
