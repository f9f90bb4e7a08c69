// The formats of variants, as the reader in src/text takes them.
import type { Position } from '../../board/board.js';
import { DancingGridError } from '../../core/errors.js';
import { attempt, readError } from '../../text/read/errors.js';
import { type Format, type Span, spanAt } from '../../text/read/format.js';
import { refuse } from '../checked-board.js';
import { readFpuzzlesLink } from './fpuzzles/link.js';
import { isVariantRecord, readObject, unplayed } from './objects.js';
import { readJSudoku, readKillerPointers, readSumoCue } from './text/killers.js';
import { readMarksLine } from './text/pencil-marks.js';
import { readSoloId } from './text/solo.js';
import { readSudokuWiki } from './text/sudokuwiki.js';

/** It would otherwise be skipped as prose. */
const YAML_RULE = /^-[ {]+kind:/;

/** Each returns nothing if the line is not in its format, and throws if it is but is damaged. */
function readLine(line: string): Position | undefined {
  if (YAML_RULE.test(line)) refuse('Rules must be written in JSON, not YAML.');
  const board =
    readJSudoku(line) ??
    readSoloId(line) ??
    readSumoCue(line) ??
    readKillerPointers(line) ??
    readMarksLine(line);
  return board ? unplayed(board) : (readFpuzzlesLink(line) ?? readSudokuWiki(line));
}

/** The `read` of a span whose puzzle has been read already, or nothing if there was none. */
export function outcomeAt(line: number, read: () => Position | undefined): Span['read'] {
  const result = attempt(read);
  if (!(result instanceof DancingGridError)) return result && (() => result);
  return () => {
    throw result.line ? result : readError(line, result.message.slice(0, -1), result.code);
  };
}

export const VARIANT_FORMATS: readonly Format[] = [
  {
    read(line) {
      // Not `text`, in which a pointer killer's leading `>` would have been taken for the quoting of an email.
      const read = outcomeAt(line.number, () => readLine(line.raw.trim()));
      return read && [spanAt(line, { read, isVariant: true })];
    },
    readObject: (object) => (isVariantRecord(object) ? readObject(object) : undefined),
  },
];
