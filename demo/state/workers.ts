// Every search runs in a worker. A first visit downloads only the small one.
import { signal } from '@preact/signals';
import { createSolver } from 'dancing-grid/worker';
import type { Solver } from 'dancing-grid/worker/full';

/** Solves classic puzzles. */
export const solver = createSolver();

/** Set when the visitor first does something. Until then, nothing that needs the full worker runs unasked. */
export const hasInteracted = signal(false);

let full: Solver | undefined;

/** Has every call of the package, for variants too. */
export async function fullSolver(): Promise<Solver> {
  const entry = await import('dancing-grid/worker/full');
  full ??= entry.createSolver();
  return full;
}
