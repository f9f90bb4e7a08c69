// A table's field or a JSON string may hold a puzzle in any format.
import type { Position } from '../../board/board.js';
import { DancingGridError } from '../../core/errors.js';
import { readRun, runsIn } from '../formats/runs.js';
import type { ReadOptions } from '../options.js';
import { atLine } from './accounting.js';
import { attempt, readError } from './errors.js';
import type { Entry, Input } from './format.js';
import { readEntries } from './stream.js';

function puzzlesIn(text: string, input: Input, { size, box, symbols }: ReadOptions): Entry[] {
  return readEntries(text, { size, box, symbols }, input.fieldFormats ?? input.formats).filter(
    (entry) => entry.read,
  );
}

/** Reads a field that must hold exactly one puzzle. */
export function readField(line: number, text: string, input: Input, options: ReadOptions): Position {
  if (/^[\d.]{81}$/.test(text)) return readRun(line, text, text, options);
  const [first, second] = puzzlesIn(text, input, options);
  if (second) throw readError(line, 'found more than one puzzle in a field');
  if (first?.position) return first.position;
  // A number that is too short to be taken for a damaged puzzle elsewhere.
  if (/^\d[\d.,]*E\+\d+$/i.test(text)) readRun(line, text, '1E+80', options);
  if (first?.error) throw atLine(line, first.error);
  const found = text.trim() ? JSON.stringify(text.slice(0, 20)) : 'nothing';
  throw readError(line, `found ${found} where this record's puzzle should be`);
}

/** `full` has no blank, and so may be a solution. `damaged` resembles cells, but is not a whole puzzle. */
export type FieldKind = 'puzzle' | 'full' | 'damaged';

/** Nothing for a label, a number or a note. */
export function kindOfField(text: string, input: Input): FieldKind | undefined {
  if (/^[1-9]{81}$/.test(text)) return 'full';
  const hasRuns = runsIn(text).length > 0;
  if (text.length < 16 && !hasRuns) return undefined;
  const result = attempt(() => readField(1, text, input, input.options));
  if (!(result instanceof DancingGridError)) return result.givens.cells.includes(0) ? 'puzzle' : 'full';
  if (result.code === 'ambiguous') return 'puzzle';
  return hasRuns || (/^\[[\d[]|\n|.{100}/.test(text) && puzzlesIn(text, input, input.options).length > 0)
    ? 'damaged'
    : undefined;
}
