// Undoes each slip that may have happened, and keeps those that leave exactly one solution.
import { type Board, type Candidate, cellName, withCells, withValue } from '../../../board/board.js';
import { peersOf } from '../../../board/houses.js';
import { symbolOf } from '../../../board/symbols.js';
import type { Task } from '../../../core/task.js';
import type { FoundSolutions } from '../../../solve/repeated-solver.js';
import { variantGeometryOf } from '../../../variants/houses.js';
import type { Repair, WeightedExplanation } from '../explanation.js';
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
  const solved = new Map<string, FoundSolutions>();
  for (const slip of possibleSlips(puzzle, suspectLines)) {
    const cells = puzzle.cells.slice();
    for (const { cell, value } of slip.writes) cells[cell] = value;
    const clashes = ({ cell, value }: Candidate): boolean =>
      value > 0 && peers[cell].some((peer) => cells[peer] === value);
    if (slip.writes.some(({ cell }) => clashes({ cell, value: cells[cell] }))) continue;
    if (!(yield* solver.pauseIfDue())) break;
    const undone = withCells(puzzle, cells);
    const key = String.fromCharCode(...cells);
    const found = solved.get(key) ?? (yield* solver.solve(undone, 2));
    solved.set(key, found);

    const keep = (paper: Board, factor: number, note: string): void => {
      const changes = changesBetween(puzzle, paper);
      if (changes.some(({ cell }) => confirmed.has(cell))) return;
      explanations.push({ kind: slip.kind, text: slip.text() + note, changes, chance: slip.chance * factor });
    };
    const isUnique = found.exhausted && found.solutions.length === 1;
    if (isUnique) keep(undone, 1, '');
    const { lostCell: cell } = slip;
    if (cell === undefined || found.solutions.length === 0) continue;
    for (let value = 1; value <= puzzle.size; value++) {
      const solutionsWithIt = found.solutions.filter((solution) => solution[cell] === value).length;
      if (isUnique ? solutionsWithIt === 0 : solutionsWithIt > 1 || clashes({ cell, value })) continue;
      const paper = withValue(undone, cell, value);
      if (!isUnique && !(yield* solver.hasOneSolution(paper))) continue;
      keep(
        paper,
        FACTOR.lostGiven,
        ` The ${symbolOf(value, paper)} in ${cellName(cell, paper.size)} was lost.`,
      );
    }
  }
  return explanations;
}

function* possibleSlips(puzzle: Board, suspectLines: readonly SuspectLine[]): Generator<Slip> {
  for (const line of suspectLines) {
    const fits: Fits = (candidate) =>
      line.rest.values[candidate.cell] === candidate.value || line.rest.has(candidate);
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

function changesBetween(typed: Board, paper: Board): Repair[] {
  const changes: Repair[] = [];
  typed.cells.forEach((from, cell) => {
    if (from !== paper.cells[cell]) changes.push({ cell, from, to: paper.cells[cell] });
  });
  return changes;
}
