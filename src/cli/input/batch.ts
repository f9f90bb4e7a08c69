import type { Position } from '../../board/board.js';
import type { Sized } from '../threads/ordered-jobs.js';
import type { Movable } from '../threads/thread-pool.js';

/** Why a puzzle cannot be read. `line` is the line of the fault; the message contains it too. */
export interface Fault {
  message: string;
  line?: number;
}

export interface Batch extends Sized, Movable {
  /** The line on which each puzzle starts. For puzzles on consecutive lines, only the first line. */
  lines: number[] | number;
  /** Ordinary 9×9s are stored as plain lines, which are very cheap to send to a thread. */
  puzzles: Uint8Array | (Position | Fault)[];
}
