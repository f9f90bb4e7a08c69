// Puzzles that are the same but for the order of their lines and the names of their values.
import { type Board, isVariant, type Position, withCells } from '../../board/board.js';
import { permute } from '../../board/permute.js';
import { DancingGridError } from '../../core/errors.js';
import { Random, randomSeed } from '../../core/random.js';
import { type ParseOptions, type Puzzle, parsePosition } from '../../variants/parse.js';
import { minlex } from './minlex.js';

export interface ShuffleOptions extends ParseOptions {
  /** Any whole number. By default, a random one. */
  seed?: number;
}

export function minlexOf(puzzle: Puzzle | Position, options?: ParseOptions): Board {
  const board = classicGivens(puzzle, 'canonical', options);
  if (board.size !== 9)
    throw new DancingGridError('bad-puzzle', `canonical takes a 9×9, not a ${board.size}×${board.size}.`);
  return withCells(board, minlex(board.cells));
}

/** An equivalent classic puzzle. Each `stream` of a seed gives another. */
export function shuffled(puzzle: Puzzle | Position, options?: ShuffleOptions, stream = 0): Board {
  return permute(
    classicGivens(puzzle, 'shuffle', options),
    new Random(options?.seed ?? randomSeed(), stream),
  );
}

function classicGivens(puzzle: Puzzle | Position, call: string, options?: ParseOptions): Board {
  const { givens } = parsePosition(puzzle, options);
  if (!isVariant(givens)) return givens;
  throw new DancingGridError(
    'bad-puzzle',
    `${call} takes only classic puzzles: moving rows would break this one's rules or regions.`,
  );
}
