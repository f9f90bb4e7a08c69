import { CELLS, FORBIDDEN, HOUSES, leastBytes } from '../../../assembly/learning/layout.js';
import type { Board, Candidate } from '../../board/board.js';
import { geometryOf } from '../../board/houses.js';
import { bitOf } from '../../board/value-masks.js';
import binary from '../../generated/learning.js';
import { webAssemblyKernel } from '../runtime/webassembly.js';
import type { Workspace } from '../runtime/workspace.js';
import { forOneCall, type Search } from '../search.js';

interface LearningExports {
  start(size: number, end: number): void;
  advance(budget: number, wanted: number): number;
  done(): number;
}

const kernel = /* @__PURE__ */ webAssemblyKernel<LearningExports>(binary);

/** Room for learned clauses. A whole search takes 0.8 MB at 16×16, and 2.9 MB at 25×25. */
function defaultStoreBytes(size: number): number {
  return 4 * size ** 4;
}

/** Conflict-driven clause learning, for a board of any size. Its memory is fixed from the start. */
export class LearningSearch implements Search {
  found = 0;
  readonly #cellCount: number;
  readonly #workspace: Workspace<LearningExports>;

  constructor(
    board: Board,
    forbidden: readonly Candidate[] = [],
    storeBytes = defaultStoreBytes(board.size),
    /** Every cell must be in three houses. */
    geometry = geometryOf(board),
  ) {
    this.#cellCount = board.cells.length;
    this.#workspace = kernel.open(leastBytes(board.size) + storeBytes);
    const { exports, bytes, words } = this.#workspace.enter();
    bytes.fill(0, FORBIDDEN, FORBIDDEN + 4 * this.#cellCount);
    for (const { cell, value } of forbidden) words[FORBIDDEN / 4 + cell] |= bitOf(value);
    let at = HOUSES;
    for (const houses of geometry.housesOf) for (const house of houses) bytes[at++] = house;
    bytes.set(board.cells, CELLS);
    exports.start(board.size, this.#workspace.size);
  }

  advance(budget: number, target: number): boolean {
    const { exports } = this.#workspace.enter();
    this.found += exports.advance(forOneCall(budget), forOneCall(target - this.found));
    return exports.done() !== 0;
  }

  solution(): number[] {
    const { bytes } = this.#workspace.enter();
    const cells = new Array<number>(this.#cellCount);
    for (let cell = 0; cell < cells.length; cell++) cells[cell] = bytes[CELLS + cell];
    return cells;
  }

  release(): void {
    this.#workspace.release();
  }
}
