import { explain, rate, techniques } from 'dancing-grid/assist';
import { expect, test } from 'vitest';
import { permute } from '../../src/board/permute.js';
import { Random } from '../../src/core/random.js';
import { runToEnd } from '../../src/core/task.js';
import { levelOf, needOf, rateUpTo } from '../../src/logic/rating.js';
import { chainRating, nodeLimit } from '../../src/logic/techniques/finding.js';
import { VARIED_PUZZLES } from '../support/logic.js';
import { INKALA, INKALA_SOLUTION } from '../support/puzzles.js';
import { boardOf, referenceSolutions } from '../support/reference.js';

const proper = (line) => ({ puzzle: boardOf(line), solution: referenceSolutions(boardOf(line), 1)[0] });

test('levels start at 1.5, 2.5 and 5.0', () => {
  expect([1.2, 1.5, 2.3, 2.5, 4.7, 5].map(levelOf).join()).toBe('easy,medium,medium,hard,hard,diabolical');
});

test('a chain gains a tenth as its nodes, less two, pass 4, 6, 8, 12, 16 and 24', () => {
  const nodes = [6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27];
  expect(nodes.map((count) => chainRating(7, count))).toEqual([
    7, 7.1, 7.1, 7.2, 7.2, 7.3, 7.3, 7.4, 7.4, 7.5, 7.5, 7.6,
  ]);
  expect([6.9, 7, 7.1, 7.3].map((ceiling) => nodeLimit(7, ceiling))).toEqual([0, 6, 8, 14]);
});

test('the ends of the scale', () => {
  expect(rate(INKALA_SOLUTION)).toEqual({ status: 'unique', rating: 0, level: 'easy' });
  expect(rate(`.${INKALA_SOLUTION.slice(1)}`)).toMatchObject({ rating: 1, technique: 'full-house' });
  const hardest = rate(INKALA);
  expect(hardest).toMatchObject({ level: 'diabolical', technique: 'contradiction' });
  expect(hardest.rating).toBeGreaterThan(10);
});

test('a puzzle without one solution, or without time, has no rating', () => {
  expect(rate('.....1..1.43.31.')).toEqual({ status: 'multiple' });
  expect(rate('11..............')).toEqual({ status: 'none' });
  expect(rate(INKALA, { timeoutMs: 5 })).toEqual({ status: 'gave-up' });
});

test.each(VARIED_PUZZLES.slice(1, 6))(
  '%s is rated by a technique on the scale, and the same when permuted',
  (line) => {
    const { rating, technique } = rate(line);
    expect(techniques().find(({ name }) => name === technique).rating).toBeLessThanOrEqual(rating);
    expect(rate(permute(boardOf(line), new Random(1))).rating).toBe(rating);
  },
);

test.each(VARIED_PUZZLES.slice(1, 6))(
  '%s has its rating under a ceiling just high enough, and none under a lower one',
  (line) => {
    const { status, ...rated } = rate(line);
    expect(runToEnd(rateUpTo(proper(line), rated.rating))).toEqual(rated);
    expect(runToEnd(rateUpTo(proper(line), rated.rating - 0.05))).toBeUndefined();
  },
);

test('a technique is needed if the explanation uses it before anything harder', () => {
  const line = VARIED_PUZZLES[3];
  const used = explain(line).steps.map(({ technique }) => technique);
  const hardest = techniques().findLast(({ name }) => used.includes(name)).name;
  const needs = [used[0], hardest, 'jellyfish'].map((name) => runToEnd(needOf(proper(line), name)));
  expect(needs).toEqual(['needed', 'hardest', 'unused']);
});
