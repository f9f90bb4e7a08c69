import { wrap } from 'comlink';
import type { Board } from 'dancing-grid';
import type { Lap, Racer, RacerName } from './racer.js';

export const RACE_LIMIT_MS = 2000;

export interface Lane {
  name: RacerName;
  title: string;
  /** Absent until the engine has run. */
  lap?: Lap;
  /** Why it could not run. */
  failure?: string;
}

export function lanesFor({ size }: Board): Lane[] {
  return [
    size === 9
      ? { name: 'bands', title: 'SIMD, WebAssembly' }
      : { name: 'learning', title: 'Clause learning, WebAssembly' },
    { name: 'dlx', title: 'Dancing Links, WebAssembly' },
    { name: 'pure', title: 'Dancing Links, pure TypeScript' },
    { name: 'backtrack', title: 'Backtracking' },
  ];
}

/** Runs the engines one after another, so that each has a core to itself, and reports after each. */
export async function race(
  puzzle: Board,
  signal: AbortSignal,
  report: (lanes: Lane[]) => void,
): Promise<Lane[]> {
  const worker = new Worker(new URL('./racer.ts', import.meta.url), { type: 'module' });
  const racer = wrap<Racer>(worker);
  const ended = new Promise<never>((_, reject) => {
    signal.onabort = () => reject(signal.reason);
    worker.onerror = () => reject(new Error('The worker for the race could not start.'));
  });
  const lanes = lanesFor(puzzle);
  try {
    for (const [index, lane] of lanes.entries()) {
      report([...lanes]);
      const finished = racer.time(lane.name, puzzle, RACE_LIMIT_MS).then(
        (lap): Lane => ({ ...lane, lap }),
        (error: Error): Lane => ({ ...lane, failure: error.message }),
      );
      lanes[index] = await Promise.race([finished, ended]);
    }
    return lanes;
  } finally {
    worker.terminate();
  }
}
