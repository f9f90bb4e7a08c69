import {
  CONSUMED,
  COUNTS,
  LINE_BYTES,
  LINES_END,
  LINES_IN,
  LINES_OUT,
  PUZZLE,
  SOLUTION,
  STACK_END,
} from '../../../assembly/bands/layout.js';
import type { Candidate } from '../../board/board.js';
import { bitOf } from '../../board/value-masks.js';
import { SLICE_STEPS } from '../../core/step-budget.js';
import binary from '../../generated/bands.js';
import { webAssemblyKernel } from '../runtime/webassembly.js';
import { forOneCall, type Search } from '../search.js';

interface BandsExports {
  start(): void;
  forbid(cell: number, value: number): void;
  advance(budget: number, wanted: number): number;
  /** The grids on the stack, which are still to be searched. */
  depth(): number;
  digits(index: number, cell: number): number;
  solve(length: number, wanted: number, budget: number): number;
}

const kernel = /* @__PURE__ */ webAssemblyKernel<BandsExports>(binary);

const ZERO = 0x30;
const LINE_FEED = 0x0a;
const STEPS_PER_GRID = 32;

function gridsWithin(steps: number): number {
  return forOneCall(steps / STEPS_PER_GRID);
}

function writeCells(cells: readonly number[], bytes: Uint8Array, address: number): void {
  for (let cell = 0; cell < 81; cell++) bytes[address + cell] = ZERO + cells[cell];
}

function readCells(bytes: Uint8Array, address: number): number[] {
  const cells = new Array<number>(81);
  // Three cells in each iteration take a quarter less time than one. A digit's value is in its lowest four bits.
  for (let cell = 0; cell < 81; cell += 3) {
    cells[cell] = bytes[address + cell] & 15;
    cells[cell + 1] = bytes[address + cell + 1] & 15;
    cells[cell + 2] = bytes[address + cell + 2] & 15;
  }
  return cells;
}

/** A search of a 9×9 on the SIMD kernel. */
export class BandsSearch implements Search {
  found = 0;
  readonly #workspace = kernel.open(STACK_END);

  constructor(cells: readonly number[], forbidden: readonly Candidate[] = []) {
    const { exports, bytes } = this.#workspace.enter();
    writeCells(cells, bytes, PUZZLE);
    exports.start();
    for (const { cell, value } of forbidden) exports.forbid(cell, value);
  }

  advance(budget: number, target: number): boolean {
    const { exports } = this.#workspace.enter();
    if (this.found < target) {
      this.found += exports.advance(gridsWithin(budget), forOneCall(target - this.found));
    }
    return exports.depth() === 0;
  }

  solution(): number[] {
    return readCells(this.#workspace.enter().bytes, SOLUTION);
  }

  /** What is left to search, as parts that share no solution. Each is a list of forbidden candidates. */
  remainder(): Candidate[][] {
    const { exports } = this.#workspace.enter();
    return Array.from({ length: exports.depth() }, (_, index) => {
      const forbidden: Candidate[] = [];
      for (let cell = 0; cell < 81; cell++) {
        const digits = exports.digits(index, cell);
        for (let value = 1; value <= 9; value++)
          if (!(digits & bitOf(value))) forbidden.push({ cell, value });
      }
      return forbidden;
    });
  }

  release(): void {
    this.#workspace.release();
  }
}

/** Views of the kernel's memory. They are valid until the kernel is next used. */
export interface SolvedSlice {
  /** The bytes of the text that were read. */
  consumed: number;
  /** For each line, the number of solutions found, or `UNFINISHED` if the budget ran out. */
  counts: Uint8Array;
  /** `LINE_BYTES` for each line. Where no solution was found, the first byte is zero and the rest mean nothing. */
  solutions: Uint8Array;
}

const encoder = /* @__PURE__ */ new TextEncoder();

/** Solves plain lines from the start of `text`, for about one slice of steps. */
export function solveSlice(text: Uint8Array, wanted: number): SolvedSlice {
  const workspace = kernel.open(LINES_END);
  const { exports, bytes, words } = workspace.enter();
  const lines = text.subarray(0, LINES_OUT - LINES_IN);
  bytes.set(lines, LINES_IN);
  const done = exports.solve(lines.length, wanted, gridsWithin(SLICE_STEPS));
  workspace.release();
  return {
    consumed: words[CONSUMED / 4],
    counts: bytes.subarray(COUNTS, COUNTS + done),
    solutions: bytes.subarray(LINES_OUT, LINES_OUT + done * LINE_BYTES),
  };
}

/**
 * The only solution of a plain line, or its first two. Returns nothing if the line is not plain, has no
 * solution, or needs more than a slice of steps.
 */
export function solveLine(line: string): number[][] | undefined {
  const workspace = kernel.open(LINES_END);
  const { exports, bytes } = workspace.enter();
  encoder.encodeInto(line, bytes.subarray(LINES_IN, LINES_OUT));
  bytes[LINES_IN + 81] = LINE_FEED;
  const count = exports.solve(LINE_BYTES, 2, gridsWithin(SLICE_STEPS)) ? bytes[COUNTS] : 0;
  workspace.release();
  if (count !== 1 && count !== 2) return undefined;
  if (count === 1) return [readCells(bytes, LINES_OUT)];
  // Asking for no more solutions writes the latest one.
  exports.advance(0, 0);
  return [readCells(bytes, LINES_OUT), readCells(bytes, SOLUTION)];
}

/** Empties each group of a full grid's cells in turn, unless that would allow a second solution. */
export function digBands(solution: readonly number[], groups: readonly (readonly number[])[]): number[] {
  const workspace = kernel.open(STACK_END);
  const { exports, bytes } = workspace.enter();
  /** The puzzle is unique with this given. So without it, any second solution has another value in this cell. */
  function removeGiven(cell: number): boolean {
    bytes[PUZZLE + cell] = ZERO;
    exports.start();
    exports.forbid(cell, solution[cell]);
    return !exports.advance(forOneCall(Infinity), 1);
  }
  writeCells(solution, bytes, PUZZLE);
  for (const group of groups) {
    if (!group.every(removeGiven)) for (const cell of group) bytes[PUZZLE + cell] = ZERO + solution[cell];
  }
  workspace.release();
  return readCells(bytes, PUZZLE);
}
