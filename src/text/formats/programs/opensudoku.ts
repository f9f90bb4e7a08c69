// OpenSudoku's own export. A game's `data` is `version: N`, a line end, and then for each cell
// `value|notes|editable|`. Versions 4 and 5 put a second set of notes, and then a colour, before `editable`.
import type { Position } from '../../../board/board.js';
import { groupsOf } from '../../groups.js';
import type { ParseOptions } from '../../options.js';
import { readError } from '../../read/errors.js';
import type { Format, Span } from '../../read/format.js';
import { readRun } from '../runs.js';
import { marksOfMask, positionOfCells } from './progress.js';

/** By version, from 1. */
const FIELDS_IN_CELL = [3, 3, 3, 4, 5];

export const openSudokuExports: Format = {
  read(line, input) {
    if (!/\bdata=["']version: \d/.test(line.text)) return undefined;
    // The line end is usually written as `&#10;`, but may be a real one.
    let { text, number: endLine } = line;
    while (/version: \d$/.test(text.slice(-10)) && input.at(endLine + 1))
      text += `&#10;${input.at(++endLine)?.text}`;
    const games = [...text.matchAll(/\bdata=["']([^"']*)/g)];
    return games.map(
      ([, data]): Span => ({
        line: line.number,
        endLine,
        read: (options) => readGame(line.number, data, options),
      }),
    );
  },
};

function readGame(line: number, data: string, options: ParseOptions): Position {
  const [, version, body] = /^version: (\d+)(?:&#10;|&#x0?A;|\s)(.*)/i.exec(data) ?? [];
  if (!version) return readRun(line, '', data, options);
  const width = FIELDS_IN_CELL[Number(version) - 1];
  if (!width)
    throw readError(
      line,
      `this game is in version ${version} of OpenSudoku's format, and only 1 to 5 are known`,
    );
  const fields = body.split('|').filter((field) => field.trim());
  if (fields.length !== 81 * width)
    throw readError(line, `this game has ${fields.length} fields, but 81 cells have ${81 * width}`);

  const cells = groupsOf(width, fields).map(([value, ...notes], cell) => {
    const editable = notes.pop();
    if (!/^\d [01] [\d,-]+$/.test(`${value} ${editable} ${notes.join('')}`))
      throw readError(line, `cell ${cell + 1} of this game is damaged`);
    // Version 1 lists the notes, and later ones have a mask.
    const listed = [...new Set(notes[0].match(/[1-9]/g))].map(Number).sort();
    const marks = version === '1' ? listed : marksOfMask(Number(notes[0]) | Number(notes[1]));
    return { value: Number(value), isGiven: editable === '0', marks };
  });
  return positionOfCells({ rows: 3, columns: 3 }, cells);
}
