// HoDoKu's regression library. The table in docs/techniques.md says which techniques answer for each of its
// codes and how many positions they cover, and this test holds the table to that.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { apply } from '../../src/logic/next-step.js';
import { allFindings, errorsOf, gridWith } from '../support/logic.js';
import { boardOf, referenceSolutions } from '../support/reference.js';
import { sharedLines } from '../support/shared.js';

const candidatesOf = (text = '') =>
  (text.match(/\d{3}/g) ?? []).map(([value, row, column]) => ({
    cell: (row - 1) * 9 + (column - 1),
    value: Number(value),
  }));

const POSITIONS = sharedLines('techniques/reglib-1.3.txt')
  .filter((line) => line.startsWith(':'))
  .map((line) => {
    const [, label, , cells, removed, eliminations, placements] = line.split(':');
    const [code, variant] = label.split('-');
    const givens = boardOf(cells.replace(/\+\d/g, '.'));
    const filled = boardOf(cells.replaceAll('+', ''));
    return {
      code,
      mustFail: variant === 'x',
      givens,
      grid: gridWith(givens, filled.cells, candidatesOf(removed)),
      eliminations: candidatesOf(eliminations),
      placements: candidatesOf(placements),
    };
  });

const TABLE = readFileSync(new URL('../../docs/techniques.md', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => /^\| \d{4,5} \|/.test(line))
  .map((line) => {
    const [, code, name, positions, found, techniques] = line.split('|').map((field) => field.trim());
    const names = [...techniques.matchAll(/`([a-z-]+)`/g)].map((match) => match[1]);
    return { code, name, positions: Number(positions), found: Number(found), names };
  });

/** The parts of the library's step that a finding achieves, as a mask. */
function achievedBy(finding, { grid, eliminations, placements }) {
  const after = grid.clone();
  apply(after, finding);
  const parts = [
    ...placements.map(({ cell, value }) => after.values[cell] === value),
    ...eliminations.map(({ cell, value }) => !after.has(cell, value)),
  ];
  return parts.reduce((mask, done, index) => (done ? mask | (1 << index) : mask), 0);
}

/** One step must do it all, except where the name means two at once: dual, Siamese, or a pair of values. */
function isCovered(position, findings, name) {
  const all = 2 ** (position.eliminations.length + position.placements.length) - 1;
  const masks = [...new Set(findings.map((finding) => achievedBy(finding, position)))];
  const partners = /Dual|Siamese|Remote/.test(name) ? masks : [0];
  return masks.some((mask) => partners.some((partner) => (mask | partner) === all));
}

test('the table lists every code, with its name and its count of positions', () => {
  const codes = sharedLines('techniques/codes.tsv')
    .slice(1)
    .map((line) => line.split('\t').slice(0, 3));
  expect(TABLE.map(({ code, name, positions }) => [code, name, String(positions)])).toEqual(codes);
});

test.each(TABLE.filter(({ names }) => names.length > 0))('$code $name', ({ code, name, found, names }) => {
  let covered = 0;
  for (const position of POSITIONS.filter((each) => each.code === code)) {
    const findings = allFindings(position.grid, names);
    if (position.mustFail) {
      expect(findings).toEqual([]);
      continue;
    }
    const [solution] = referenceSolutions(position.givens, 1);
    expect(findings.flatMap((finding) => errorsOf(finding, solution))).toEqual([]);
    if (isCovered(position, findings, name)) covered++;
  }
  expect(covered).toBe(found);
});

test('the techniques cover 95% of the positions that they answer for, and claim no others', () => {
  const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0);
  const answered = TABLE.filter(({ names }) => names.length > 0);
  expect(sum(TABLE, 'found')).toBe(sum(answered, 'found'));
  expect(sum(answered, 'found') / sum(answered, 'positions')).toBeGreaterThanOrEqual(0.95);
});
