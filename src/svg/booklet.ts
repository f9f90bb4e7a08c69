// Puzzles as one HTML document for printing, with their solutions at the back.
import type { Board } from '../board/board.js';
import { DancingGridError } from '../core/errors.js';
import { type OptionNames, TIME_LIMIT } from '../core/options.js';
import { deadlineAfter, hasPassed, reporting, type Task, type TimeLimit } from '../core/task.js';
import { checkOneOf, itemsOf } from '../core/validate.js';
import { LEVELS, type Level, rateUpTo } from '../logic/rating.js';
import { solveForLogic, type Unsettled } from '../logic/require-unique.js';
import { PARSE_OPTIONS } from '../text/option-names.js';
import { checkedOptions } from '../text/options.js';
import { type ParseOptions, type Puzzle, parse, parseAll } from '../variants/parse.js';
import { escaped } from './markup.js';
import { toSvg } from './to-svg.js';
import { checkText } from './validate.js';

export const PER_PAGE = [1, 2, 4, 6] as const;
const MAX_PUZZLES = 1000;
const DEFAULT_TIMEOUT_MS = 10_000;

export interface BookletOptions extends ParseOptions, TimeLimit {
  /** At the top of each page. */
  title?: string;
  /** By default 4, or 2 if a puzzle is larger than 9×9. */
  perPage?: (typeof PER_PAGE)[number];
}

export const BOOKLET_OPTIONS: OptionNames<BookletOptions> = {
  ...PARSE_OPTIONS,
  ...TIME_LIMIT,
  title: 'heading name',
  perPage: 'layout',
};

export interface BookletPuzzle {
  puzzle: Board;
  status: 'unique' | Unsettled;
  solution?: readonly number[];
  level?: Level;
}

export const FAULTS = {
  none: 'no solution',
  multiple: 'more than one solution',
  'gave-up': 'not solved in time',
};

/** A page is as wide as A4 allows and as tall as US Letter does, so that it prints on both. */
const STYLE = `@page { margin: 12mm }
body { margin: 0; color: #000; background: #fff; font: 11pt system-ui, sans-serif }
section { display: grid; gap: 5mm; width: 186mm; max-width: 100%; height: 250mm; margin: auto; break-inside: avoid }
section + section { break-before: page }
h1 { grid-column: 1 / -1; margin: 0; font-size: 14pt; overflow-wrap: anywhere }
figure { display: flex; flex-direction: column; min-width: 0; min-height: 0; margin: 0 }
figcaption { text-align: center; overflow-wrap: anywhere }
svg { width: 100%; height: auto; min-height: 0 }
@media screen { section { box-sizing: border-box; padding: 4mm } }
@media screen and (max-width: 600px) { section { display: block; height: auto } figure { margin-top: 5mm } }`;

export function* bookletTask(
  puzzles: string | Uint8Array | readonly Puzzle[],
  options: BookletOptions = {},
): Task<string> {
  checkedOptions(options);
  const isText = typeof puzzles === 'string' || ArrayBuffer.isView(puzzles);
  const boards = isText
    ? parseAll(puzzles, options)
    : itemsOf('puzzles', puzzles).map((puzzle) => parse(puzzle, options));
  return bookletHtml(yield* solveForBooklet(boards, options), options);
}

/** The time limit is for each puzzle. */
export function* solveForBooklet(
  boards: readonly Board[],
  { timeoutMs = DEFAULT_TIMEOUT_MS }: TimeLimit,
): Task<BookletPuzzle[]> {
  if (boards.length === 0) throw new DancingGridError('bad-puzzle', 'Found no puzzle for the booklet.');
  if (boards.length > MAX_PUZZLES) {
    throw new DancingGridError(
      'too-large',
      `A booklet holds at most ${MAX_PUZZLES} puzzles, not ${boards.length}.`,
    );
  }
  const solved: BookletPuzzle[] = [];
  for (const board of boards) {
    solved.push(
      yield* reporting(solveAndRate(board, timeoutMs), solved.length, solved.length / boards.length),
    );
    yield { found: solved.length, fraction: solved.length / boards.length };
  }
  return solved;
}

function* solveAndRate(puzzle: Board, timeoutMs: number): Task<BookletPuzzle> {
  const deadline = deadlineAfter(timeoutMs);
  const proper = yield* solveForLogic(puzzle, deadline);
  if (typeof proper === 'string') return { puzzle, status: proper };
  // Only the level is printed, and the exact rating of a diabolical puzzle is slow to find.
  const rating = yield* rateUpTo(proper, LEVELS.hard.max, deadline);
  const level = rating?.level ?? (hasPassed(deadline) ? undefined : 'diabolical');
  return { puzzle, status: 'unique', solution: proper.solution, level };
}

export function bookletHtml(puzzles: readonly BookletPuzzle[], options: BookletOptions): string {
  const isLarge = puzzles.some(({ puzzle }) => puzzle.size > 9);
  const { title = 'Sudoku', perPage = isLarge ? 2 : 4 } = options;
  checkText('title', title);
  checkOneOf('perPage', perPage, PER_PAGE);
  const pages = [
    ...pagesOf(title, puzzles.map(puzzleFigure), perPage, perPage > 2 ? 2 : 1),
    ...pagesOf(`${title}: solutions`, puzzles.map(solutionFigure), isLarge ? 4 : 12, isLarge ? 2 : 3),
  ];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
${pages.join('\n')}
</html>
`;
}

function pagesOf(heading: string, figures: readonly string[], perPage: number, columns: number): string[] {
  const grid = `grid-template: auto repeat(${perPage / columns}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`;
  return Array.from({ length: Math.ceil(figures.length / perPage) }, (_, page) => {
    const content = figures.slice(page * perPage, (page + 1) * perPage).join('\n');
    return `<section style="${grid}"><h1>${escaped(heading)}</h1>\n${content}</section>`;
  });
}

function puzzleFigure({ puzzle, status, level }: BookletPuzzle, index: number): string {
  const note = status === 'unique' ? level : FAULTS[status];
  return figure(nameOf(puzzle, index), note, toSvg(puzzle, { title: '' }));
}

function solutionFigure({ puzzle, status, solution = [] }: BookletPuzzle, index: number): string {
  if (status !== 'unique') return figure(nameOf(puzzle, index), FAULTS[status], '');
  const entries = solution.map((value, cell) => (puzzle.cells[cell] ? 0 : value));
  const plain = { title: '', legend: false, coordinates: false, rulesInWords: false };
  return figure(nameOf(puzzle, index), undefined, toSvg({ givens: puzzle, entries }, plain));
}

function nameOf({ title, author }: Board, index: number): string {
  return `${title ? `${index + 1}. ${title}` : `Puzzle ${index + 1}`}${author ? `, by ${author}` : ''}`;
}

function figure(name: string, note: string | undefined, picture: string): string {
  return `<figure><figcaption><b>${escaped(name)}</b>${note ? ` · ${note}` : ''}</figcaption>${picture}</figure>`;
}
