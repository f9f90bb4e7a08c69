// Writes the JSON of f-puzzles. A rule that it cannot express is an error.
import type { Board } from '../../../board/board.js';
import { refuse } from '../../checked-board.js';
import { describeRules, ruleName } from '../../describe.js';
import { boxNumbers } from '../regions.js';
import { readFpuzzles } from './read.js';
import type { Entry } from './values.js';
import { additionsFor } from './write-rule.js';

/** For a checked board. */
export function toFpuzzles(board: Board): Entry {
  const { size, cells, rules = [], title, author } = board;
  const usual = boxNumbers(size);
  const regions = board.regions === undefined ? boxNumbers(size, board.box) : board.regions;
  const grid = cells.map(
    (value, cell): Entry => ({
      ...(value > 0 && { value, given: true }),
      ...(regions?.[cell] !== usual[cell] && { region: regions?.[cell] ?? null }),
    }),
  );
  const rows = Array.from({ length: size }, (_, row) => grid.slice(row * size, (row + 1) * size));
  const json: Entry = { size, title, author, grid: rows };
  rules.forEach((rule, index) => {
    const additions = additionsFor(rule, board, grid);
    if (!additions) {
      refuse(
        `f-puzzles cannot express rule ${index}, ${ruleName(rule, board)}. Write the puzzle as JSON.`,
        'bad-option',
      );
    }
    for (const [key, entry] of additions) {
      json[key] = entry === true || [...new Set(json[key] as unknown[]).add(entry)];
    }
  });
  // Read back, since some rules are drawn as others, such as a greater-than sign as a thermometer.
  return { ...json, ruleset: board.ruleset ?? describeRules(readFpuzzles(json).givens).join('\n') };
}
