// Gathers rows until they make a grid. An empty line may part two puzzles or two bands, so it only prompts a look.

import { notAGrid, readGrid } from '../formats/grid.js';
import { hasWrittenBlanks, readTable } from '../formats/table.js';
import type { ParseOptions } from '../options.js';
import { readFlat } from './cells.js';
import { isFilled, type Row, widthOf } from './classify-line.js';
import { type Found, failure } from './entries.js';
import { findRows } from './find-grid.js';
import { ambiguous, MAX_TEXT } from './lines.js';

/** More lines than any one grid has, with a border and an empty line for each row. */
const GRID_LINES = 110;
/** A block this long is read in part, so that memory stays bounded. */
const MAX_LINES = 1000;
/** How that program starts a grid: with its frame, or with a row that has bars and no spaces. */
const SIMPLE_SUDOKU = /^\s*\*-|\|[\d.]{3}\|/;

export class BlockReader {
  readonly #options: ParseOptions;
  readonly #sink: (found: Found) => void;
  /** Lines before the last gap that make no grid yet. */
  #earlier: Row[] = [];
  /** Lines since the last gap. */
  #recent: Row[] = [];
  #characters = 0;
  #lastSize = 9;

  constructor(options: ParseOptions, sink: (found: Found) => void) {
    this.#options = options;
    this.#sink = sink;
  }

  get isEmpty(): boolean {
    return this.#earlier.length + this.#recent.length === 0;
  }

  add(row: Row): void {
    if (row.kind === 'gap') {
      if (this.#recent.length) this.#look();
      else if (this.#endsBands()) this.end();
      if (!this.isEmpty) this.#earlier.push(row);
    } else if (row.kind !== 'empty' || !this.#readRecent()) this.#recent.push(row);

    this.#characters = this.isEmpty ? 0 : this.#characters + row.text.length;
    if (this.#characters > MAX_TEXT) this.end();
    else if (this.#earlier.length + this.#recent.length > MAX_LINES) this.#drain();
  }

  end(): void {
    if (this.isEmpty) return;
    this.#look();
    this.#finishEarlier();
    this.#characters = 0;
  }

  /** Where one empty line parts bands, two end a grid, whole or not. */
  #endsBands(): boolean {
    const rows = this.#earlier.filter(isFilled);
    return (
      rows.length + 2 > widthOf(rows) &&
      this.#earlier.slice(-3).filter(isFilled).length > 1 &&
      hasWrittenBlanks(rows)
    );
  }

  #look(): void {
    if (this.#readRecent()) return;
    const recent = this.#recent.splice(0);
    if (overfills(this.#earlier, recent) && !this.#isSmallList(recent)) this.#finishEarlier();
    const joined = this.#earlier.length > 0;
    this.#earlier.push(...recent);
    if (joined && this.#read(this.#earlier, false)) this.#earlier = [];
  }

  /** If the recent lines make a grid by themselves, whatever came earlier is a matter of its own. */
  #readRecent(): boolean {
    const isWhole = this.#read(this.#recent, false, () => this.#finishEarlier());
    if (isWhole) this.#recent = [];
    return isWhole;
  }

  /** Passes on the grids of `lines`, if they are whole. */
  #read(lines: Row[], ended: boolean, before?: () => void): boolean {
    if (lines.length < 4 || (!ended && (lines.length > GRID_LINES || this.#isSmallList(lines)))) return false;
    const rows = findRows(lines, this.#options, ended);
    if (!rows) return false;
    before?.();
    const size = this.#options.size ?? widthOf(rows);
    this.#lastSize = size;
    for (let start = 0; start < rows.length; start += size) {
      const grid = rows.slice(start, start + size);
      this.#sink({
        line: grid[0].line,
        read: (options) => readGrid(grid, lines, options),
        isGrid: true,
        maySolve: true,
        mayStack: SIMPLE_SUDOKU.test(lines[0].text),
      });
    }
    return true;
  }

  #finishEarlier(): void {
    const lines = this.#earlier;
    this.#earlier = [];
    const rows = lines.filter(isFilled);
    if (this.#isSmallList(lines)) this.#readSmallList(rows);
    else if (!this.#read(lines, true) && !isTitle(rows, this.#lastSize)) {
      this.#sink(failure(notAGrid(lines, this.#options.size)));
    }
  }

  #isSmallList(lines: Row[]): boolean {
    const { size } = this.#options;
    return size
      ? size === 4 && lines.some((row) => isFilled(row) && row.cells.length === 16)
      : isSmallList(lines);
  }

  #readSmallList(rows: Row[]): void {
    const puzzles = rows.filter((row) => row.kind === 'cells' || row.cells.length > 11);
    const [{ line }] = puzzles;
    if (puzzles.length === 16 && !this.#options.size) {
      this.#sink(failure(ambiguous(line, 'one 16×16', 'sixteen 4×4 puzzles', 'size')));
    } else
      for (const row of puzzles)
        this.#sink({ line: row.line, read: (options) => readFlat(row, { ...options, size: 4 }) });
  }

  /** Reads whole grids from the front of a long block, and keeps enough that the rest is not mistaken for one. */
  #drain(): void {
    const lines = [...this.#earlier, ...this.#recent];
    const rows = lines.filter(isFilled);
    const width = widthOf(rows) || 1;
    const first = rows[Math.floor((rows.length - 20) / width) * width];
    const cut = first ? lines.indexOf(first) : 0;
    this.#earlier = lines.slice(0, cut > MAX_LINES / 2 ? cut : undefined);
    this.#recent = lines.slice(this.#earlier.length);
    this.#characters = 0;
    this.#finishEarlier();
  }
}

/** Rows that would overfill most of a grid start the next puzzle, whatever is wrong with either. */
function overfills(earlier: Row[], recent: Row[]): boolean {
  const [before, added] = [earlier, recent].map((lines) => lines.filter(isFilled));
  if (before.length < 3 || added.length < 2) return false;
  const rows = [...before, ...added];
  const table = !rows[0].text || hasWrittenBlanks(rows) ? rows : readTable(rows);
  // Where spaces are blanks, only its length tells how many cells a row may have.
  const width = table ? widthOf(table) : Math.max(9, ...rows.map((row) => row.text.length / 2));
  return before.length * 2 > width && rows.length > width + 1;
}

/** Lines of 16 cells that use only four symbols are each a 4×4. One in four may be damaged. */
function isSmallList(lines: Row[]): boolean {
  const rows = lines.filter((row) => isFilled(row) && (row.kind === 'cells' || row.cells.length > 11));
  const small = rows.filter(
    ({ cells }) =>
      cells.length > 11 && cells.every((cell) => /^(?:[0-4a-dx.*_?-]?|-1|n[uo]\w\w)$/i.test(cell)),
  );
  const isWide = rows.some((row) => row.cells.length === 16) && rows.every((row) => row.cells.length < 25);
  const isDrawn = rows.some((row) => row.text.includes('|')) && rows.length === 16;
  return (
    isWide && !isDrawn && (rows.length === 16 ? small.length === 16 : small.length >= rows.length * 0.66)
  );
}

/** A few stray numbers are a title or a note, unless one is as long as a row. */
function isTitle(rows: Row[], size: number): boolean {
  const most = widthOf(rows) < 4 ? 3 : 2;
  return rows.length <= most && rows.every((row) => row.kind === 'maybe-cells' && row.cells.length !== size);
}
