// Array literals of Python, C, JavaScript and similar languages. The small entries read JSON this way too.
import { BLANK_WORD, type Cells, readFlat } from '../read/cells.js';
import { readError, variantError } from '../read/errors.js';
import { type Format, failing, type Input, type Span } from '../read/format.js';
import type { Line } from '../read/lines.js';
import { isComment } from './comments.js';
import { readBlock } from './grid/block.js';
import { classify, MAX_ROW, type Row } from './grid/classify-line.js';
import { choosePuzzles, hasBlanks, hasProgress, readRun, runsIn } from './runs.js';
import { RULES_NAME } from './variants.js';

export const MAX_DEPTH = 32;

/** A bracket before another, a string, a key, a comment, the end of the line, or the first cells of a list. */
const OPENING = /^[^|"]*?[[{(]\s*(?:[[{"'#/]|[-\w.]*[,:]|(?:[-\d.]+\s+){3}|$)/;
/** A comment or an empty field; an opening bracket; a string or a word, perhaps as a key; a closing bracket. */
const TOKEN =
  /#(?![A-Z/]{3}).*|\/\/.*|\/\*[^*]*\*\/|"\w+": ?(?:\[]|false)|([[{(])|("(?:[^"\\]|\\.)*"?|'[^']*'|[^\s,;:[\]{}()"']+)(\s*:)?|([\]})])/g;
/** A title or a row of another format, which shows that an open bracket will never be closed. */
const NEW_START = /^[\d.]{5}|^(?!None)[A-Z][a-z]{2}/;
/** A word, an operator, or anything else that is too long for a cell. */
const NO_CELL = /^\D{3}|[=<>+%]|.{9}/;

/** Among the `key=value` items of an object: no puzzle under its name, or a solution and no puzzle before it. */
const LOST_PUZZLE = /,puzzle=(?![^,]{16})|(?:solution=|=,\w+=)\d{81}/;

/** What an open bracket has held so far. Its `text` is the bracket, and its `cells` are the items that are no rows. */
interface List extends Cells {
  rows: Row[];
  runs: [line: number, run: string][];
  puzzlesBefore: number;
}

export const arrayLiterals: Format = {
  read: (line, input) =>
    OPENING.test(line.text) && !isComment(line.text) ? readLiteral(line, input) : undefined,
};

function readLiteral(first: Line, input: Input): Span[] | undefined {
  const spans: Span[] = [];
  const open: List[] = [];
  let line = first.number;
  let key = '';
  const begin = (text: string): number =>
    open.push({ line, text, cells: [], rows: [], runs: [], puzzlesBefore: spans.length });
  const close = (): void => closeList(open.pop() as List, open.at(-1), spans, input);
  const refuse = (error: Error): Span[] => [{ line: first.number, endLine: line, read: failing(error) }];
  begin('');

  for (let { text } = first; ; line++) {
    // A hole, as in `[1,,3]`, is a blank.
    for (const [, bracket, item, colon, closing] of text.replace(/[,[](?=,)/g, "$&''").matchAll(TOKEN)) {
      const value = item?.replace(/["']/g, '').trim();
      if (bracket && begin(bracket) > MAX_DEPTH)
        return refuse(readError(line, `arrays are nested over ${MAX_DEPTH} deep`, 'too-large'));
      if (colon && RULES_NAME.test(value)) return refuse(variantError(line));
      if (closing && open[1]) close();
      if (item && !colon) addItem(open[open.length - 1], line, value, key);
      key = colon ? value : '';
    }
    const next = open[1] && input.at(line + 1);
    if (!next || NEW_START.test(next.text)) break;
    text = next.text;
  }
  while (open[1]) close();
  // A list on a line of its own may be a row of a grid, and cells outside all brackets are no literal.
  const [row, another] = open[0].rows;
  const length = another || line > first.number ? Infinity : row?.cells.length;
  const isRow = length <= MAX_ROW && (length !== 16 || classify(line, first.text)?.cells.length === 16);
  if (!spans.length && (!row || isRow)) return undefined;
  close();
  return [...spans, { line: first.number, endLine: line, kind: 'header' }];
}

function addItem(list: List, line: number, text: string, key: string): void {
  const cell = text.replace(BLANK_WORD, '');
  const runs = runsIn(cell);
  // A string may hold a whole row.
  const row = !runs[0] && /^(?!\d+\.0$).{4}/.test(cell) && classify(line, cell);
  if (row && (key ? row.cells[MAX_ROW] : !list.cells.length)) list.rows.push(row);
  else list.cells.push(key ? `${key}=${cell}` : cell);
  if (!/solution|answer/i.test(key) || list.text !== '{') for (const run of runs) list.runs.push([line, run]);
}

/** A list of cells becomes a row of its parent. Its own rows and runs become puzzles. */
function closeList(list: List, parent: List | undefined, spans: Span[], { options }: Input): void {
  const { line, cells, rows, runs, puzzlesBefore } = list;
  const add = (at: number, read: Span['read']): number =>
    spans.push({ line: at, endLine: at, read, maySolve: !runs[0] });
  if (
    cells[3] !== undefined &&
    !runs[0] &&
    cells.filter((cell) => NO_CELL.test(cell)).length * 2 < cells.length
  ) {
    parent?.rows.push({ line, text: '', kind: 'cells', cells });
  } else parent?.cells.push('list');

  if (list.text === '{' && hasProgress(runs.map((each) => each[1]))) runs.length = 1;
  const hasInner = spans.length > puzzlesBefore;
  for (const [at, run] of choosePuzzles(runs, (each) => each[1]))
    add(at, (chosen) => readRun(at, '', run, chosen));
  const found = spans.length - puzzlesBefore;
  const isLost =
    list.text === '['
      ? (hasInner || found > 1) && found < cells.length
      : !hasInner && !rows[0] && !runs.some(([, run]) => hasBlanks(run)) && LOST_PUZZLE.test(`,${cells}`);
  if (isLost) add(line, failing(readError(line, 'an item here has no puzzle')));

  if (rows.some((row) => row.cells.length > MAX_ROW))
    for (const row of rows) add(row.line, (chosen) => readFlat(row, chosen));
  else if (rows[0]) spans.push(...readBlock(rows, options).filter((span) => span.read));
}
