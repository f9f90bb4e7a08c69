import type { Board } from '../../board/board.js';
import { describeCause } from '../../logic/grid/contradiction.js';
import { type SolveStatus, solutionIn } from '../../solve/calls.js';
import { toSvg } from '../../svg/to-svg.js';
import { canonicalLine, type Layout } from '../../text/format.js';
import type { VariantSolveResult as SolveResult } from '../../variants/solve/calls.js';
import { boardText, type LayoutFlags, puzzleFields } from './boards.js';

export interface SolveLayoutFlags extends Omit<LayoutFlags, 'format'> {
  format: Layout | 'svg' | 'csv';
}

export function adviceFor(status: SolveStatus, hasMarks = false): string | undefined {
  if (status === 'multiple' && hasMarks) {
    return 'Pencil marks were taken as notes, and not used. If they are clues of the puzzle, add --marks givens.';
  }
  if (status !== 'none' && status !== 'multiple') return undefined;
  return 'Was a puzzle copied wrongly? `dancing-grid check` looks for the mistake.';
}

export function isSolved(status: SolveStatus): boolean {
  return status === 'unique' || status === 'solved';
}

/** Explains why there is no single solution to print. */
function failureReason(puzzle: Board, result: SolveResult): string {
  if (result.status === 'multiple') return 'The puzzle has more than one solution.';
  if (result.status === 'none') {
    const clashes = result.clashes.map((clash) => describeCause({ kind: 'clash', ...clash }, puzzle));
    const broken = (result.brokenRules ?? []).map(({ text }) => text);
    return ['The puzzle has no solution.', ...clashes, ...broken].join(' ');
  }
  return `Time ran out${result.solution ? ' before the solution was shown to be the only one' : ''}.`;
}

function picture(puzzle: Board, result: SolveResult, { outputSymbols }: SolveLayoutFlags): string {
  const entries = puzzle.cells.map((given, cell) => (given ? 0 : (solutionIn(result)?.cells[cell] ?? 0)));
  const caption = isSolved(result.status) ? undefined : failureReason(puzzle, result);
  return toSvg(
    { givens: puzzle, entries },
    { symbols: outputSymbols, caption, legend: false, coordinates: false },
  );
}

export function solveText(puzzle: Board, result: SolveResult, flags: SolveLayoutFlags): string {
  if (flags.format === 'svg') return picture(puzzle, result, flags);
  const text = (board: Board): string => boardText(board, flags as LayoutFlags);
  const solution = solutionIn(result);
  if (solution && isSolved(result.status)) return text(solution);
  if (solution && flags.format === 'line') return `${result.status} ${text(solution)}`;
  const boards = [solution, 'another' in result && result.another].filter((board) => !!board);
  const shown = { ...puzzle, symbols: flags.outputSymbols ?? puzzle.symbols };
  return [`${result.status}: ${failureReason(shown, result)}`, ...boards.map(text)].join('\n\n');
}

export function solveJson(puzzle: Board, result: SolveResult): object {
  const solution = solutionIn(result);
  return {
    ...puzzleFields(puzzle),
    status: result.status,
    solution: solution && canonicalLine(solution),
    clashes: 'clashes' in result ? result.clashes : undefined,
    brokenRules: 'brokenRules' in result ? result.brokenRules : undefined,
  };
}

export function solveCsv(result: SolveResult, { outputSymbols }: SolveLayoutFlags): object {
  const solution = solutionIn(result);
  return {
    status: result.status,
    solution: solution && boardText(solution, { format: 'line', outputSymbols }),
  };
}
