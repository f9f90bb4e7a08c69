import type { Position } from '../../board/board.js';
import type { Sized } from '../threads/ordered-jobs.js';
import type { Movable } from '../threads/thread-pool.js';

/** Why a puzzle cannot be read. `line` is that of the fault, which the message names too. */
export interface Fault {
  message: string;
  line?: number;
}

export interface Batch extends Sized, Movable {
  /** The line on which each puzzle starts or, if each is on the line after the last, that of the first. */
  lines: number[] | number;
  /** Ordinary 9×9s travel as plain lines, which cost next to nothing to send to a thread. */
  puzzles: Uint8Array | (Position | Fault)[];
}
