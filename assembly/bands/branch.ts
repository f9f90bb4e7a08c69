// Chooses the cell to guess at: of those with two candidates, the one with the most unsolved peers, because a
// guess there removes the most candidates. The idea is FastBandSolver's. Here all 81 cells are scored at once.
import {
  everyField,
  FIELD_BITS,
  fillNonEmpty,
  nextBand,
  nextStack,
  oneIfNonEmpty,
  previousBand,
  previousStack,
  withoutLowest,
} from './fields';
import { digitsAt, loadSpot, offsetAt, offsetOfCell } from './grid';

// A score is moved to the top of its lane, above the cell's position, so the largest lane identifies the best cell:
//
//   31          26 25    22         3  2 1   0
//   0 peers (5)    spot (4)   0…0   band stack
const SPOT_BITS = 4;
const SCORE_SHIFT = 32 - FIELD_BITS;

/** Returns the cell's offset. */
export function chooseCell(grid: i32): i32 {
  const rowA = unsolvedIn(grid, 0, 1, 2);
  const rowB = unsolvedIn(grid, 3, 4, 5);
  const rowC = unsolvedIn(grid, 6, 7, 8);
  const box = sum(rowA, rowB, rowC);
  const column0 = inOtherBands(unsolvedIn(grid, 0, 3, 6));
  const column1 = inOtherBands(unsolvedIn(grid, 1, 4, 7));
  const column2 = inOtherBands(unsolvedIn(grid, 2, 5, 8));
  const bestOfBand = largest(
    bestOfRow(grid, 0, i32x4.add(box, inOtherStacks(rowA)), column0, column1, column2),
    bestOfRow(grid, 3, i32x4.add(box, inOtherStacks(rowB)), column0, column1, column2),
    bestOfRow(grid, 6, i32x4.add(box, inOtherStacks(rowC)), column0, column1, column2),
  );
  const scores = v128.or(bestOfBand, i32x4(0 << 2, 1 << 2, 2 << 2, 0));
  const best = i32x4.extract_lane(largest(scores, nextBand(scores), previousBand(scores)), 0);
  if (best >> SCORE_SHIFT === 0) return cellWithFewestDigits(grid);
  return offsetAt((best >> SCORE_SHIFT) & 15, (best >> 2) & 3, best & 3);
}

/** For each box, how many of three spots are unsolved. */
function unsolvedIn(grid: i32, first: i32, second: i32, third: i32): v128 {
  return sum(unsolvedAt(grid, first), unsolvedAt(grid, second), unsolvedAt(grid, third));
}

function unsolvedAt(grid: i32, spot: i32): v128 {
  return oneIfNonEmpty(withoutLowest(loadSpot(grid, spot)));
}

function inOtherStacks(counts: v128): v128 {
  return i32x4.add(nextStack(counts), previousStack(counts));
}

function inOtherBands(counts: v128): v128 {
  return i32x4.add(nextBand(counts), previousBand(counts));
}

function bestOfRow(grid: i32, spot: i32, boxAndRow: v128, column0: v128, column1: v128, column2: v128): v128 {
  return largest(
    bestOfSpot(grid, spot, i32x4.add(boxAndRow, column0)),
    bestOfSpot(grid, spot + 1, i32x4.add(boxAndRow, column1)),
    bestOfSpot(grid, spot + 2, i32x4.add(boxAndRow, column2)),
  );
}

function bestOfSpot(grid: i32, spot: i32, peers: v128): v128 {
  const rest = withoutLowest(loadSpot(grid, spot));
  const hasTwo = v128.andnot(fillNonEmpty(rest), fillNonEmpty(withoutLowest(rest)));
  const scores = v128.and(v128.or(i32x4.shl(peers, SPOT_BITS), everyField(spot)), hasTwo);
  return largest(scoreOfStack(scores, 0), scoreOfStack(scores, 1), scoreOfStack(scores, 2));
}

/** Moves one stack's score to the top of the lane, and puts the stack's number in the lowest bits. */
function scoreOfStack(scores: v128, stack: i32): v128 {
  const atTop = v128.and(i32x4.shl(scores, SCORE_SHIFT - stack * FIELD_BITS), i32x4.splat(-1 << SCORE_SHIFT));
  return v128.or(atTop, i32x4.splat(stack));
}

function sum(a: v128, b: v128, c: v128): v128 {
  return i32x4.add(i32x4.add(a, b), c);
}

function largest(a: v128, b: v128, c: v128): v128 {
  return i32x4.max_u(i32x4.max_u(a, b), c);
}

/** Used when no cell has exactly two candidates. */
function cellWithFewestDigits(grid: i32): i32 {
  let best = 0;
  let fewest = 10;
  for (let cell = 0; cell < 81 && fewest > 3; cell++) {
    const count = popcnt(digitsAt(grid, offsetOfCell(cell)));
    if (count > 1 && count < fewest) {
      fewest = count;
      best = offsetOfCell(cell);
    }
  }
  return best;
}
