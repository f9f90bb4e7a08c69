// The formats that `dancing-grid/formats` and the commands read. common.ts has the shorter list of the small entries.
import { badOption } from '../../core/errors.js';
import { checkedOptions, type InputFormat, type ReadOptions } from '../options.js';
import { readError } from '../read/errors.js';
import { type Format, failing } from '../read/format.js';
import { EntryStream } from '../read/stream.js';
import { arrayLiterals } from './array-literal.js';
import { binaryFiles } from './binary.js';
import { isComment } from './comments.js';
import { grids } from './grid/format.js';
import { json } from './json/format.js';
import { longLines } from './long-lines.js';
import { lostPuzzles } from './lost-puzzles.js';
import { plainLines } from './plain-line.js';
import { hodokuLibrary } from './programs/hodoku.js';
import { ksudokuSaves } from './programs/ksudoku.js';
import { openSudokuExports } from './programs/opensudoku.js';
import { simpleSudokuMoves } from './programs/simple-sudoku.js';
import { soloIds } from './programs/solo.js';
import { sudokuWikiLinks } from './programs/sudokuwiki.js';
import { puzzleLines } from './puzzle-lines.js';
import { variantLines } from './rules.js';
import { tables } from './table/format.js';

const BY_NAME: Record<InputFormat, Format[]> = {
  lines: [plainLines, lostPuzzles, puzzleLines],
  grid: [simpleSudokuMoves, grids],
  csv: [tables, plainLines, puzzleLines, grids],
  json: [json],
  array: [arrayLiterals, grids],
  hodoku: [hodokuLibrary, grids],
  opensudoku: [openSudokuExports, puzzleLines],
  ksudoku: [ksudokuSaves],
  solo: [soloIds],
  sudokuwiki: [sudokuWikiLinks, puzzleLines],
};

export const INPUT_FORMATS = Object.keys(BY_NAME) as InputFormat[];

/**
 * In the order in which they are asked. Formats that hold others come first, so that a link in a field does not
 * claim the whole row. `more` are the formats of variants, which come before the refusal of variants.
 */
function allFormats(more: readonly Format[]): Format[] {
  const oneLine = [...more, variantLines, hodokuLibrary, soloIds, sudokuWikiLinks].map(outsideComments);
  const containers = [json, ksudokuSaves, openSudokuExports, arrayLiterals, tables];
  return [
    plainLines,
    binaryFiles,
    longLines,
    ...containers,
    ...oneLine,
    simpleSudokuMoves,
    lostPuzzles,
    puzzleLines,
    grids,
  ];
}

function outsideComments(format: Format): Format {
  return {
    ...format,
    read: (line, input) => (isComment(line.text) ? undefined : format.read?.(line, input)),
  };
}

/** A stream that reads every format, or only the one that the options name. */
export function openStream(options: ReadOptions, more: readonly Format[] = []): EntryStream {
  const checked = { ...options, ...checkedOptions(options) };
  const { inputFormat, column } = checked;
  if (inputFormat !== undefined && !INPUT_FORMATS.includes(inputFormat)) {
    throw badOption('inputFormat', `one of ${INPUT_FORMATS.join(', ')}`, inputFormat);
  }
  if (column !== undefined && typeof column !== 'string') throw badOption('column', 'a string', column);
  const all = allFormats(more);
  if (!inputFormat && column === undefined) return new EntryStream(checked, all);

  const wanted = inputFormat ? BY_NAME[inputFormat] : [json, tables];
  const reason = inputFormat
    ? `this is not in the format ${inputFormat} (--input-format)`
    : `this is not in a table or in JSON, so it has no column ${JSON.stringify(column)} (--column)`;
  const containers: Format[] = [json, tables, arrayLiterals, ksudokuSaves];
  const chosen = all.filter((format) => containers.includes(format) && wanted.includes(format));
  // A variant is a variant in any format, so those formats are always asked.
  const variants = inputFormat ? [...more, variantLines].map(outsideComments) : [];
  const formats = [
    binaryFiles,
    longLines,
    ...chosen,
    ...variants,
    ...wanted.filter((format) => !chosen.includes(format)),
  ];
  return new EntryStream(checked, [...formats, refusing(all, reason)], all);
}

/** Refuses the puzzles that `formats` would read, so that they are not skipped as prose. */
function refusing(formats: readonly Format[], reason: string): Format {
  return {
    read(line, input) {
      const inner = { ...input, formats, options: { ...input.options, column: undefined } };
      for (const format of formats) {
        const spans = format.read?.(line, inner);
        if (spans)
          return spans.map(({ line: first, endLine, read, kind }) => ({
            line: first,
            endLine,
            kind,
            read: read && failing(readError(first, reason)),
          }));
      }
      return undefined;
    },
  };
}
