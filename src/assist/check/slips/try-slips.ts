// Undoes each slip that may have happened, and keeps those that leave exactly one solution.
import { type Board, cellName, withCells, withValue } from '../../../board/board.js';

import { symbolOf } from '../../../board/symbols.js';
import type { Task } from '../../../core/task.js';
import { SweepGrid } from '../../../logic/singles/sweep-grid.js';
import { sweepGrid } from '../../../logic/singles/sweeps.js';
import { findVariantClashes } from '../../../variants/broken-rules.js';
import type { Repair, WeightedExplanation } from '../explanation.js';
import { emptied, type FaultyPuzzle, suspectsAmong } from '../suspects.js';
import { FACTOR } from './chances.js';
import { type Line, linesOf, type Slip } from './slip.js';
import { exchanges, repeats } from './whole-lines.js';
import { type Fits, slipsWithin } from './within-line.js';

export function* explainBySlips(
  faulty: FaultyPuzzle,
  suspectLines: readonly Line[],
): Task<WeightedExplanation[]> {
  const { puzzle, confirmed, solver } = faulty;
  const explanations: WeightedExplanation[] = [];
  for (const slip of possibleSlips(faulty, suspectLines)) {
    if (!(yield* solver.pauseIfDue())) break;
    const cells = [...puzzle.cells];
    for (const { cell, value } of slip.writes) cells[cell] = value;
    const undone = withCells(puzzle, cells);
    if (findVariantClashes(undone).length > 0) continue;
    for (const [paper, chance, note] of yield* readingsOf(undone, slip, faulty)) {
      const changes = changesBetween(puzzle, paper);
      if (changes.some(({ cell }) => confirmed.has(cell))) continue;
      explanations.push({ kind: slip.kind, text: slip.text() + note, changes, chance });
    }
  }
  return explanations;
}

function* possibleSlips(faulty: FaultyPuzzle, suspectLines: readonly Line[]): Generator<Slip> {
  const { puzzle } = faulty;
  for (const line of suspectLines) {
    const fits = fitsBeside(emptied(puzzle, suspectsAmong(line.cells, faulty)));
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

function fitsBeside(rest: Board): Fits {
  const grid = SweepGrid.of(rest);
  sweepGrid(grid);
  return (candidate) => grid.values[candidate.cell] === candidate.value || grid.has(candidate);
}

type Reading = [paper: Board, chance: number, note: string];

/** What the paper may show: the undone puzzle if it is unique, and that puzzle with each given that may have been lost. */
function* readingsOf(undone: Board, { chance, lostCell }: Slip, { solver }: FaultyPuzzle): Task<Reading[]> {
  const { solutions, exhausted } = yield* solver.solve(undone, 2);
  const isUnique = exhausted && solutions.length === 1;
  const readings: Reading[] = isUnique ? [[undone, chance, '']] : [];
  if (lostCell === undefined || solutions.length === 0) return readings;
  for (let value = 1; value <= undone.size; value++) {
    const paper = withValue(undone, lostCell, value);
    if (isUnique ? value !== solutions[0][lostCell] : !(yield* solver.hasOneSolution(paper))) continue;
    const note = ` The ${symbolOf(value, paper)} in ${cellName(lostCell, paper.size)} was lost.`;
    readings.push([paper, chance * FACTOR.lostGiven, note]);
  }
  return readings;
}

function changesBetween(typed: Board, paper: Board): Repair[] {
  return typed.cells.flatMap((from, cell) =>
    from === paper.cells[cell] ? [] : { cell, from, to: paper.cells[cell] },
  );
}
