// Grids with a row on each line. An empty line may separate two puzzles or two bands of one, so paragraphs are
// joined until they make a grid or cannot.
import type { Format, Input, Span } from '../../read/format.js';
import { isComment } from '../comments.js';
import { isSmallList, readBlock, spansOfGrids } from './block.js';
import { classify, isFilled, type Row, widthOf } from './classify-line.js';
import { findRows } from './find-rows.js';
import { hasWrittenBlanks, readSheet } from './sheet.js';

/** A longer block is read in parts, so that memory stays bounded. */
const MAX_LINES = 120;

/** A line is a row only if no earlier format in the list claims it. */
export const grids: Format = {
  read({ number }, input) {
    const block = paragraphAt(number, input);
    const spans = block.length ? readParagraphs(block, input) : undefined;
    // SadMan's heading for a player's progress.
    if (spans && input.at(number - 1)?.text.includes('[State]')) spans[0].mayStack = true;
    return spans;
  },
};

function rowAt(number: number, input: Input): Row | undefined {
  const line = input.at(number);
  const row = line && classify(number, isComment(line.text) ? '' : (input.tidyRow?.(line.text) ?? line.text));
  const earlier = input.formats.slice(0, input.formats.indexOf(grids));
  return row && !earlier.some((format) => format.read?.(line, input)) ? row : undefined;
}

function rowsFrom(number: number, input: Input, belongs: (row: Row, earlier: Row[]) => boolean): Row[] {
  const found: Row[] = [];
  while (found.length < MAX_LINES) {
    const row = rowAt(number + found.length, input);
    if (!row || !belongs(row, found)) break;
    found.push(row);
  }
  return found;
}

/** The rows up to an empty line or row, or up to the second of two frames that touch. */
function paragraphAt(number: number, input: Input): Row[] {
  return rowsFrom(number, input, (row, earlier) =>
    row.kind === 'empty' || (row.kind === 'border' && earlier.at(-1)?.kind === 'border')
      ? !earlier.some(isFilled)
      : row.kind !== 'gap' && !input.endsGrid?.(earlier, [row]),
  );
}

function readParagraphs(block: Row[], input: Input): Span[] {
  const { options } = input;
  const wholeRows = (lines: Row[]): Row[] | undefined =>
    isSmallList(lines, options) ? undefined : findRows(lines, options, false);
  let bandHeight = block.length;
  for (;;) {
    const whole = wholeRows(block);
    if (whole) return spansOfGrids(whole, block, options);
    if (block.length >= MAX_LINES) return readBlock(frontOf(block), options);

    const end = block[0].line + block.length;
    const gaps = rowsFrom(end, input, ({ kind }) => kind === 'gap' || kind === 'empty');
    const next = paragraphAt(end + gaps.length, input);
    // The margin under one sheet is no row of the next.
    if (!block.some(isFilled) && gaps[0]?.kind === 'gap' && next.length > 4) return readBlock(block, options);
    // With nothing between two grids, the last band of one and the first of the other make one paragraph.
    if (bandHeight > 1 && next.length === 2 * bandHeight && hasWrittenBlanks([...block, ...next])) {
      // Two bands may also be a whole grid after a damaged one, unless the lines up to a gap are all whole grids.
      const all = rowsFrom(block[0].line, input, ({ kind }) => kind !== 'gap');
      if (!wholeRows(next) || wholeRows(all.length < MAX_LINES ? all : frontOf(all)))
        next.length = bandHeight;
    }
    const isSeparate =
      input.endsGrid?.(block, gaps) ||
      (overfills(block, next) && !isSmallList(next, options)) ||
      wholeRows(next);
    if (next.length === 0 || isSeparate) {
      // Empty rows below a sheet may be its last rows. Those after an empty line belong to the next sheet.
      const below = rowsFrom(
        end,
        input,
        ({ kind }, earlier) => kind === 'empty' || (kind === 'gap' && !earlier[0]),
      );
      return readBlock(below.some((row) => row.kind === 'empty') ? [...block, ...below] : block, options);
    }
    block.push(...gaps, ...next);
    bandHeight = next.length;
  }
}

/** Rows that would overfill most of a grid start the next puzzle, whatever is wrong with either. */
function overfills(earlier: Row[], recent: Row[]): boolean {
  const [before, added] = [earlier, recent].map((lines) => lines.filter(isFilled));
  if (before.length < 3 || added.length < 2) return false;
  const all = [...before, ...added];
  const sheet = hasWrittenBlanks(all) ? all : readSheet(all);
  // Where spaces are blanks, only its length tells how many cells a row may have.
  const width = sheet ? widthOf(sheet) : Math.max(9, ...all.map((row) => row.text.length / 2));
  return before.length * 2 > width && all.length > width + 1;
}

/** Whole grids from the front of a long block. Enough rows are left that the rest is not mistaken for one grid. */
function frontOf(block: Row[]): Row[] {
  const filled = block.filter(isFilled);
  const width = widthOf(filled);
  const rest = filled[Math.floor((filled.length - 20) / width) * width];
  return block.slice(0, Math.max(0, block.indexOf(rest)) || undefined);
}
