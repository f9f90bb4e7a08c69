// Real puzzles in every variant format. Solutions are checked by the plain checker, and against those on record.
import { expect, test } from 'vitest';
import { toSvg } from '../../src/entries/svg.js';
import { format, parse, parseAll, solve } from '../../src/entries/variants.js';
import { sharedLines, sharedText } from '../support/shared.js';
import { isVariantSolution, valuesOfLine } from '../support/variant-checker.js';

function rowsOf(name) {
  const [header, ...rows] = sharedLines(`variants/${name}.tsv`).map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((key, at) => [key, row[at]])));
}

function expectUnique(text, recorded) {
  const { status, solution } = solve(text);
  expect(status).toBe('unique');
  expect(isVariantSolution(parse(text), solution.cells)).toBe(true);
  if (recorded)
    expect(solution.cells).toEqual(
      /[ ,]/.test(recorded) ? recorded.split(/[ ,]/).map(Number) : valuesOfLine(recorded),
    );
  return solution;
}

test.each(rowsOf('fpuzzles'))('f-puzzles %#: $title', ({ link, solutions, solution }) => {
  const board = parse(link);
  expect(toSvg(board)).not.toMatch(/NaN|undefined/);
  expect(parse(format(board, 'json'))).toEqual(board);
  if (solutions !== '1') {
    expect(board.warnings?.length > 0).toBe(board.ruleset !== undefined);
    return;
  }
  const { cells } = expectUnique(`https://f-puzzles.com/?load=${link}`, solution);
  expect(solve(format(board, 'sudokupad-link'))).toMatchObject({ status: 'unique', solution: { cells } });
});

test.each(rowsOf('solo'))('Solo %#: $kind', ({ id }) => void expectUnique(id));

test.each(rowsOf('text'))(
  '$form %#',
  ({ text, solution }) => void expectUnique(text.replaceAll('\\n', '\n'), solution),
);

test('a line of 729 pencil marks', () => void expectUnique(sharedText('variants/sukaku-729.txt')));

test.each(['published', 'hard'])(
  '%s.jsonl is read as it stands, and its solutions pass the plain checker',
  (name) => {
    const records = sharedLines(`variants/${name}.jsonl`).map((line) => JSON.parse(line));
    const boards = parseAll(sharedText(`variants/${name}.jsonl`));
    expect(boards.map(({ rules }) => rules)).toEqual(records.map(({ puzzle }) => puzzle.rules));
    for (const { puzzle, solution } of records.filter((record) => record.solution)) {
      expect(isVariantSolution(puzzle, valuesOfLine(solution))).toBe(true);
    }
  },
);
