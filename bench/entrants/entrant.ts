import { processorSeconds } from '../measure.js';

/** A solver that the `engines` suite times. It checks the uniqueness of each puzzle, given as a line. */
export interface Entrant {
  name: string;
  /** Nothing if it cannot do these puzzles, or gave up on one. */
  time(lines: readonly string[]): Promise<Timing | undefined>;
  close?(): void;
}

export interface Timing {
  seconds: number;
  answers: Answer[];
}

export interface Answer {
  status: string;
  /** As a line. Only an outside solver may leave it out. */
  solution?: string;
}

/** By the number of solutions found, when two were looked for. */
export const STATUSES = ['none', 'unique', 'multiple'];

/** Measures the processor time of `work`, but not of the turning of its results into answers. */
export function timingOf<Result>(
  work: () => Result[],
  read: (result: Result, index: number) => Answer,
): Timing {
  const start = processorSeconds();
  const results = work();
  return { seconds: processorSeconds() - start, answers: results.map(read) };
}
