// SudokuWiki's links to killers, jigsaws and Sudoku X. The puzzle is in the parameter `bd`.
import type { Position } from '../../../board/board.js';
import { unpackSudokuWiki } from '../../../text/formats/programs/sudokuwiki.js';
import { checkedVariantBoard, refuse } from '../../checked-board.js';
import { readPuzzleJson } from '../json.js';
import { unplayed } from '../objects.js';
import { areasOf, groupCells, shapeOfLabels, sidePairs } from '../regions.js';
import { BOTH_DIAGONALS, cageWithSumAmong, checkCellCount, NO_GIVENS } from './killers.js';

/** The `shape` that says that the regions are in `jigmap`. */
const OWN_SHAPE = '33';

export function readSudokuWiki(line: string): Position | undefined {
  if (!/(?:^|[?&])bd=/.test(line) || /\s/.test(line)) return undefined;
  const [query, page = ''] = line.split('?', 2).reverse();
  const parameters = new URLSearchParams(query);
  const board = parameters.get('bd') ?? '';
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
  const {
    givens: { cells },
    ...progress
  } = board.length === 81 ? unplayed(readPuzzleJson({ givens: board })) : unpackSudokuWiki(board);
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
