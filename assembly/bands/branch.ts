// Chooses the cell to guess at: of those with two candidates, the one with the most unsolved peers, because a
// guess there removes the most candidates. The idea is FastBandSolver's. Here all 81 cells are scored at once.
//
// The spare bits of a lane's three fields lie in different bytes, so a byte can stand for each box:
//
//   byte 3     byte 2     byte 1     byte 0
//   stack 2    stack 1    stack 0    unused
//
// A score is 9 × unsolved peers + spot, so that the largest byte of all also tells the spot.
import { inline } from 'builtins';
import { decrement, everyField, nextBand, previousBand, SPARE_BIT, withoutLowest } from './fields';
import { digitsAt, loadSpot, offsetAt, offsetOfCell } from './grid';

/** Returns the cell's offset. */
export function chooseCell(grid: i32): i32 {
  const a0 = loadSpot(grid, 0);
  const a1 = loadSpot(grid, 1);
  const a2 = loadSpot(grid, 2);
  const b0 = loadSpot(grid, 3);
  const b1 = loadSpot(grid, 4);
  const b2 = loadSpot(grid, 5);
  const c0 = loadSpot(grid, 6);
  const c1 = loadSpot(grid, 7);
  const c2 = loadSpot(grid, 8);
  const rowA = unsolvedIn(a0, a1, a2);
  const rowB = unsolvedIn(b0, b1, b2);
  const rowC = unsolvedIn(c0, c1, c2);
  const box = sum(rowA, rowB, rowC);
  const column0 = i8x16.add(box, inOtherBands(unsolvedIn(a0, b0, c0)));
  const column1 = sum(box, inOtherBands(unsolvedIn(a1, b1, c1)), i8x16.splat(1));
  const column2 = sum(box, inOtherBands(unsolvedIn(a2, b2, c2)), i8x16.splat(2));
  const scores = largest(
    inline.always(bestOfRow(a0, a1, a2, inOtherStacks(rowA), column0, column1, column2)),
    inline.always(
      bestOfRow(b0, b1, b2, i8x16.add(inOtherStacks(rowB), i8x16.splat(3)), column0, column1, column2),
    ),
    inline.always(
      bestOfRow(c0, c1, c2, i8x16.add(inOtherStacks(rowC), i8x16.splat(6)), column0, column1, column2),
    ),
  );
  const ofStack = largest(scores, nextBand(scores), previousBand(scores));
  const score = i8x16.extract_lane_u(largest(ofStack, i32x4.shr_u(ofStack, 8), i32x4.shr_u(ofStack, 16)), 1);
  if (!score) return cellWithFewestDigits(grid);
  const byte = 31 - clz(i8x16.bitmask(i8x16.eq(scores, i8x16.splat(<i8>score))));
  return offsetAt(<u32>score % 9, byte >> 2, (byte & 3) - 1);
}

/** The byte of each box whose field is not empty is all ones. */
function whereNonEmpty(fields: v128): v128 {
  return i8x16.gt_s(v128.and(decrement(fields), everyField(SPARE_BIT)), i8x16.splat(0));
}

/** For each box, 9 × how many of three cells are unsolved. */
function unsolvedIn(first: v128, second: v128, third: v128): v128 {
  return sum(nineIfUnsolved(first), nineIfUnsolved(second), nineIfUnsolved(third));
}

function nineIfUnsolved(cells: v128): v128 {
  return v128.and(whereNonEmpty(withoutLowest(cells)), i8x16.splat(9));
}

/** Byte 0 of each lane becomes garbage. */
function inOtherStacks(counts: v128): v128 {
  const lower = i8x16.add(i32x4.shl(counts, 8), i32x4.shl(counts, 16));
  return sum(lower, i32x4.shr_u(counts, 8), i32x4.shr_u(counts, 16));
}

function inOtherBands(counts: v128): v128 {
  return i8x16.add(nextBand(counts), previousBand(counts));
}

function bestOfRow(
  first: v128,
  second: v128,
  third: v128,
  row: v128,
  column0: v128,
  column1: v128,
  column2: v128,
): v128 {
  return largest(
    v128.and(whereTwoDigits(first), i8x16.add(row, column0)),
    v128.and(whereTwoDigits(second), i8x16.add(row, column1)),
    v128.and(whereTwoDigits(third), i8x16.add(row, column2)),
  );
}

function whereTwoDigits(cells: v128): v128 {
  const rest = withoutLowest(cells);
  return v128.xor(whereNonEmpty(rest), whereNonEmpty(withoutLowest(rest)));
}

function sum(a: v128, b: v128, c: v128): v128 {
  return i8x16.add(i8x16.add(a, b), c);
}

function largest(a: v128, b: v128, c: v128): v128 {
  return i8x16.max_u(i8x16.max_u(a, b), c);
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
