import type { Board } from '../../board/board.js';
import { checkOptions } from '../../core/errors.js';
import { deadlineAfter, hasPassed, type Task } from '../../core/task.js';
import { checkLimit, DEFAULT_COUNT_LIMIT, type ExactCount, exactCount } from '../../engine/search.js';
import { type Puzzle, parse } from '../../text/parse.js';
import type { CountOptions } from '../calls.js';
import { type Engine, type Engines, pickEngine } from '../engines/registry.js';
import { type Counting, countByListing, FEW } from './counting.js';

/** A faster way than listing to count many solutions. Each entry passes the best one that it has room for. */
export type Method = (engine: Engine, board: Board) => Counting;

export function countTask(
  engines: Engines,
  puzzle: Puzzle,
  options: CountOptions = {},
  method?: Method,
): Task<ExactCount> {
  checkOptions(options);
  const board = parse(puzzle, options);
  return countBoardTask(pickEngine(engines, options.engine), board, options, method);
}

/** `countTask` for a board that has been checked. */
export function* countBoardTask(
  engine: Engine,
  board: Board,
  options: CountOptions,
  method?: Method,
): Task<ExactCount> {
  const limit = checkLimit(options.limit ?? DEFAULT_COUNT_LIMIT);
  const deadline = deadlineAfter(options.timeoutMs);
  // An engine that is asked for by name lists every solution, so that engines can be compared.
  const counting =
    method && (options.engine ?? 'auto') === 'auto' && limit > FEW
      ? method(engine, board)
      : countByListing(engine(board), limit);
  try {
    for (let found: number | bigint = 0; ; ) {
      const { done, value } = counting.next();
      const bound = done ? value : value.found;
      if (bound > found) found = bound;
      if (found >= limit) return exactCount(BigInt(limit), false);
      if (done || hasPassed(deadline)) return exactCount(found, !!done);
      yield { found: Number(found), fraction: value.fraction };
    }
  } finally {
    counting.return(0n);
  }
}
