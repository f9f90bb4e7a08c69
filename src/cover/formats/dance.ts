// The input of Knuth's `dance`. It is older than the DLX format: `:` and `|` may stand inside a name.
import type { Matrix } from '../../engine/cover/matrix.js';
import { badProblem, checkSize } from '../problem/problem.js';
import { ItemNames, linesOf } from './lines.js';

export interface NamedMatrix extends Matrix {
  names: readonly string[];
}

/** Blank lines and comments, which the original refuses, are skipped. */
export function readDance(source: string | Uint8Array): NamedMatrix {
  let columns: ItemNames | undefined;
  const starts = [0];
  const entries: number[] = [];
  for (const line of linesOf(source)) {
    if (columns) {
      checkSize('options', starts.length);
      checkSize('entries', entries.length + line.words.length);
      for (const [at, word] of line.words.entries()) entries.push(columns.use(word, line, at));
      starts.push(entries.length);
    } else {
      columns = new ItemNames(line);
    }
  }
  if (!columns) throw badProblem('Found no line that names the columns. A full Sudoku grid has none.');
  const { names, primary } = columns;
  const options = starts.length - 1;
  return {
    names,
    primary,
    items: names.length,
    options,
    starts: Int32Array.from(starts),
    entries: Int32Array.from(entries),
    labels: new Int32Array(options).map((_, option) => option),
  };
}
