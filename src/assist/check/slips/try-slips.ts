// Undoes each slip that may have happened, and keeps those that leave exactly one solution.
import { type Board, cellName, isVariant, withCells, withValue } from '../../../board/board.js';
import { peersOf } from '../../../board/houses.js';
import { symbolOf } from '../../../board/symbols.js';
import { valuesOf } from '../../../board/value-masks.js';
import type { Task } from '../../../core/task.js';
import type { RepeatedSolver } from '../../../solve/repeated-solver.js';
import { variantGeometryOf } from '../../../variants/houses.js';
import type { Repair, WeightedExplanation } from '../explanation.js';
import { keyOf } from '../ranking.js';
import { isAmong } from '../singles.js';
import type { FaultyPuzzle, SuspectLine } from '../suspects.js';
import { FACTOR } from './chances.js';
import { linesOf, type Slip } from './slip.js';
import { exchanges, repeats } from './whole-lines.js';
import { type Fits, slipsWithin } from './within-line.js';

export function* explainBySlips(
  faulty: FaultyPuzzle,
  suspectLines: readonly SuspectLine[],
): Task<WeightedExplanation[]> {
  const { puzzle, confirmed, solver } = faulty;
  const peers = peersOf(variantGeometryOf(puzzle));
  const explanations: WeightedExplanation[] = [];
  // Many slips are undone by the same changes.
  const known = new Map<string, Reading[]>();
  for (const slip of possibleSlips(puzzle, suspectLines)) {
    const cells = puzzle.cells.slice();
    for (const { cell, value } of slip.writes) cells[cell] = value;
    if (slip.writes.some(({ cell }) => clashes(cells, peers[cell], cells[cell]))) continue;
    const key = `${keyOf({ changes: changesBetween(puzzle.cells, cells) })} ${slip.lostCell}`;
    let readings = known.get(key);
    if (!readings) {
      if (!(yield* solver.pauseIfDue())) break;
      readings = yield* readingsOf(withCells(puzzle, cells), slip.lostCell, faulty);
      known.set(key, readings);
    }
    for (const { changes, factor, note } of readings) {
      if (changes.some(({ cell }) => confirmed.has(cell))) continue;
      explanations.push({ kind: slip.kind, text: slip.text() + note, changes, chance: slip.chance * factor });
    }
  }
  return explanations;
}

/** A puzzle with one solution that the paper may hold. `note` and `factor` are for a given that the slip lost. */
interface Reading {
  changes: Repair[];
  factor: number;
  note: string;
}

function* readingsOf(undone: Board, lostCell: number | undefined, faulty: FaultyPuzzle): Task<Reading[]> {
  const { puzzle, solver, singles } = faulty;
  const readingOf = ({ cells }: Board, factor = 1, note = ''): Reading => ({
    changes: changesBetween(puzzle.cells, cells),
    factor,
    note,
  });
  // Singles refute most slips, and only the classic 9×9 search starts faster than they do.
  if ((puzzle.size !== 9 || isVariant(puzzle)) && !singles.fill(undone.cells)) return [];
  if (lostCell === undefined) return (yield* hasOneSolution(undone, solver)) ? [readingOf(undone)] : [];
  const { solutions, exhausted } = yield* solver.solve(undone, 2);
  if (solutions.length === 0) return [];
  const isUnique = exhausted && solutions.length === 1;
  const readings = isUnique ? [readingOf(undone)] : [];
  singles.fill(undone.cells);
  for (const value of valuesOf(singles.masks[lostCell])) {
    const solutionsWithIt = solutions.filter((solution) => solution[lostCell] === value).length;
    if (isUnique ? solutionsWithIt === 0 : solutionsWithIt > 1) continue;
    const paper = withValue(undone, lostCell, value);
    if (!isUnique && !(yield* hasOneSolution(paper, solver))) continue;
    const note = ` The ${symbolOf(value, paper)} in ${cellName(lostCell, paper.size)} was lost.`;
    readings.push(readingOf(paper, FACTOR.lostGiven, note));
  }
  return readings;
}

/** Unlike the solver's own method, it reads no solution out. */
function* hasOneSolution(board: Board, solver: RepeatedSolver): Task<boolean> {
  return !solver.timedOut && (yield* solver.count(board, 2)) === 1 && !solver.timedOut;
}

function clashes(cells: readonly number[], peers: readonly number[], value: number): boolean {
  if (!value) return false;
  for (let index = 0; index < peers.length; index++) if (cells[peers[index]] === value) return true;
  return false;
}

function* possibleSlips(puzzle: Board, suspectLines: readonly SuspectLine[]): Generator<Slip> {
  for (const line of suspectLines) {
    const fits: Fits = (candidate) => isAmong(line.masks, candidate);
    const misfits = line.cells.filter(
      (cell) => puzzle.cells[cell] && !fits({ cell, value: puzzle.cells[cell] }),
    );
    for (const slip of slipsWithin(line, puzzle, fits)) {
      const changesMisfits = misfits.every((misfit) => slip.writes.some(({ cell }) => cell === misfit));
      if (changesMisfits && slip.writes.every((write) => !write.value || fits(write))) yield slip;
    }
  }
  const rows = linesOf(puzzle, 'row');
  yield* repeats(rows, puzzle);
  yield* exchanges(rows, puzzle);
  yield* exchanges(linesOf(puzzle, 'column'), puzzle);
}

function changesBetween(typed: readonly number[], paper: readonly number[]): Repair[] {
  const changes: Repair[] = [];
  for (let cell = 0; cell < typed.length; cell++) {
    if (typed[cell] !== paper[cell]) changes.push({ cell, from: typed[cell], to: paper[cell] });
  }
  return changes;
}
