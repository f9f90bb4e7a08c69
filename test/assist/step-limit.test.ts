import { expect, test } from 'vitest';
import { StepLimit } from '../../src/assist/check/step-limit.js';
import { runToEnd } from '../../src/core/task.js';
import { TimeSlice } from '../../src/core/time-slice.js';
import { learningEngine } from '../../src/solve/engines/any-size.js';
import { RepeatedSolver } from '../../src/solve/repeated-solver.js';
import { boardOf } from '../support/reference.js';

/** Counts the solutions of an empty grid, and gives the count if the limit let it finish. */
function countWithin(steps, cells) {
  const board = boardOf('.'.repeat(cells));
  const limit = new StepLimit(steps);
  const solver = new RepeatedSolver(board, new TimeSlice(), limit.counting(learningEngine));
  const counts = [];
  function* count() {
    counts.push(yield* solver.count(board, Infinity));
  }
  runToEnd(limit.run(count()));
  return [counts, limit.isReached];
}

test('a step limit ends a search that would never end, and leaves a short one alone', () => {
  expect(countWithin(2e6, 256)).toEqual([[], true]);
  expect(countWithin(2e6, 16)).toEqual([[288], false]);
});
