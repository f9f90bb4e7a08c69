import { DOMAINS, MODEL } from '../../../assembly/variants/layout.js';
import { lowestValue } from '../../board/value-masks.js';
import { DancingGridError } from '../../core/errors.js';
import binary from '../../generated/variants.js';
import { supportsSimd, webAssemblyKernel } from '../runtime/webassembly.js';
import type { Workspace } from '../runtime/workspace.js';
import { forOneCall, type Search } from '../search.js';
import type { Model } from './model-writer.js';

interface VariantExports {
  link(start: number, end: number): void;
  start(wantsNewCandidates: boolean, keepsLearning: boolean): void;
  advance(budget: number, wanted: number): number;
  isOver(): number;
}

export interface VariantSearchOptions {
  /** List only solutions that use a candidate which no earlier one used, until no such solution is left. */
  wantsNewCandidates?: boolean;
  /** Never change to plain backtracking. */
  keepsLearning?: boolean;
}

const kernel = /* @__PURE__ */ webAssemblyKernel<VariantExports>(binary);

/** Room for learned clauses. Only the part that a search comes to use is ever touched. */
const STORE_BYTES = 8 << 20;

/** No less than assembly/variants/link.ts lays out: lists of peers, bits of constraints, the trail and a stack. */
function linkedBytes({ size, variableCount, constraintCount }: Model): number {
  return 2 * size ** 4 + (variableCount + 1) * ((constraintCount >> 3) + 1024) + (1 << 16);
}

/** Lazy clause generation, for any rules. Its memory is fixed from the start. */
export class VariantSearch implements Search {
  found = 0;
  readonly #cellCount: number;
  readonly #workspace: Workspace<VariantExports>;

  /** `candidates` has a mask for each cell. */
  constructor(model: Model, candidates: readonly number[], options: VariantSearchOptions = {}) {
    if (!supportsSimd())
      throw new DancingGridError(
        'unsupported',
        "A variant needs WebAssembly with SIMD. Remove '/pure' from the import if it is there, or use a newer browser.",
      );
    const { wantsNewCandidates = false, keepsLearning = false } = options;
    this.#cellCount = candidates.length;
    this.#workspace = kernel.open((model.end + linkedBytes(model) + STORE_BYTES) & -16);
    const { exports, words } = this.#workspace.enter();
    // A model's first word is its id. A series of related searches writes and links it only once.
    if (words[MODEL / 4] !== model.words[0]) {
      words.set(model.words, MODEL / 4);
      exports.link(model.end, this.#workspace.size);
    }
    words.set(candidates, DOMAINS / 4);
    exports.start(wantsNewCandidates, keepsLearning);
  }

  advance(budget: number, target: number): boolean {
    const { exports } = this.#workspace.enter();
    this.found += exports.advance(forOneCall(budget), forOneCall(target - this.found));
    return exports.isOver() !== 0;
  }

  solution(): number[] {
    const { words } = this.#workspace.enter();
    const cells = new Array<number>(this.#cellCount);
    for (let cell = 0; cell < cells.length; cell++) cells[cell] = lowestValue(words[DOMAINS / 4 + cell]);
    return cells;
  }

  release(): void {
    this.#workspace.release();
  }
}
