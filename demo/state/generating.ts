import type { Box } from 'dancing-grid';
import type { Level } from 'dancing-grid/assist';
import { newWork, type Work } from '../model/work.js';
import { Job } from './job.js';
import { open, session } from './session.js';
import { fullSolver } from './workers.js';

export interface Request {
  box: Box;
  level: Level;
  /** As typed. Empty for a random one. */
  seed: string;
}

export const generating = new Job<Work>(session);

export async function generate(request: Request): Promise<void> {
  const opened = await generating.run((signal) => generated(request, signal));
  if (opened) await open({ opened });
}

async function generated({ box, level, seed: typed }: Request, signal: AbortSignal): Promise<Work> {
  const size = box.rows * box.columns;
  if (size === 4 && level !== 'easy')
    throw new Error(`There is no ${level} 4×4: singles solve every one. Choose easy.`);
  if (!/^\d{0,15}$/.test(typed.trim())) throw new Error('A seed is a whole number of up to 15 digits.');
  // Short enough to read out.
  const seed = typed.trim() ? Number(typed) : Math.floor(Math.random() * 1e6);
  const result = await (await fullSolver()).generate({ box, level, seed, symmetry: 'rotational', signal });
  if (result.status === 'gave-up') {
    throw new Error(
      `No ${level} ${size}×${size} was found in time. Try again, or choose another size or level.`,
    );
  }
  return newWork({ ...result.puzzle, symbols: 'decimal' }, `Generated: ${level}, seed ${seed}`);
}
