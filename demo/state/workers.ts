// Every search runs in a worker. A first visit downloads only the small one.
import { signal } from '@preact/signals';
import type { Board } from 'dancing-grid';
import { createSolver } from 'dancing-grid/worker';
import type { Solver } from 'dancing-grid/worker/full';
import { isVariant } from '../model/library.js';

/** Solves classic puzzles. */
export const solver = createSolver();

/** Set when the visitor first does something. Until then, nothing that needs the full worker runs unasked. */
export const hasInteracted = signal(false);

let full: Solver | undefined;

/** The smallest worker that can solve the puzzle. */
export async function solverFor(puzzle: Board): Promise<Pick<typeof solver, 'solve'>> {
  return isVariant(puzzle) ? fullSolver() : solver;
}

/** Has every call of the package, for variants too. */
export async function fullSolver(): Promise<Solver> {
  const entry = await import('dancing-grid/worker/full');
  full ??= entry.createSolver();
  return full;
}
