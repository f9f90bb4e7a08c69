// The full grid from which an attempt starts, with the regions and rules of its puzzle.
import { type Board, isVariant, withCells } from '../board/board.js';
import { geometryOf } from '../board/houses.js';
import type { Rule } from '../board/rule.js';
import { DancingGridError } from '../core/errors.js';
import type { Random } from '../core/random.js';
import type { Task } from '../core/task.js';
import type { TimeSlice } from '../core/time-slice.js';
import { LEVELS } from '../logic/rating.js';
import { RepeatedSolver } from '../solve/repeated-solver.js';
import { variantEngine } from '../variants/solve/engine.js';
import { fullGrid } from './full-grid.js';
import type { Requirements } from './requirements.js';
import { cageRule, randomCages } from './variants/cages.js';
import { allDots } from './variants/dots.js';
import { cutUntilEasy, EASY_CAGES_RATING } from './variants/easy-cages.js';
import { reshapedJigsaw } from './variants/regions.js';
import { searchedGrid } from './variants/searched-grid.js';
import { randomThermos } from './variants/thermos.js';

/** Up to this size, a search soon tells whether random regions have a solution. */
const MAX_FREE_JIGSAW_SIZE = 9;

/** Nothing if time runs out, or if the regions of this attempt have no solution. */
export function* randomSolution(
  requirements: Requirements,
  random: Random,
  timeSlice: TimeSlice,
): Task<Board | undefined> {
  const { shape, variant } = requirements;
  if (variant === 'jigsaw') {
    const jigsaw = randomJigsaw(shape, random);
    return jigsaw.cells[0] && !shape.rules?.length
      ? jigsaw
      : yield* gridUnderRules(jigsaw, random, timeSlice);
  }
  const grid = isVariant(shape)
    ? yield* gridUnderRules(shape, random, timeSlice)
    : withCells(shape, fullGrid(geometryOf(shape), random));
  if (!grid && (yield* timeSlice.pauseIfDue())) {
    throw new DancingGridError(
      'bad-option',
      `No ${shape.size}×${shape.size} grid satisfies these rules and regions.`,
    );
  }
  return grid && variant
    ? { ...grid, rules: [...(shape.rules ?? []), ...cluesOf(grid, requirements, random)] }
    : grid;
}

function gridUnderRules(shape: Board, random: Random, timeSlice: TimeSlice): Task<Board | undefined> {
  return searchedGrid(shape, new RepeatedSolver(shape, timeSlice, variantEngine), random);
}

/** The regions start as the boxes. At a prime size, a box is a row. */
function randomJigsaw(shape: Board, random: Random): Board {
  const geometry = geometryOf(shape);
  const cells = shape.size > MAX_FREE_JIGSAW_SIZE ? fullGrid(geometry, random) : [...shape.cells];
  const boxes = geometry.housesOf.map(([, , box]) => box - 2 * shape.size);
  return { ...shape, ...reshapedJigsaw({ regions: boxes, cells }, random) };
}

function cluesOf(grid: Board, requirements: Requirements, random: Random): Rule[] {
  const { variant } = requirements;
  if (variant === 'killer') {
    const cages = randomCages(grid, cageSizesFor(requirements), random);
    return (cutsCages(requirements) ? cutUntilEasy(grid, cages, random) : cages).map((cage) =>
      cageRule(cage, grid),
    );
  }
  if (variant === 'thermo') return randomThermos(grid, random);
  return variant === 'kropki' ? allDots(grid, random) : [];
}

/** Whether the cages are made so that they alone meet the requirements: any easy killer with no givens will do. */
export function cutsCages({ variant, givens, ratings, technique }: Requirements): boolean {
  if (variant !== 'killer' || givens.max > 0 || technique || !ratings) return false;
  return ratings.min === 0 && ratings.max >= EASY_CAGES_RATING && ratings.max <= LEVELS.easy.max;
}

/** Small cages say more, so they make easier puzzles that need fewer givens. */
function cageSizesFor(requirements: Requirements): number[] {
  const { ratings, givens } = requirements;
  if (cutsCages(requirements)) return [2, 2, 3];
  const ceiling = ratings?.max ?? Infinity;
  if (givens.max === 0 && ceiling < 2.5) return ceiling < 1.5 ? [1, 2, 2] : [1, 2, 2, 2, 2, 3];
  return (ratings?.min ?? 0) >= 5 ? [2, 3, 3, 4, 4, 5] : [2, 2, 2, 3, 3, 4];
}
