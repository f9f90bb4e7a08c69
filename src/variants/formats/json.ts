// The package's own format for variants: see docs/variants.md.
import { type Board, type Box, cellName, defaultBox, type Symbols } from '../../board/board.js';
import type { Rule } from '../../board/rule.js';
import { ALPHABETS } from '../../board/symbols.js';
import { canonicalLine } from '../../text/format.js';
import { checkedVariantBoard, checkField, NOTES, refuse } from '../checked-board.js';
import { oneOf, optional, quoted, text, whole } from '../rules/fields.js';

const FORMAT = 'dancing-grid/puzzle';
const VERSION = 1;

export interface PuzzleJson extends Pick<Board, 'title' | 'author' | 'ruleset' | 'warnings'> {
  format?: typeof FORMAT;
  version?: number;
  /** If missing, it follows from `givens` or `regions`, or else it is 9. */
  size?: number;
  box?: Box;
  /** One line: `.` for a blank, then `1-9` and `A-P`. If missing, there are none. */
  givens?: string;
  /** How to write the values of answers. It does not change how `givens` is read. */
  symbols?: Symbols;
  regions?: readonly number[] | null;
  rules?: readonly Rule[];
}

const KEYS = [
  'format',
  'version',
  'size',
  'box',
  'givens',
  'symbols',
  'regions',
  'rules',
  ...Object.keys(NOTES),
];

export function readPuzzleJson(json: PuzzleJson): Board {
  checkField('format', optional(oneOf(FORMAT)), json.format, 0);
  if (typeof json.version === 'number' && json.version > VERSION) {
    refuse(
      `This puzzle is in version ${json.version} of the format. Update dancing-grid to read it.`,
      'newer-save',
    );
  }
  checkField('version', optional(oneOf(VERSION)), json.version, 0);
  for (const key in json) {
    if (!KEYS.includes(key))
      refuse(`The puzzle has the unknown key ${quoted(key)}. Its keys are ${KEYS.join(', ')}.`);
  }
  checkField('givens', optional(text), json.givens, 0);
  const line = json.givens?.replace(/\s/g, '');
  const size = json.size ?? Math.round(Math.sqrt(line?.length ?? json.regions?.length ?? 81));
  checkField('size', whole(4, 25), size, size);
  return checkedVariantBoard({ ...json, size, cells: readGivens(line ?? '.'.repeat(size * size), size) });
}

/** Reads a canonical line, in which `0` and `-` are blanks too. */
function readGivens(line: string, size: number): number[] {
  if (line.length !== size * size) {
    refuse(`A ${size}×${size} needs ${size * size} characters of givens, not ${line.length}.`);
  }
  const cells: number[] = [];
  for (let cell = 0; cell < line.length; cell++) {
    const symbol = line[cell];
    const isBlank = symbol === '.' || symbol === '0' || symbol === '-';
    const value = isBlank ? 0 : ALPHABETS['1-G'].indexOf(symbol.toUpperCase()) + 1;
    if (!isBlank && (value === 0 || value > size)) {
      refuse(
        `The given ${quoted(symbol)} at ${cellName(cell, size)} is not a digit of a ${size}×${size}, or "." for a blank.`,
      );
    }
    cells.push(value);
  }
  return cells;
}

/** For a checked board. Leaves out what goes without saying, such as the usual box. */
export function toPuzzleJson(board: Board): PuzzleJson {
  const { size, box, symbols, regions, rules = [], title, author, ruleset, warnings } = board;
  const json: PuzzleJson = {
    format: FORMAT,
    version: VERSION,
    title,
    author,
    ruleset,
    warnings,
    size,
    box: box.rows === (defaultBox(size)?.rows ?? 1) ? undefined : box,
    symbols,
    givens: canonicalLine(board),
    regions,
    rules,
  };
  return Object.fromEntries(Object.entries(json).filter(([, value]) => value !== undefined));
}
