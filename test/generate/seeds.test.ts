// People keep seeds, so what a seed gives must never change. Only a corrected rating may alter the last table.
import { createHash } from 'node:crypto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { generate } from '../../src/entries/generate.js';
import { webAssemblyEngines } from '../../src/solve/webassembly-engines.js';
import { lineOf } from '../support/reference.js';

const swap = vi.hoisted(() => ({ engine: undefined, questions: 0 }));

// Without SIMD a 9×9 is dug as any other size is, by asking the inquiry.
vi.mock('../../src/engine/webassembly.js', async (original) => {
  const actual = await original();
  return { ...actual, supportsSimd: () => !swap.engine && actual.supportsSimd() };
});

vi.mock('../../src/solve/inquiry.js', async (original) => {
  const actual = await original();
  function ask(board, forbidden) {
    swap.questions++;
    return swap.engine(board, forbidden);
  }
  return {
    ...actual,
    openInquiry: (puzzle) => (swap.engine ? { ask, release() {} } : actual.openInquiry(puzzle)),
  };
});

afterEach(() => {
  vi.restoreAllMocks();
  Object.assign(swap, { engine: undefined, questions: 0 });
});

/** Stands for the first three puzzles of seed 1. */
function digestOf(options) {
  const lines = [0, 1, 2].map((index) => lineOf(generate({ ...options, seed: 1, index }).puzzle));
  return createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 12);
}

const SEARCHED = [
  [{ size: 4 }, '03690ecc93b4'],
  [{ box: { rows: 3, columns: 2 }, symmetry: 'mirror' }, '6724b21dd426'],
  [{}, 'af30f3a2049f'],
  [{ size: 6, symmetry: 'rotational', minimal: true }, '0ff171b2c92a'],
  [{ symmetry: 'full' }, '9856abb1c46d'],
  [{ size: 12, symmetry: 'quarter-turn' }, '50eb58dab020'],
];

const FIRST = '..3...1...5..4....2..8......3.15...4.7..2.5...4............29.8...9.37...285...6.';

test('the first puzzle of seed 1', () => {
  expect(lineOf(generate({ seed: 1 }).puzzle)).toBe(FIRST);
});

test.each([...SEARCHED, [{ size: 16 }, 'a166de46d526'], [{ size: 25, symmetry: 'full' }, '643f766f3365']])(
  '%j',
  (options, digest) => {
    expect(digestOf(options)).toBe(digest);
  },
);

describe.each(['dlx', 'learning'])('with the engine %s', (name) => {
  test.each(SEARCHED)('%j', (options, digest) => {
    swap.engine = webAssemblyEngines[name];
    expect(digestOf(options)).toBe(digest);
    expect(swap.questions).toBeGreaterThan(0);
  });
});

test('with an engine that is slow, pauses at every step, and never shows its solutions', () => {
  swap.engine = (board, forbidden) => {
    const search = webAssemblyEngines.dlx(board, forbidden);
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
  expect(lineOf(generate({ seed: 1, timeoutMs: Infinity }).puzzle)).toBe(FIRST);
  expect(swap.questions).toBeGreaterThan(0);
});

test.each([
  [{ level: 'easy' }, 'cfb46281dd7b'],
  [{ level: 'medium' }, 'c0be8b78c678'],
  [{ level: 'hard' }, '37757499bdd4'],
  [{ level: 'diabolical' }, '96c083615663'],
  [{ level: 'hard', size: 16, symmetry: 'rotational' }, '777f1173c1b4'],
])('%j', (options, digest) => {
  expect(digestOf(options)).toBe(digest);
});
