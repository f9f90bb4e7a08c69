// A value is bilocal in a house if it has exactly two places there. This finds them for all of a 9×9 at once.
import {
  inAll,
  inAny,
  inTwoOrMore,
  nextBand,
  nextStack,
  previousBand,
  previousStack,
} from '../../bands/fields';
import { digitsAt, loadSpot, offsetAt } from '../../bands/grid';
import { GRID_BYTES } from '../../bands/layout';
import { scratch } from '../memory';
import { packDomains } from './pack';

// After the grid come vectors of bilocal values: three for the rows, three for the columns, and one for the boxes.
const ROWS = GRID_BYTES;
const COLUMNS = ROWS + 3 * 16;
const BOXES = COLUMNS + 3 * 16;

/**
 * A house is three triads of cells. A value has two places if it is in two triads or twice in one, but not both,
 * and is neither in every triad nor three times in one.
 */
function inExactlyTwo(first: v128, second: v128, third: v128, twiceInOne: v128, thriceInOne: v128): v128 {
  const tooOften = v128.or(thriceInOne, inAll(first, second, third));
  return v128.andnot(v128.xor(twiceInOne, inTwoOrMore(first, second, third)), tooOften);
}

function inBand(fields: v128): v128 {
  return inAny(fields, nextStack(fields), previousStack(fields));
}

function inStack(fields: v128): v128 {
  return inAny(fields, nextBand(fields), previousBand(fields));
}

export function findBilocalValues(): void {
  const grid = changetype<i32>(scratch);
  packDomains(grid);
  let once = i32x4.splat(0);
  let twice = once;
  let thrice = once;
  for (let spot = 0; spot < 9; spot++) {
    thrice = v128.or(thrice, v128.and(twice, loadSpot(grid, spot)));
    twice = v128.or(twice, v128.and(once, loadSpot(grid, spot)));
    once = v128.or(once, loadSpot(grid, spot));
  }
  v128.store(grid + BOXES, v128.andnot(twice, thrice));
  for (let line = 0; line < 3; line++) {
    let a = loadSpot(grid, 3 * line);
    let b = loadSpot(grid, 3 * line + 1);
    let c = loadSpot(grid, 3 * line + 2);
    let any = inAny(a, b, c);
    v128.store(
      grid + ROWS + 16 * line,
      inExactlyTwo(
        any,
        nextStack(any),
        previousStack(any),
        inBand(inTwoOrMore(a, b, c)),
        inBand(inAll(a, b, c)),
      ),
    );
    a = loadSpot(grid, line);
    b = loadSpot(grid, line + 3);
    c = loadSpot(grid, line + 6);
    any = inAny(a, b, c);
    v128.store(
      grid + COLUMNS + 16 * line,
      inExactlyTwo(
        any,
        nextBand(any),
        previousBand(any),
        inStack(inTwoOrMore(a, b, c)),
        inStack(inAll(a, b, c)),
      ),
    );
  }
}

/** The values that are bilocal in any house of the cell. Call `findBilocalValues` first. */
export function bilocalValuesAt(cell: u32): i32 {
  const row = cell / 9;
  const column = cell % 9;
  const grid = changetype<i32>(scratch);
  const box = offsetAt(0, row / 3, column / 3);
  return (
    digitsAt(grid + ROWS + 16 * (row % 3), box) |
    digitsAt(grid + COLUMNS + 16 * (column % 3), box) |
    digitsAt(grid + BOXES, box)
  );
}
