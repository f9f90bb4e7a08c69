// Three deductions, each applied to all 81 cells and all nine digits at once, without branches.
//
// The usual layout, a bitboard for each digit (zhouyundong's solver, JCZSolve), must visit the digits in turn
// and skip those that did not change, and a processor cannot predict those branches. Step 2 on bands is theirs;
// using it on stacks too is FastBandSolver's idea.
import {
  allDigits,
  decrement,
  differ,
  everyField,
  fillNonEmpty,
  inAll,
  inAny,
  inTwoOrMore,
  nextBand,
  nextStack,
  previousBand,
  previousStack,
  SPARE_BIT,
  singles,
} from './fields';
import { loadSpot, storeRow } from './grid';

const CONTRADICTION = 0;
export const OPEN = 1;
export const SOLVED = 2;

/** Applies the deductions until a round places nothing. Returns the state of the grid. */
export function propagate(grid: i32): i32 {
  // Nine locals and no loop over them, so that the grid stays in registers.
  let a0 = loadSpot(grid, 0);
  let a1 = loadSpot(grid, 1);
  let a2 = loadSpot(grid, 2);
  let b0 = loadSpot(grid, 3);
  let b1 = loadSpot(grid, 4);
  let b2 = loadSpot(grid, 5);
  let c0 = loadSpot(grid, 6);
  let c1 = loadSpot(grid, 7);
  let c2 = loadSpot(grid, 8);
  // For each box: the digits placed before this round, and those that have two or more spots.
  let placedBefore = everyField(SPARE_BIT);
  let repeated = allDigits();

  while (true) {
    const placed = inAny(anySingles(a0, a1, a2), anySingles(b0, b1, b2), anySingles(c0, c1, c2));
    const nonEmpty = inAll(allNonEmpty(a0, a1, a2), allNonEmpty(b0, b1, b2), allNonEmpty(c0, c1, c2));
    if (hasContradiction(nonEmpty, placed, placedBefore, repeated)) return CONTRADICTION;
    if (!differ(placed, placedBefore)) break;
    placedBefore = placed;

    // 1. Remove each placed digit from the rest of its box. Step 2 then removes it from its row and column.
    a0 = withoutPlaced(a0, placed);
    a1 = withoutPlaced(a1, placed);
    a2 = withoutPlaced(a2, placed);
    b0 = withoutPlaced(b0, placed);
    b1 = withoutPlaced(b1, placed);
    b2 = withoutPlaced(b2, placed);
    c0 = withoutPlaced(c0, placed);
    c1 = withoutPlaced(c1, placed);
    c2 = withoutPlaced(c2, placed);

    // 2. Each digit matches a band's rows one to one with its boxes, and likewise a stack's columns.
    const rowA = bandAllows(inAny(b0, b1, b2), inAny(c0, c1, c2));
    const rowB = bandAllows(inAny(a0, a1, a2), inAny(c0, c1, c2));
    const rowC = bandAllows(inAny(a0, a1, a2), inAny(b0, b1, b2));
    const column0 = stackAllows(inAny(a1, b1, c1), inAny(a2, b2, c2));
    const column1 = stackAllows(inAny(a0, b0, c0), inAny(a2, b2, c2));
    const column2 = stackAllows(inAny(a0, b0, c0), inAny(a1, b1, c1));
    a0 = inAll(a0, rowA, column0);
    a1 = inAll(a1, rowA, column1);
    a2 = inAll(a2, rowA, column2);
    b0 = inAll(b0, rowB, column0);
    b1 = inAll(b1, rowB, column1);
    b2 = inAll(b2, rowB, column2);
    c0 = inAll(c0, rowC, column0);
    c1 = inAll(c1, rowC, column1);
    c2 = inAll(c2, rowC, column2);

    // 3. Place each digit that has one spot left in a box. Two spots differ in their row or in their column.
    repeated = v128.or(
      inTwoOrMore(inAny(a0, a1, a2), inAny(b0, b1, b2), inAny(c0, c1, c2)),
      inTwoOrMore(inAny(a0, b0, c0), inAny(a1, b1, c1), inAny(a2, b2, c2)),
    );
    a0 = placeHidden(a0, repeated);
    a1 = placeHidden(a1, repeated);
    a2 = placeHidden(a2, repeated);
    b0 = placeHidden(b0, repeated);
    b1 = placeHidden(b1, repeated);
    b2 = placeHidden(b2, repeated);
    c0 = placeHidden(c0, repeated);
    c1 = placeHidden(c1, repeated);
    c2 = placeHidden(c2, repeated);
  }

  storeRow(grid, 0, a0, a1, a2);
  storeRow(grid, 1, b0, b1, b2);
  storeRow(grid, 2, c0, c1, c2);
  return v128.any_true(repeated) ? OPEN : SOLVED;
}

function anySingles(first: v128, second: v128, third: v128): v128 {
  return inAny(singles(first), singles(second), singles(third));
}

/** The spare bit of each field in which all three cells have a digit left. The other bits mean nothing. */
function allNonEmpty(first: v128, second: v128, third: v128): v128 {
  return inAll(decrement(first), decrement(second), decrement(third));
}

/**
 * A box is consistent when no cell is empty, and each digit is either placed once or still has a choice of spots.
 * A digit that step 1 left in two spots was placed twice. One that step 3 could not place has no spot, or
 * shares its only one with another digit.
 */
function hasContradiction(nonEmpty: v128, placed: v128, placedBefore: v128, repeated: v128): bool {
  const consistentDigits = v128.andnot(v128.or(placed, repeated), v128.and(placedBefore, repeated));
  const consistent = v128.or(consistentDigits, v128.andnot(nonEmpty, allDigits()));
  return differ(consistent, everyField(2 * SPARE_BIT - 1));
}

function withoutPlaced(cells: v128, placed: v128): v128 {
  return v128.or(v128.andnot(cells, placed), singles(cells));
}

/**
 * The digits that each box may hold in one row of a band, given those that it holds in the other two. A digit
 * may stay at ? only if the other rows can take the other boxes, one way or the other:
 *
 *     ? . .        ? . .
 *     . x .   or   . . x
 *     . . x        . x .
 *
 * This one deduction covers pointing, claiming and, with step 3, the hidden singles of rows.
 */
function bandAllows(oneRow: v128, otherRow: v128): v128 {
  return v128.or(
    v128.and(nextStack(oneRow), previousStack(otherRow)),
    v128.and(previousStack(oneRow), nextStack(otherRow)),
  );
}

/** The same, for one column of a stack. */
function stackAllows(oneColumn: v128, otherColumn: v128): v128 {
  return v128.or(
    v128.and(nextBand(oneColumn), previousBand(otherColumn)),
    v128.and(previousBand(oneColumn), nextBand(otherColumn)),
  );
}

/** Hidden singles: a cell with a digit that no other cell of its box has loses its `repeated` digits. */
function placeHidden(cells: v128, repeated: v128): v128 {
  const hasHidden = fillNonEmpty(v128.andnot(cells, repeated));
  return v128.andnot(cells, v128.and(hasHidden, repeated));
}
