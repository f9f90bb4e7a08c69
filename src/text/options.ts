import { type Box, defaultBox, MAX_SIZE, type Symbols } from '../board/board.js';
import { SYMBOLS } from '../board/symbols.js';
import { badOption, checkOptions } from '../core/errors.js';

/** Settings that a puzzle's text may not show. Each one that is not given is inferred from the text. */
export interface ParseOptions {
  /** The number of rows. */
  size?: number;
  box?: Box;
  symbols?: Symbols;
  /** `givens` takes pencil marks as clues. Such a puzzle is a variant, so the classic entries refuse it. */
  marks?: 'givens';
}

export type InputFormat =
  'lines' | 'grid' | 'csv' | 'json' | 'array' | 'hodoku' | 'opensudoku' | 'ksudoku' | 'solo' | 'sudokuwiki';

export interface ReadOptions extends ParseOptions {
  /** The column of a table, or the field of a JSON object, that holds the puzzles. */
  column?: string;
  /** The format of the text, if it is not to be recognised by its content. */
  inputFormat?: InputFormat;
}

export function isBox(box: Box | undefined): box is Box {
  if (!box) return false;
  const { rows, columns } = box;
  return (
    Number.isInteger(rows) &&
    Number.isInteger(columns) &&
    rows > 1 &&
    columns > 1 &&
    rows * columns <= MAX_SIZE
  );
}

export function checkSymbols(symbols: Symbols | undefined): void {
  if (symbols !== undefined && !SYMBOLS.includes(symbols)) {
    throw badOption('symbols', `one of ${SYMBOLS.join(', ')}`, symbols);
  }
}

/** Validates the options, and fills in the size that a box implies. */
export function checkedOptions(options: ParseOptions): ParseOptions {
  checkOptions(options);
  const { size, box, symbols } = options;
  checkSymbols(symbols);
  if (size !== undefined && !defaultBox(size)) throw badOption('size', 'from 4 to 25 and not a prime', size);
  if (box === undefined) return { size, box, symbols };
  if (!isBox(box)) throw badOption('box', '{ rows, columns }, each 2 or more, with at most 25 cells', box);
  const area = box.rows * box.columns;
  if (size && size !== area) throw badOption('size', `${area} for a ${box.rows}×${box.columns} box`, size);
  return { size: area, box: { rows: box.rows, columns: box.columns }, symbols };
}
