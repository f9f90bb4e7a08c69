/** A solver in the race of the engines. It checks the uniqueness of each puzzle, given as a line. */
export interface Entrant {
  name: string;
  /** Nothing if it cannot do these puzzles, or gave up on one. */
  time(lines: readonly string[]): Promise<Lap | undefined>;
  close?(): void;
}

export interface Lap {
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

/** Times `work`, but not the turning of its results into answers. */
export function lapOf<Result>(work: () => Result[], read: (result: Result, index: number) => Answer): Lap {
  const start = performance.now();
  const results = work();
  return { seconds: (performance.now() - start) / 1000, answers: results.map(read) };
}
