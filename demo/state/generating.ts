import type { Box } from 'dancing-grid';
import type { Level } from 'dancing-grid/assist';
import type { GenerateOptions } from 'dancing-grid/generate';
import { newWork, type Work } from '../model/work.js';
import { Job } from './job.js';
import { open, session } from './session.js';
import { fullSolver } from './workers.js';

export interface Request {
  box: Box;
  level: Level;
  variant: GenerateOptions['variant'];
  /** As typed. Empty for a random one. */
  seed: string;
}

/** A small grid that is not found this soon most likely does not exist. */
const SMALL_GRID_LIMIT_MS = 4000;

export const generating = new Job<Work>(session);

export async function generate(request: Request): Promise<void> {
  const opened = await generating.run((signal) => generated(request, signal));
  if (opened) await open({ opened });
}

/** Requests that no search could meet. */
function refuseImpossible({ level, variant, seed }: Request, size: number): void {
  if (size === 4 && level !== 'easy' && !variant)
    throw new Error(`There is no ${level} 4×4: singles solve every one. Choose easy.`);
  if (variant === 'windoku' && size !== 9) throw new Error('A windoku is always 9×9.');
  if (!/^\d{0,15}$/.test(seed.trim())) throw new Error('A seed is a whole number of up to 15 digits.');
}

async function generated(request: Request, signal: AbortSignal): Promise<Work> {
  const { box, level, variant } = request;
  const size = box.rows * box.columns;
  refuseImpossible(request, size);
  // Short enough to read out.
  const seed = request.seed.trim() ? Number(request.seed) : Math.floor(Math.random() * 1e6);
  const timeoutMs = size <= 6 ? SMALL_GRID_LIMIT_MS : undefined;
  const options = { box, level, variant, seed, symmetry: 'rotational', timeoutMs, signal } as const;
  const result = await (await fullSolver()).generate(options);
  const kind = variant ? `${level} ${variant}` : level;
  if (result.status === 'gave-up') {
    throw new Error(
      `No ${size}×${size} ${kind} was found in time, and there may be none. Choose another size or level.`,
    );
  }
  return newWork({ ...result.puzzle, symbols: 'decimal' }, `Generated: ${kind}, seed ${seed}`);
}
