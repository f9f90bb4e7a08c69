// Chooses the cell to guess at. Of those with two candidates, it takes the one whose unsolved peers score most:
//
//      ? -1 -1 |  1  1  1 |  1  1  1
//     -1  2  2 |
//     -1  2  2 |
//     ---------+
//      1       |      and so on down the column
//
// Counting the unsolved peers is FastBandSolver's idea. The weights were found by trial: on the hardest puzzles
// they need a fifth fewer guesses than equal ones.
//
// All 81 cells are scored at once. The spare bits of a lane's three fields lie in different bytes, so a byte can
// stand for each box:
//
//   byte 3     byte 2     byte 1     byte 0
//   stack 2    stack 1    stack 0    unused
//
// A byte holds 9 × (score + 5) + spot, which is from 9 to 233. So the largest byte of all also tells the spot.
import { inline } from 'builtins';
import { decrement, everyField, nextBand, previousBand, SPARE_BIT, withoutLowest } from './fields';
import { loadSpot, offsetAt } from './grid';

export const NO_CELL = -1;

/** Returns the cell's offset. */
export function chooseCell(grid: i32): i32 {
  const rowA = unsolvedIn(grid, 0, 1, 2);
  const rowB = unsolvedIn(grid, 3, 4, 5);
  const rowC = unsolvedIn(grid, 6, 7, 8);
  // Every cell of the box counts 2 here, and `ofLine` takes 3 from those in line. So the cell itself counts -4.
  const inBox = sum(rowA, rowB, rowC);
  const box = sum(inBox, inBox, i8x16.splat(9 * (4 + 5)));
  const column0 = i8x16.add(box, ofColumn(unsolvedIn(grid, 0, 3, 6)));
  const column1 = sum(box, ofColumn(unsolvedIn(grid, 1, 4, 7)), i8x16.splat(1));
  const column2 = sum(box, ofColumn(unsolvedIn(grid, 2, 5, 8)), i8x16.splat(2));
  const scores = largest(
    inline.always(bestOfRow(grid, 0, ofRow(rowA), column0, column1, column2)),
    inline.always(bestOfRow(grid, 3, i8x16.add(ofRow(rowB), i8x16.splat(3)), column0, column1, column2)),
    inline.always(bestOfRow(grid, 6, i8x16.add(ofRow(rowC), i8x16.splat(6)), column0, column1, column2)),
  );
  const ofStack = largest(scores, nextBand(scores), previousBand(scores));
  const best = i8x16.extract_lane_u(largest(ofStack, i32x4.shr_u(ofStack, 8), i32x4.shr_u(ofStack, 16)), 1);
  if (!best) return cellWithFewestDigits(grid);
  return offsetIn(i8x16.bitmask(i8x16.eq(scores, i8x16.splat(<i8>best))), <u32>best % 9);
}

/** The offset of a spot in one of some boxes, which are given as a bit for each byte of a vector. */
function offsetIn(boxes: i32, spot: i32): i32 {
  const byte = ctz(boxes);
  return offsetAt(spot, byte >> 2, (byte & 3) - 1);
}

/** The byte of each box whose field has its spare bit is all ones. */
function whereSpareBit(fields: v128): v128 {
  return i8x16.gt_s(v128.and(fields, everyField(SPARE_BIT)), i8x16.splat(0));
}

/** For each box, 9 × how many of three spots are unsolved. */
function unsolvedIn(grid: i32, first: i32, second: i32, third: i32): v128 {
  return sum(nineIfUnsolved(grid, first), nineIfUnsolved(grid, second), nineIfUnsolved(grid, third));
}

function nineIfUnsolved(grid: i32, spot: i32): v128 {
  return v128.and(whereSpareBit(decrement(withoutLowest(loadSpot(grid, spot)))), i8x16.splat(9));
}

/** Byte 0 of each lane becomes garbage. */
function ofRow(counts: v128): v128 {
  const fromLowerStacks = i8x16.add(i32x4.shl(counts, 8), i32x4.shl(counts, 16));
  return ofLine(counts, sum(fromLowerStacks, i32x4.shr_u(counts, 8), i32x4.shr_u(counts, 16)));
}

function ofColumn(counts: v128): v128 {
  return ofLine(counts, i8x16.add(nextBand(counts), previousBand(counts)));
}

function ofLine(inBox: v128, inOtherBoxes: v128): v128 {
  return i8x16.sub(inOtherBoxes, sum(inBox, inBox, inBox));
}

function bestOfRow(grid: i32, spot: i32, row: v128, column0: v128, column1: v128, column2: v128): v128 {
  return largest(
    v128.and(whereTwoDigits(loadSpot(grid, spot)), i8x16.add(row, column0)),
    v128.and(whereTwoDigits(loadSpot(grid, spot + 1)), i8x16.add(row, column1)),
    v128.and(whereTwoDigits(loadSpot(grid, spot + 2)), i8x16.add(row, column2)),
  );
}

/** Something is left after dropping one digit, and nothing after dropping two. */
function whereTwoDigits(cells: v128): v128 {
  const rest = withoutLowest(cells);
  return whereSpareBit(v128.xor(decrement(rest), decrement(withoutLowest(rest))));
}

function sum(a: v128, b: v128, c: v128): v128 {
  return i8x16.add(i8x16.add(a, b), c);
}

function largest(a: v128, b: v128, c: v128): v128 {
  return i8x16.max_u(i8x16.max_u(a, b), c);
}

/** The first cell that has exactly `count` candidates, from 2 up, or `NO_CELL`. */
export function firstCellWith(grid: i32, count: i32): i32 {
  for (let spot = 0; spot < 9; spot++) {
    let cells = loadSpot(grid, spot);
    for (let left = count; left > 2; left--) cells = withoutLowest(cells);
    const boxes = i8x16.bitmask(whereTwoDigits(cells));
    if (boxes) return offsetIn(boxes, spot);
  }
  return NO_CELL;
}

/** Used when no cell has exactly two candidates. Some cell is unsolved. */
function cellWithFewestDigits(grid: i32): i32 {
  let offset = NO_CELL;
  for (let count = 3; offset === NO_CELL && count <= 9; count++) offset = firstCellWith(grid, count);
  return offset;
}
