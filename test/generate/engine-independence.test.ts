// A seed gives the same puzzle whichever engine checks uniqueness, and however slowly.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { generate } from '../../src/entries/generate.js';
import { webAssemblyEngines } from '../../src/solve/engines/webassembly.js';
import { lineOf } from '../support/reference.js';
import { forbidding } from '../support/searches.js';

const swap = vi.hoisted(() => ({ engine: undefined, questions: 0 }));

// Without SIMD a 9×9 is dug as any other size is, through the repeated solver.
vi.mock('../../src/engine/runtime/webassembly.js', async (original) => {
  const actual = await original();
  return { ...actual, supportsSimd: () => !swap.engine && actual.supportsSimd() };
});

vi.mock('../../src/solve/repeated-solver.js', async (original) => {
  const { RepeatedSolver } = await original();
  function countedEngine(board, forbidden) {
    swap.questions++;
    return swap.engine(board, forbidden);
  }
  return {
    RepeatedSolver: class extends RepeatedSolver {
      constructor(puzzle, timeSlice) {
        super(puzzle, timeSlice, swap.engine && countedEngine);
      }
    },
  };
});

afterEach(() => {
  vi.restoreAllMocks();
  Object.assign(swap, { engine: undefined, questions: 0 });
});

function linesOf(options) {
  return [0, 1, 2].map((index) => lineOf(generate({ ...options, seed: 1, index }).puzzle));
}

describe.each(['dlx', 'learning'])('with the engine %s', (name) => {
  test.each([
    { size: 4 },
    { box: { rows: 3, columns: 2 }, symmetry: 'mirror' },
    {},
    { size: 6, symmetry: 'rotational', minimal: true },
    { symmetry: 'full' },
    { size: 12, symmetry: 'quarter-turn' },
  ])('%j', (options) => {
    const usual = linesOf(options);
    swap.engine = name === 'dlx' ? forbidding(webAssemblyEngines.dlx) : webAssemblyEngines[name];
    expect(linesOf(options)).toEqual(usual);
    expect(swap.questions).toBeGreaterThan(0);
  });
});

test('with an engine that is slow, pauses at every step, and never shows its solutions', () => {
  const usual = lineOf(generate({ seed: 1 }).puzzle);
  swap.engine = (board, forbidden) => {
    const search = forbidding(webAssemblyEngines.dlx)(board, forbidden);
    return {
      get found() {
        return search.found;
      },
      advance: (_, target) => search.advance(1, target),
      solution: () => [],
      release: () => search.release(),
    };
  };
  let clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => clock++);
  expect(lineOf(generate({ seed: 1, timeoutMs: Infinity }).puzzle)).toBe(usual);
  expect(swap.questions).toBeGreaterThan(0);
});
