// Three deductions, each applied to all 81 cells and all nine digits at once, with no branch on any of them.
//
// The usual layout, a bitboard for each digit (zhouyundong's solver, JCZSolve), must visit the digits in turn
// and skip those that did not change, and a processor cannot predict those branches. Step 1 on bands is theirs;
// using it on stacks too is FastBandSolver's idea.
import {
  allDigits,
  decrement,
  differ,
  everyField,
  fillEmpty,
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
import { loadSpot, PLACED, storeRow, storeSpot } from './grid';

const CONTRADICTION = 0;
export const OPEN = 1;
export const SOLVED = 2;

/** Applies the deductions until a round places nothing, or for only one round. Returns the state of the grid. */
export function propagate(grid: i32, oneRound: bool = false): i32 {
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
  let placedBefore = loadSpot(grid, PLACED);
  let state = OPEN;

  do {
    // 1. Each digit matches a stack's columns one to one with its boxes, and likewise a band's rows. This is
    // much cheaper than steps 2 and 3, so it runs on columns, on rows and on columns again, each time on the
    // result of the last. That saves a quarter of the rounds.
    for (let rowsDone = false; ; rowsDone = true) {
      const column0 = stackAllows(inAny(a1, b1, c1), inAny(a2, b2, c2));
      const column1 = stackAllows(inAny(a0, b0, c0), inAny(a2, b2, c2));
      const column2 = stackAllows(inAny(a0, b0, c0), inAny(a1, b1, c1));
      a0 = v128.and(a0, column0);
      a1 = v128.and(a1, column1);
      a2 = v128.and(a2, column2);
      b0 = v128.and(b0, column0);
      b1 = v128.and(b1, column1);
      b2 = v128.and(b2, column2);
      c0 = v128.and(c0, column0);
      c1 = v128.and(c1, column1);
      c2 = v128.and(c2, column2);
      if (rowsDone) break;
      const rowA = bandAllows(inAny(b0, b1, b2), inAny(c0, c1, c2));
      const rowB = bandAllows(inAny(a0, a1, a2), inAny(c0, c1, c2));
      const rowC = bandAllows(inAny(a0, a1, a2), inAny(b0, b1, b2));
      a0 = v128.and(a0, rowA);
      a1 = v128.and(a1, rowA);
      a2 = v128.and(a2, rowA);
      b0 = v128.and(b0, rowB);
      b1 = v128.and(b1, rowB);
      b2 = v128.and(b2, rowB);
      c0 = v128.and(c0, rowC);
      c1 = v128.and(c1, rowC);
      c2 = v128.and(c2, rowC);
    }
    const inA = inAny(a0, a1, a2);
    const inB = inAny(b0, b1, b2);
    const inC = inAny(c0, c1, c2);
    if (differ(inAny(inA, inB, inC), allDigits())) return CONTRADICTION;

    // 2. Place each digit that has one spot left in a box. Two spots differ in their row or in their column.
    const repeated = v128.or(
      inTwoOrMore(inA, inB, inC),
      inTwoOrMore(inAny(a0, b0, c0), inAny(a1, b1, c1), inAny(a2, b2, c2)),
    );
    const hidden = v128.not(repeated);
    a0 = placeHidden(a0, hidden);
    a1 = placeHidden(a1, hidden);
    a2 = placeHidden(a2, hidden);
    b0 = placeHidden(b0, hidden);
    b1 = placeHidden(b1, hidden);
    b2 = placeHidden(b2, hidden);
    c0 = placeHidden(c0, hidden);
    c1 = placeHidden(c1, hidden);
    c2 = placeHidden(c2, hidden);

    const placed = inAny(anySingles(a0, a1, a2), anySingles(b0, b1, b2), anySingles(c0, c1, c2));
    const nonEmpty = inAll(allNonEmpty(a0, a1, a2), allNonEmpty(b0, b1, b2), allNonEmpty(c0, c1, c2));
    if (hasContradiction(nonEmpty, placed, placedBefore, repeated)) return CONTRADICTION;
    if (!v128.any_true(repeated)) {
      // Step 1 ended with the columns, so they are right. The rows may have changed since they were checked.
      if (v128.any_true(inAny(twiceInRow(inA), twiceInRow(inB), twiceInRow(inC)))) return CONTRADICTION;
      state = SOLVED;
      break;
    }
    if (!differ(placed, placedBefore)) break;

    // 3. Remove each placed digit from the rest of its box. Step 1 then removes it from its row and column.
    placedBefore = placed;
    const unplaced = v128.not(placed);
    a0 = withoutPlaced(a0, unplaced);
    a1 = withoutPlaced(a1, unplaced);
    a2 = withoutPlaced(a2, unplaced);
    b0 = withoutPlaced(b0, unplaced);
    b1 = withoutPlaced(b1, unplaced);
    b2 = withoutPlaced(b2, unplaced);
    c0 = withoutPlaced(c0, unplaced);
    c1 = withoutPlaced(c1, unplaced);
    c2 = withoutPlaced(c2, unplaced);
  } while (!oneRound);

  storeRow(grid, 0, a0, a1, a2);
  storeRow(grid, 1, b0, b1, b2);
  storeRow(grid, 2, c0, c1, c2);
  storeSpot(grid, PLACED, placedBefore);
  return state;
}

function twiceInRow(row: v128): v128 {
  return v128.and(row, nextStack(row));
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
 * A digit that step 3 left in two spots was placed twice. One that step 2 could not place
 * shares its only one with another digit.
 */
function hasContradiction(nonEmpty: v128, placed: v128, placedBefore: v128, repeated: v128): bool {
  const consistentDigits = v128.andnot(v128.or(placed, repeated), v128.and(placedBefore, repeated));
  const consistent = v128.or(consistentDigits, v128.andnot(nonEmpty, allDigits()));
  return differ(consistent, everyField(2 * SPARE_BIT - 1));
}

function withoutPlaced(cells: v128, unplaced: v128): v128 {
  return v128.or(v128.and(cells, unplaced), singles(cells));
}

/**
 * The digits that each box may hold in one row of a band, given those that it holds in the other two. A digit
 * may stay at ? only if the other rows can take the other boxes, one way or the other:
 *
 *     ? . .        ? . .
 *     . x .   or   . . x
 *     . . x        . x .
 *
 * This one deduction covers pointing, claiming and, with step 2, the hidden singles of rows.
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

/** Hidden singles: a cell with a digit that no other cell of its box has loses its other digits. */
function placeHidden(cells: v128, hidden: v128): v128 {
  const own = v128.and(cells, hidden);
  return v128.or(own, v128.and(cells, fillEmpty(own)));
}
