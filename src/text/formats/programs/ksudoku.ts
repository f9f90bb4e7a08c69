// A KSudoku save is XML. `<values>` has `_` for a blank and `b` for 1, and `<history>` has the player's moves.
import { defaultBox, type Position } from '../../../board/board.js';
import { readError, variantError } from '../../read/errors.js';
import type { Format } from '../../read/format.js';
import { MAX_TEXT } from '../../read/lines.js';
import { positionOfCells, type SavedCell } from './progress.js';

const START = /<(?:!DOCTYPE )?ksudoku\b/;

export const ksudokuSaves: Format = {
  read(line, input) {
    if (!START.test(line.text)) return undefined;
    let { text, number: endLine } = line;
    for (let last = text; !last.includes('</ksudoku>') && text.length < MAX_TEXT; endLine++) {
      const next = input.at(endLine + 1);
      // A save that is cut short ends where the next one starts.
      if (!next || (START.test(next.text) && text.includes('<ksudoku'))) break;
      last = next.text;
      text += last;
    }
    return [{ line: line.number, endLine, read: () => readSave(line.number, text) }];
  },
};

function attributeOf(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}=["']([^"']*)`).exec(tag)?.[1];
}

function readSave(line: number, xml: string): Position {
  const graph = /<graph\b[^<>]*>/.exec(xml)?.[0];
  const values = /<values>([^<]*)<\/values>/.exec(xml)?.[1].trim();
  if (!graph || values === undefined)
    throw readError(line, 'this KSudoku save lacks its <graph> or its <values>');
  if (attributeOf(graph, 'type') !== 'sudoku' || (attributeOf(graph, 'specific-type') ?? 'Plain') !== 'Plain')
    throw variantError(line);
  const size = Number(attributeOf(graph, 'order'));
  const box = defaultBox(size);
  if (!box || values.length !== size * size)
    throw readError(line, `this KSudoku save has ${values.length} cells, which does not match its order`);

  const isValue = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= size;
  const cells = [...values].map((symbol): SavedCell => {
    const value = symbol === '_' ? 0 : symbol.charCodeAt(0) - 'a'.charCodeAt(0);
    if (!isValue(value))
      throw readError(line, `found ${JSON.stringify(symbol)} among the values of this KSudoku save`);
    return { value, isGiven: value > 0, marks: [] };
  });
  for (const [event] of xml.matchAll(/<simple-event\b[^<>]*>/g)) {
    const cell = Number(attributeOf(event, 'index'));
    const value = Number(attributeOf(event, 'value') ?? 0);
    if (!cells[cell] || !isValue(value))
      throw readError(line, 'a move in the history of this KSudoku save is damaged');
    const marks = [...(attributeOf(event, 'markers') ?? '').slice(0, size)].flatMap((bit, at) =>
      bit === '0' ? [] : at + 1,
    );
    cells[cell] = { value, isGiven: attributeOf(event, 'given') === 'true', marks };
  }
  return positionOfCells(box, cells);
}
