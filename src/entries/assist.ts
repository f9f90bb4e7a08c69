import { warnOfUnknownOptions } from '../core/options.js';
import { runToEnd } from '../core/task.js';
import { BOOKLET_OPTIONS, type BookletOptions, bookletTask } from '../svg/booklet.js';
import type { Puzzle } from '../variants/parse.js';

export * from '../assist/public.js';
export * from '../assist/setting/public.js';
export * from '../logic/public.js';
export type { BookletOptions };

/** The puzzles of a text or a list as one printable HTML document, with their levels, and the solutions at the back. */
export function booklet(puzzles: string | Uint8Array | readonly Puzzle[], options?: BookletOptions): string {
  warnOfUnknownOptions('booklet', options, BOOKLET_OPTIONS);
  return runToEnd(bookletTask(puzzles, options));
}
