import { describe, expect, test } from 'vitest';
import * as main from '../../src/entries/main.js';
import * as pure from '../../src/entries/pure.js';
import { INKALA, INKALA_SOLUTION } from '../support/puzzles.js';
import { boardOf, isSolutionOf, lineOf } from '../support/reference.js';

const EMPTY = '.'.repeat(81);
const badOption = expect.objectContaining({ name: 'DancingGridError', code: 'bad-option' });

test('both entries export the same names', () => {
  expect(Object.keys(pure).sort()).toEqual(Object.keys(main).sort());
});

describe.each(Object.entries({ main, pure }))('%s', (_, { solve, count, solutions }) => {
  test('solves, and checks uniqueness unless told not to', () => {
    expect(solve(INKALA)).toEqual({ status: 'unique', solution: boardOf(INKALA_SOLUTION) });
    expect(solve(INKALA, { first: true })).toEqual({ status: 'solved', solution: boardOf(INKALA_SOLUTION) });
    expect(solve(INKALA_SOLUTION).status).toBe('unique');
  });

  test('gives two solutions when there are several', () => {
    const { status, solution, another } = solve(EMPTY);
    expect(status).toBe('multiple');
    expect([solution, another].map((board) => isSolutionOf(boardOf(EMPTY), board))).toEqual([true, true]);
    expect(lineOf(solution)).not.toBe(lineOf(another));
  });

  test('leaves its input alone, and returns plain data', () => {
    const board = boardOf(INKALA);
    const result = solve(Object.freeze({ ...board, cells: Object.freeze(board.cells) }));
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
  });

  test('gives up at the time limit', () => {
    expect(solve(INKALA, { engine: 'backtrack', timeoutMs: 0 }).status).toBe('gave-up');
    expect(count(EMPTY, { limit: Infinity, timeoutMs: 0 }).complete).toBe(false);
    expect([...solutions(EMPTY, { timeoutMs: 0 })].length).toBeLessThan(2);
  });

  test('stops at the limit', () => {
    expect(count(EMPTY, { limit: 1000 })).toMatchObject({ count: 1000, complete: false });
    expect(count(EMPTY, { limit: 0 })).toMatchObject({ count: 0, complete: false });
    expect(count(INKALA, { limit: 2 })).toMatchObject({ count: 1, complete: true });
    expect([...solutions(EMPTY, { limit: 3 })]).toHaveLength(3);
  });

  test('ends an iterator with the count', () => {
    const iterator = solutions(INKALA);
    expect(lineOf(iterator.next().value)).toBe(INKALA_SOLUTION);
    expect(iterator.next()).toEqual({ done: true, value: { count: 1, complete: true } });
  });

  test('goes on after hundreds of iterators were dropped', () => {
    for (let dropped = 0; dropped < 300; dropped++) solutions('.'.repeat(dropped % 2 ? 16 : 81)).next();
    expect(lineOf(solve(INKALA).solution)).toBe(INKALA_SOLUTION);
  });

  test.each([
    { engine: 'fast' },
    { engine: 'toString' },
    { timeoutMs: -1 },
    { timeoutMs: '5' },
    { timeoutMs: NaN },
    null,
    7,
  ])('refuses the options %j at the call', (options) => {
    for (const call of [solve, count, solutions]) expect(() => call(INKALA, options)).toThrow(badOption);
  });

  test.each([-1, 1.5, '3', NaN])('refuses the limit %j', (limit) => {
    expect(() => count(INKALA, { limit })).toThrow(badOption);
  });
});

test('a careless count ends at a million', () => {
  expect(main.count(EMPTY)).toMatchObject({ count: 1_000_000, complete: false });
});
