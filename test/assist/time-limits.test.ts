// The clock here moves on by a millisecond each time it is read, so these tests count work and not time.
import { afterEach, expect, test, vi } from 'vitest';
import { prove, startTree } from '../../src/assist/public.js';
import { INKALA } from '../support/puzzles.js';

afterEach(() => vi.restoreAllMocks());

function withCountedClock(call) {
  let readings = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => readings++);
  const result = call();
  clock.mockRestore();
  return { result, readings };
}

test('prove stops at its limit on a grid with many solutions', () => {
  const tree = startTree({ size: 16, box: { rows: 4, columns: 4 }, cells: new Array(256).fill(0) });
  const whole = withCountedClock(() => prove(tree, { timeoutMs: 1e9 }));
  expect(whole.result.status).toBe('multiple');
  const timeoutMs = whole.readings - 200;
  const { result, readings } = withCountedClock(() => prove(tree, { timeoutMs }));
  expect(result).toEqual({ status: 'gave-up', tree });
  expect(readings).toBeLessThan(timeoutMs + 10);
});

test('prove gives a longer proof if it has no time to shorten one, and keeps its limit', () => {
  const whole = withCountedClock(() => prove(INKALA, { timeoutMs: 1e9 }));
  const timeoutMs = Math.floor(whole.readings / 4);
  const { result, readings } = withCountedClock(() => prove(INKALA, { timeoutMs }));
  expect(result.status).toBe('unique');
  expect(result.tree.nodes.length).toBeGreaterThanOrEqual(whole.result.tree.nodes.length);
  expect(readings).toBeLessThanOrEqual(timeoutMs);
});
