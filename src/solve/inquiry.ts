import type { Board, Candidate } from '../board/board.js';
import type { Search } from '../engine/search.js';
import { webAssemblyEngines } from './webassembly-engines.js';

/** Many related questions about boards of one shape, one at a time. */
export interface Inquiry {
  /** A search of `board` without the `forbidden` candidates. Release it before asking again. */
  ask(board: Board, forbidden?: readonly Candidate[]): Search;
  release(): void;
}

/** `puzzle` is the board that the questions will resemble. */
export function openInquiry(_puzzle: Board): Inquiry {
  return { ask: webAssemblyEngines.auto, release() {} };
}
