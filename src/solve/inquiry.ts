import type { Board, Candidate } from '../board/board.js';
import type { Search } from '../engine/search.js';
import { learningEngine } from './engines/any-size.js';
import { webAssemblyEngines } from './engines/webassembly.js';

/** Many related questions about boards of one shape, one at a time. */
export interface Inquiry {
  /** A search of `board` without the `forbidden` candidates. It is good until the next question. */
  ask(board: Board, forbidden?: readonly Candidate[]): Search;
  release(): void;
}

/**
 * `puzzle` has the shape of the boards to come. Each question starts afresh, in the memory of the one before.
 * That takes microseconds, and it keeps an answer from depending on what was asked earlier.
 */
export function openInquiry(puzzle: Board): Inquiry {
  const engine = puzzle.size === 9 ? webAssemblyEngines.auto : learningEngine;
  let latest: Search | undefined;
  const release = (): void => latest?.release();
  return {
    ask(board, forbidden) {
      release();
      latest = engine(board, forbidden);
      return latest;
    },
    release,
  };
}
