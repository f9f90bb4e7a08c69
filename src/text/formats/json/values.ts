// Finds the puzzles in parsed JSON. `node` is the same value in the outline, and gives the line numbers.
import type { Box, Position } from '../../../board/board.js';
import { isBox } from '../../options.js';
import { readFlat } from '../../read/cells.js';
import { kindOfField, readField } from '../../read/fields.js';
import type { Input, Span } from '../../read/format.js';
import { normalise } from '../../read/lines.js';
import { readBlock } from '../grid/block.js';
import { classify, isFilled, MAX_ROW, type Row } from '../grid/classify-line.js';
import { PROGRESS_NAME, PUZZLE_NAME, SOLUTION_NAME } from '../names.js';
import { checkedPosition, checkMarks } from '../objects.js';
import { objectReader } from '../rules.js';
import { choosePuzzles, hasBlanks } from '../runs.js';
import type { Node } from './outline.js';

export function isObject(value: unknown): value is Record<string, unknown> {
  return !!value && typeof value === 'object' && !Array.isArray(value);
}

/** The cells of a list, if it holds no other list and most of its items are as short as a cell. */
export function cellsOf(value: unknown): string[] | undefined {
  if (!Array.isArray(value) || value.some((item) => item && typeof item === 'object')) return undefined;
  const cells = value.map((item) => normalise(`${item ?? ''}`).trim());
  return cells.filter((cell) => cell.length < 3).length * 2 > cells.length &&
    cells.every((cell) => cell.length < 16)
    ? cells
    : undefined;
}

export function spansIn(value: unknown, node: Node, input: Input): Span[] {
  if (isObject(value)) return spansInObject(value, node, input);
  if (Array.isArray(value)) return spansInList(value, node, input);
  return kindOfField(`${value}`, input) ? [recordOf(value, node, input)] : [];
}

/** The span of a value that stands where a puzzle should, whether or not it is one. */
export function recordOf(value: unknown, { line, endLine }: Node, input: Input): Span {
  const cells = cellsOf(value);
  const text = typeof value === 'object' ? '' : `${value}`;
  const read: Span['read'] = (options) =>
    cells ? readFlat({ line, text: '', cells }, options) : readField(line, text, input, options);
  return { line, endLine, read, maySolve: !!cells };
}

function spansInList(list: unknown[], node: Node, input: Input): Span[] {
  const cells = cellsOf(list);
  if (cells) return cells.length > 11 ? [recordOf(list, node, input)] : [];
  const nodes = list.map((_, at) => node.items[at] ?? node);
  const rows = list.flatMap((item, at) => rowOf(item, nodes[at].line) ?? []);
  const isGrid =
    rows.filter((row) => isFilled(row) && row.cells.length > 3).length * 2 > Math.max(2, list.length) &&
    rows.every((row) => row.cells.length <= MAX_ROW);
  if (isGrid) return readBlock(rows, input.options).filter((span) => span.read);

  const spans = list.map((item, at) => spansIn(item, nodes[at], input));
  if (spans.every((found) => found.length === 0)) return [];
  // A row such as `[7, puzzle, solution]` is one record. In any other list, every item is one.
  const unsolved = spans.filter((found, at) => found.length > 0 && hasBlanks(runOf(list[at])));
  if (unsolved.length === 1 && list.every((item) => item !== '' && typeof item !== 'object'))
    return unsolved[0];
  return spans.flatMap((found, at) => (found.length > 0 ? found : recordOf(list[at], nodes[at], input)));
}

function rowOf(item: unknown, line: number): Row | undefined {
  const cells = cellsOf(item);
  if (cells) return { line, text: '', kind: 'cells', cells };
  return typeof item === 'string' && item.length > 3 ? classify(line, normalise(item)) : undefined;
}

function spansInObject(object: Record<string, unknown>, node: Node, input: Input): Span[] {
  const read =
    objectReader(object, input) ??
    (isObject(object.givens) && 'entries' in object && (() => positionOf(object)));
  if (read) return [{ line: node.line, endLine: node.endLine, read }];

  const nodes = new Map(node.items.map((item) => [item.key, item]));
  const { column } = input.options;
  const fields = Object.entries(object).map(([key, value]) => {
    const child = nodes.get(key) ?? node;
    const isNamed = column && column in object ? key === column : PUZZLE_NAME.test(key);
    const spans = SOLUTION_NAME.test(key) && !isNamed ? [] : spansIn(value, child, input);
    // An object, or a list of records, has puzzles of its own. Anything else may be this object's puzzle.
    const isNested = spans.length > 1 || [value].flat().some(isObject);
    return { key, value, child, spans, isNamed, isNested };
  });
  // A full grid is a puzzle only under a name that says so, since it may be the solution of a lost puzzle.
  const candidates = fields.filter(
    ({ key, value, spans, isNamed, isNested }) =>
      spans.length > 0 &&
      !isNested &&
      (isNamed || hasBlanks(runOf(value)) || /grid|board|cell|data|value|sudoku/i.test(key)),
  );
  const named = fields.filter((field) => field.isNamed && field.spans.length > 0);
  const whole = choosePuzzles(candidates, (field) => runOf(field.value));
  // An object with several puzzles is a list under names, in which a short one is damaged and no label.
  const listed = whole.length > 1 ? candidates.filter((field) => hasBlanks(runOf(field.value))) : whole;
  const lost = fields.find((field) => field.isNamed && !field.isNested);
  // A player's progress does not stand in for a puzzle that is missing from its own field.
  const chosen = named.length > 0 ? named : listed.filter(({ key }) => !lost || !PROGRESS_NAME.test(key));
  const spans = fields.flatMap((field) => (field.isNested || chosen.includes(field) ? field.spans : []));
  if (spans.length === 0 && lost) spans.push(recordOf(lost.value, lost.child, input));
  return isBox(object.box as Box) ? spans.map((span) => withBox(span, object.box as Box)) : spans;
}

function positionOf({ givens, entries, marks }: Record<string, unknown>): Position {
  const position = checkedPosition((marks ? { givens, entries, marks } : { givens, entries }) as Position);
  checkMarks(position);
  return position;
}

/** A Board, and the commands' JSON, say what shape their boxes have. */
function withBox(span: Span, { rows, columns }: Box): Span {
  const { read } = span;
  const shape = { size: rows * columns, box: { rows, columns } };
  return { ...span, read: read && ((options) => read(options.box ? options : { ...options, ...shape })) };
}

/** A value as a run, which is enough to tell puzzles from solutions and labels. */
function runOf(value: unknown): string {
  const symbolOf = (cell: string): string =>
    /^(?:0|-1|null|\W|)$/.test(cell) ? '.' : cell.length > 2 ? cell : '1';
  const symbols = [value]
    .flat(2)
    .map((cell) => symbolOf(typeof cell === 'object' ? JSON.stringify(cell) : `${cell}`));
  return symbols.join('').replace(/\s/g, '');
}
