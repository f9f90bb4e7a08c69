// People keep seeds, so what a seed gives must never change. Only a corrected rating may alter the rows with a level.
import { createHash } from 'node:crypto';
import { generate } from 'dancing-grid/generate';
import { expect, test } from 'vitest';
import { lineOf } from '../support/reference.js';

test('the first puzzle of seed 1', () => {
  expect(lineOf(generate({ seed: 1 }).puzzle)).toBe(
    '..3...1...5..4....2..8......3.15...4.7..2.5...4............29.8...9.37...285...6.',
  );
});

test.each([
  [{ size: 4 }, '03690ecc93b4'],
  [{ box: { rows: 3, columns: 2 }, symmetry: 'mirror' }, '6724b21dd426'],
  [{}, 'af30f3a2049f'],
  [{ size: 6, symmetry: 'rotational', minimal: true }, '0ff171b2c92a'],
  [{ symmetry: 'full' }, '9856abb1c46d'],
  [{ size: 12, symmetry: 'quarter-turn' }, '50eb58dab020'],
  [{ size: 16 }, 'a166de46d526'],
  [{ size: 25, symmetry: 'full' }, '643f766f3365'],
  [{ level: 'easy' }, 'cfb46281dd7b'],
  [{ level: 'medium' }, 'c0be8b78c678'],
  [{ level: 'hard' }, '37757499bdd4'],
  [{ level: 'diabolical' }, '96c083615663'],
  [{ level: 'hard', size: 16, symmetry: 'rotational' }, '777f1173c1b4'],
])('the first three puzzles of seed 1 with %j', (options, digest) => {
  const lines = [0, 1, 2].map((index) => lineOf(generate({ ...options, seed: 1, index }).puzzle));
  expect(createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 12)).toBe(digest);
});

test.each([
  [{ variant: 'killer' }, '1d415716b83a'],
  [{ variant: 'jigsaw' }, 'c305b2d0cf69'],
  [{ variant: 'diagonal' }, '30fe63049281'],
  [{ variant: 'windoku' }, '31044738790f'],
  [{ variant: 'anti-knight' }, '9cd7b3200391'],
  [{ variant: 'thermo' }, '6c9e5c109104'],
  [{ variant: 'kropki' }, '5dc089e783a6'],
  [{ rules: [{ kind: 'anti-king' }] }, '03399b5cd275'],
  [{ minGivens: 36 }, '2ad9c00e94b4'],
  [{ pattern: 'x..x.x....x.x..x' }, 'face24277b91'],
])('the givens, regions and rules of seed 1 with %j', (options, digest) => {
  const { cells, regions, rules } = generate({ ...options, seed: 1 }).puzzle;
  expect(
    createHash('sha256')
      .update(JSON.stringify([cells, regions, rules]))
      .digest('hex')
      .slice(0, 12),
  ).toBe(digest);
});
