import * as main from 'dancing-grid';
import * as pure from 'dancing-grid/pure';
import { type Entrant, lapOf } from './entrant.js';

/** The naive baseline takes minutes on some puzzles. */
const BASELINE_TIMEOUT_MS = 2000;
/** Results are let go as a program would let them go, and not piled up for the garbage collector to copy. */
const PART = 256;

const batch: Entrant = {
  name: 'solveAll',
  time: async (lines) =>
    lapOf(
      () => main.solveAll(lines),
      (result) => result,
    ),
};

function oneByOne(name: string, solve: typeof main.solve, options?: main.SolveOptions): Entrant {
  return {
    name,
    async time(lines) {
      if (options?.engine === 'bands' && lines[0].length !== 81) return undefined;
      const laps = [];
      for (let start = 0; start < lines.length; start += PART) {
        const lap = lapOf(
          () => lines.slice(start, start + PART).map((line) => solve(line, options)),
          (result) => ({
            status: result.status,
            solution:
              'solution' in result ? result.solution && main.format(result.solution, 'line') : undefined,
          }),
        );
        if (lap.answers.some(({ status }) => status === 'gave-up')) return undefined;
        laps.push(lap);
      }
      return {
        seconds: laps.reduce((sum, lap) => sum + lap.seconds, 0),
        answers: laps.flatMap((lap) => lap.answers),
      };
    },
  };
}

export const packageEntrants: Entrant[] = [
  batch,
  oneByOne('solve', main.solve),
  oneByOne('bands', main.solve, { engine: 'bands' }),
  oneByOne('learning', main.solve, { engine: 'learning' }),
  oneByOne('dlx', main.solve, { engine: 'dlx' }),
  oneByOne('pure', pure.solve),
  oneByOne('backtrack', main.solve, { engine: 'backtrack', timeoutMs: BASELINE_TIMEOUT_MS }),
];
