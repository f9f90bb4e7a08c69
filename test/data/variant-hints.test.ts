// Each explanation has a short time limit, to keep the tests quick. `npm run bench -- variant-hints` checks whole ones.
import { explain, parsePosition } from 'dancing-grid/assist';
import { expect, test } from 'vitest';
import { errorsOf, replayed } from '../support/logic.js';
import { sharedLines } from '../support/shared.js';
import { valuesOfLine } from '../support/variant-checker.js';

const UNIQUE = sharedLines('variants/published.jsonl')
  .map((line) => JSON.parse(line))
  .filter(({ status }) => status === 'unique');

test('every step on the published variants agrees with the published solution', () => {
  let checked = 0;
  for (const { name, puzzle, solution } of UNIQUE) {
    const { status, steps } = explain(puzzle, { timeoutMs: 250 });
    expect(
      steps.flatMap((step) => errorsOf(step, valuesOfLine(solution))),
      name,
    ).toEqual([]);
    if (status !== 'gave-up')
      expect(replayed(parsePosition(puzzle).givens, steps), name).toEqual(valuesOfLine(solution));
    checked += steps.length;
  }
  expect(checked).toBeGreaterThan(1000);
});
