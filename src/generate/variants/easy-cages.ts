// Makes a killer easy with no givens, by solving it as a beginner would and cutting a cage wherever that gets stuck.
// A cut only makes earlier steps easier, so the puzzle is known to be unique and easy, with no search and no rating.
import type { Board } from '../../board/board.js';
import { bitOf, lowestValue, withoutLowest } from '../../board/value-masks.js';
import type { Random } from '../../core/random.js';
import { SweepGrid } from '../../logic/singles/sweep-grid.js';
import { variantGeometryOf } from '../../variants/houses.js';
import { isLastBlank, isOnlyPlaceInBox } from '../quick-uniqueness.js';
import { sideNeighbours } from './neighbours.js';

/** The rating of the hardest step that is taken here: a cage's only combination. */
export const EASY_CAGES_RATING = 1.4;

/** The same cages, with some cells cut off as cages of their own. */
export function cutUntilEasy(solution: Board, cages: readonly number[][], random: Random): number[][] {
  const grid = new CageGrid(solution, cages);
  for (let blanks = random.shuffle([...solution.cells.keys()]); blanks.length > 0; ) {
    const before = grid.steps;
    for (const cell of blanks) grid.stepAt(cell);
    blanks = blanks.filter((cell) => !grid.values[cell]);
    if (grid.steps > before) continue;
    const worths = blanks.map((cell) => grid.worthOfCut(cell));
    grid.cut(blanks[worths.indexOf(Math.max(...worths))]);
  }
  return [...new Set(grid.cageOf)];
}

/** A killer that is being solved, with its solution at hand. */
class CageGrid extends SweepGrid {
  readonly cageOf: number[][] = [];
  steps = 0;
  readonly #solution: readonly number[];
  /** How often each value has been placed. */
  readonly #uses: number[];

  constructor(solution: Board, cages: readonly number[][]) {
    super(variantGeometryOf(solution));
    this.#solution = solution.cells;
    this.#uses = new Array<number>(solution.size + 1).fill(0);
    for (const cage of cages) for (const cell of cage) this.cageOf[cell] = cage;
  }

  /** Fills a blank that is the last of its cage or house, or a hidden single in a box. Or else narrows a pair. */
  stepAt(cell: number): void {
    const value = this.#solution[cell];
    const others = this.cageOf[cell].filter((other) => other !== cell && !this.values[other]);
    if (others.length === 0 || isOnlyPlaceInBox(this, cell, value) || isLastBlank(this, cell, value)) {
      this.place(cell, value);
      this.#uses[value]++;
      this.steps++;
    } else if (others.length === 1) {
      this.#narrowPair(cell, others[0]);
    }
  }

  /** If just one pair of values can fill the last two blanks of a cage, `cell` keeps only those. */
  #narrowPair(cell: number, other: number): void {
    const total = this.#solution[cell] + this.#solution[other];
    let fitting = 0;
    for (let rest = this.candidates[cell]; rest; rest = withoutLowest(rest)) {
      const value = lowestValue(rest);
      const partner = total - value;
      const isValue = partner >= 1 && partner <= this.geometry.size;
      if (isValue && partner !== value && this.has({ cell: other, value: partner })) fitting |= bitOf(value);
    }
    const pair = bitOf(this.#solution[cell]) | bitOf(this.#solution[other]);
    if (fitting & ~pair || fitting === this.candidates[cell]) return;
    this.eliminate(cell, ~fitting);
    this.steps++;
  }

  /** A cut should leave no other cell alone. After that, a value that is placed often soon gives hidden singles. */
  worthOfCut(cell: number): number {
    const { size } = this.geometry;
    const cage = this.cageOf[cell];
    const touching = sideNeighbours(cell, size).filter((other) => cage.includes(other)).length;
    const leftAlone = touching === cage.length - 1 ? touching : 0;
    return this.#uses[this.#solution[cell]] - size * leftAlone;
  }

  cut(cell: number): void {
    const rest = this.cageOf[cell].filter((other) => other !== cell);
    for (const piece of [[cell], ...piecesOf(rest, this.geometry.size)]) {
      for (const member of piece) this.cageOf[member] = piece;
    }
  }
}

/** The connected parts of a set of cells. */
function piecesOf(cells: readonly number[], size: number): number[][] {
  if (cells.length === 0) return [];
  const piece = [cells[0]];
  for (const cell of piece) {
    piece.push(
      ...sideNeighbours(cell, size).filter((other) => cells.includes(other) && !piece.includes(other)),
    );
  }
  return [
    piece,
    ...piecesOf(
      cells.filter((cell) => !piece.includes(cell)),
      size,
    ),
  ];
}
