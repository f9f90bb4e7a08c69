// SudokuWiki's links to killers, jigsaws and Sudoku X. The puzzle is in the parameter `bd`.
import type { Position } from '../../../board/board.js';
import { valuesOf } from '../../../board/value-masks.js';
import { checkedVariantBoard, refuse } from '../../checked-board.js';
import { readGivens } from '../json.js';
import { unplayed } from '../objects.js';
import { areasOf, groupCells, shapeOfLabels, sidePairs } from '../regions.js';
import { BOTH_DIAGONALS, cageWithSumAmong, checkCellCount, NO_GIVENS } from './killers.js';

/** The `shape` that says that the regions are in `jigmap`. */
const OWN_SHAPE = '33';

export function readSudokuWiki(line: string): Position | undefined {
  const [, page = '', query] = /^(\S*\?)?((?:\S*&)?bd=\S*)$/.exec(line) ?? [];
  if (!query) return undefined;
  const parameters = new URLSearchParams(query);
  const board = parameters.get('bd') as string;
  if (/killer/i.test(page) || board.includes(',')) return readKiller(board);
  const rules = /sudokux/i.test(page) ? BOTH_DIAGONALS : [];
  const [shape, map] = [parameters.get('shape'), parameters.get('jigmap')];
  const isJigsaw = /jigsaw/i.test(page) || shape !== null || map !== null;
  if (!isJigsaw && rules.length === 0) return undefined;
  if (isJigsaw && (!map || (shape ?? OWN_SHAPE) !== OWN_SHAPE)) {
    refuse(
      "This jigsaw has one of SudokuWiki's numbered shapes, which only that site knows. Use a link with jigmap= in it.",
    );
  }
  if (map) checkCellCount('The jigmap of a SudokuWiki link', map.length);
  const { cells, ...progress } = readCells(board);
  return {
    ...progress,
    givens: checkedVariantBoard({ size: 9, cells, rules, ...(map && shapeOfLabels([...map], 9)) }),
  };
}

/** A colour for each cell, a comma, and a two-digit sum for each. Touching cells of one colour are a cage. */
function readKiller(board: string): Position {
  const [, colours, digits] = /^(\d{81}),(\d{162})$/.exec(board) ?? [];
  if (!colours) refuse('A SudokuWiki killer needs 81 colours, a comma, and 81 sums of two digits each.');
  const sums = (digits.match(/../g) as string[]).map(Number);
  const areas = areasOf(
    81,
    sidePairs(9).filter(([one, other]) => colours[one] === colours[other]),
  );
  const rules = [...groupCells(areas).values()].map((cells) => cageWithSumAmong(cells, sums, 9));
  return unplayed(checkedVariantBoard({ size: 9, cells: NO_GIVENS, rules }));
}

/** 81 givens, or two base-32 digits for each cell: its candidates × 2, plus 1 if it is a given. */
function readCells(board: string): { cells: readonly number[] } & Omit<Position, 'givens'> {
  if (board.length === 81) return { cells: readGivens(board, 9), entries: [...NO_GIVENS] };
  if (!/^[\da-v]{162}$/.test(board))
    refuse('The bd of this SudokuWiki link has neither 81 givens nor 162 packed characters.');
  const numbers = (board.match(/../g) as string[]).map((pair) => Number.parseInt(pair, 32));
  const candidates = numbers.map((number) => valuesOf(number >> 1));
  const filled = candidates.map((values) => (values.length === 1 ? values[0] : 0));
  return {
    cells: filled.map((value, cell) => (numbers[cell] % 2 ? value : 0)),
    entries: filled.map((value, cell) => (numbers[cell] % 2 ? 0 : value)),
    marks: candidates.map((values) => (values.length > 1 ? values : [])),
  };
}
