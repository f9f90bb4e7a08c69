// A worker of its own for the race. It times plain synchronous calls, so no message is part of a figure.
import { expose } from 'comlink';
import { type Board, type EngineName, type SolveResult, solve } from 'dancing-grid';
import { solve as solvePure } from 'dancing-grid/pure';

export type RacerName = Exclude<EngineName, 'auto'> | 'pure';

export interface Lap {
  /** Milliseconds for one call of `solve`. Absent if the time limit ran out. */
  ms?: number;
  /** The status and any unique solution, on which all the engines must agree. */
  answer: string;
}

const ROUNDS = 5;
/** Long enough for a browser's coarse clock. */
const ROUND_MS = 40;
/** Long enough for the browser to compile and optimise an engine. */
const WARM_UP_MS = 150;
/** A call this slow is timed well enough at the first try. */
const SLOW_MS = 300;

function solveOn(name: RacerName, puzzle: Board, timeoutMs: number): SolveResult {
  return name === 'pure' ? solvePure(puzzle, { timeoutMs }) : solve(puzzle, { engine: name, timeoutMs });
}

/** Short calls, since a browser swaps in optimised code only between calls. */
function warmUp(name: RacerName, puzzle: Board): void {
  const start = performance.now();
  while (performance.now() - start < WARM_UP_MS) solveOn(name, puzzle, WARM_UP_MS / 5);
}

/** The best of a few rounds. */
function time(name: RacerName, puzzle: Board, timeoutMs: number): Lap {
  warmUp(name, puzzle);
  const lap: Lap = { answer: '' };
  for (let round = 0; round < ROUNDS && (lap.ms ?? 0) < SLOW_MS; round++) {
    const start = performance.now();
    let calls = 0;
    do {
      const result = solveOn(name, puzzle, timeoutMs);
      if (result.status === 'gave-up') return lap;
      lap.answer ||= result.status === 'unique' ? result.solution.cells.join() : result.status;
      calls++;
    } while (performance.now() - start < ROUND_MS);
    lap.ms = Math.min((performance.now() - start) / calls, lap.ms ?? Infinity);
  }
  return lap;
}

const racer = { time };

export type Racer = typeof racer;

expose(racer);
