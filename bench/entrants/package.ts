import * as main from 'dancing-grid';
import { STATUSES, solveBytes } from 'dancing-grid/bytes';
import * as pure from 'dancing-grid/pure';
import { processorSeconds } from '../measure.js';
import { type Entrant, timingOf } from './entrant.js';

/** The naive baseline takes minutes on some puzzles. */
const BASELINE_TIMEOUT_MS = 2000;
/** Results are dropped after this many puzzles, as in a real program, so the garbage collector need not copy them. */
const PART = 256;

const batch: Entrant = {
  name: 'solveAll',
  time: async (lines) =>
    timingOf(
      () => main.solveAll(lines),
      (result) => result,
    ),
};

const bytes: Entrant = {
  name: 'solveBytes',
  async time(lines) {
    if (lines[0].length !== 81) return undefined;
    const file = Buffer.from(`${lines.join('\n')}\n`);
    const start = processorSeconds();
    const { statuses, solutions } = solveBytes(file);
    const seconds = processorSeconds() - start;
    const written = new TextDecoder().decode(solutions).split('\n');
    const answers = Array.from(statuses, (code, index) => ({
      status: STATUSES[code],
      solution: STATUSES[code] === 'none' ? undefined : written[index],
    }));
    return { seconds, answers };
  },
};

function oneByOne(name: string, solve: typeof main.solve, options?: main.SolveOptions): Entrant {
  return {
    name,
    async time(lines) {
      if (options?.engine === 'bands' && lines[0].length !== 81) return undefined;
      const timings = [];
      for (let start = 0; start < lines.length; start += PART) {
        const timing = timingOf(
          () => lines.slice(start, start + PART).map((line) => solve(line, options)),
          (result) => ({
            status: result.status,
            solution:
              'solution' in result ? result.solution && main.format(result.solution, 'line') : undefined,
          }),
        );
        if (timing.answers.some(({ status }) => status === 'gave-up')) return undefined;
        timings.push(timing);
      }
      return {
        seconds: timings.reduce((sum, timing) => sum + timing.seconds, 0),
        answers: timings.flatMap((timing) => timing.answers),
      };
    },
  };
}

export const packageEntrants: Entrant[] = [
  bytes,
  batch,
  oneByOne('solve', main.solve),
  oneByOne('bands', main.solve, { engine: 'bands' }),
  oneByOne('learning', main.solve, { engine: 'learning' }),
  oneByOne('dlx', main.solve, { engine: 'dlx' }),
  oneByOne('pure', pure.solve),
  oneByOne('backtrack', main.solve, { engine: 'backtrack', timeoutMs: BASELINE_TIMEOUT_MS }),
];
