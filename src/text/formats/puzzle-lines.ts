// A whole puzzle on a line, alone or among labels, ratings, links and its solution.
import { readFlat } from '../read/cells.js';
import { type Format, type Input, type Span, spanAt } from '../read/format.js';
import type { Line } from '../read/lines.js';
import { isComment } from './comments.js';
import { classify, MAX_ROW } from './grid/classify-line.js';
import { delimiterOf, fieldsOf } from './grid/sheet.js';
import { choosePuzzles, readRun, runsIn, sizedBy } from './runs.js';
import { isRegionMap } from './variants.js';

export const puzzleLines: Format = {
  read(line, input) {
    if (isComment(line.text)) return undefined;
    // OpenSudoku's collections have `<game data="81 digits"/>`.
    const games = /^\s*(?:<|data=)/.test(line.text) && line.text.match(/(?<=\bdata=["'])[^"']*/g);
    if (games) return spansOf(line, games, '');
    const runs = runsIn(line.text);
    return runs.length > 0 ? readRuns(line, runs, input) : readSeparatedCells(line, input);
  },
};

function readRuns(line: Line, runs: string[], input: Input): Span[] {
  const { number, text } = line;
  const joined = runs.join('');
  const labels = [...joined.slice(joined.length / 2)];
  if (isRegionMap(labels)) {
    const run = joined.slice(0, labels.length);
    return [
      spanAt(line, {
        read: (options) => input.withRegions(readRun(number, text, run, options).givens, labels),
      }),
    ];
  }
  return spansOf(line, choosePuzzles(runs, String), runs[runs.length - 1]);
}

function spansOf(line: Line, puzzles: string[], solution: string): Span[] {
  const maySolve = /sol|answer/i.test(line.text);
  return puzzles.map((run) =>
    spanAt(line, {
      maySolve,
      read: (options) => readRun(line.number, line.text, run, sizedBy(solution, options)),
    }),
  );
}

/** More cells than any row has, with spaces or delimiters between them. */
function readSeparatedCells(line: Line, input: Input): Span[] | undefined {
  const row = line.text.length > MAX_ROW && classify(line.number, input.tidyRow?.(line.text) ?? line.text);
  if (!row) return undefined;
  const delimiter = delimiterOf(row.text);
  const fields = (delimiter && fieldsOf(row.text, delimiter)) || [];
  // A spreadsheet may pad its rows with any number of empty fields.
  const isSparse = fields.findLastIndex(Boolean) > MAX_ROW && Math.sqrt(fields.length) % 1 === 0;
  const cells = isSparse ? fields : row.cells;
  if (cells.length <= MAX_ROW || row.kind !== 'cells') return undefined;
  return [spanAt(line, { read: (options) => readFlat({ ...row, cells }, options) })];
}
