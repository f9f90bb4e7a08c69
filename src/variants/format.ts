// Writes a board, classic or variant, as text. No layout drops a rule of a puzzle.
import { type Board, isVariant } from '../board/board.js';
import { checkOneOf } from '../core/validate.js';
import { type Layout as CellLayout, type FormatOptions, format as formatClassic } from '../text/format.js';
import { checkedVariantBoard } from './checked-board.js';
import { LINK_PREFIXES } from './formats/fpuzzles/link.js';
import { pack } from './formats/fpuzzles/packing.js';
import { toFpuzzles } from './formats/fpuzzles/write.js';
import { toPuzzleJson } from './formats/json.js';
import { formatCells } from './formats/text/cells.js';

export const VARIANT_LAYOUTS = ['json', 'fpuzzles', 'fpuzzles-link', 'sudokupad-link'] as const;

export type Layout = CellLayout | (typeof VARIANT_LAYOUTS)[number];

/**
 * Writes a board as text, with no final newline. `line`, `rows` and `grid` hold only cells, so they are for classic
 * puzzles and for solutions. A variant that still has blanks is written as JSON instead: on one line for `line`.
 */
export function format(board: Board, layout: Layout = 'grid', options: FormatOptions = {}): string {
  checkOneOf('layout', layout, ['line', 'rows', 'grid', ...VARIANT_LAYOUTS]);
  const holdsOnlyCells = layout === 'line' || layout === 'rows' || layout === 'grid';
  if (holdsOnlyCells && !(board && isVariant(board))) return formatClassic(board, layout, options);
  const checked = checkedVariantBoard({ ...board, symbols: options?.symbols ?? board?.symbols });
  if (holdsOnlyCells && !checked.cells.includes(0)) return formatCells(checked, layout);
  if (layout === 'line' || layout === 'json') return JSON.stringify(toPuzzleJson(checked));
  if (holdsOnlyCells) return withLineForEachRule(checked);
  const json = toFpuzzles(checked);
  return layout === 'fpuzzles' ? JSON.stringify(json) : LINK_PREFIXES[layout] + pack(json);
}

function withLineForEachRule(board: Board): string {
  const { rules = [], ...rest } = toPuzzleJson(board);
  const fields = Object.entries(rest).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const lines = rules.map((rule) => `\n    ${JSON.stringify(rule)}`);
  return `{\n${fields.join('')}  "rules": [${lines}\n  ]\n}`;
}
