import { ALL_DIGITS } from './fields';
import { addDigits, copyGrid, digitOfCharacter, readGrid, removeDigits, siteOfCell } from './grid';
import { BUDGET, DIG_ORDER, GIVENS, LAST_OF_GROUP, PUZZLE, SOLUTION, STACK } from './layout';
import { begin, findNext } from './search';

const BLANK = 0x30;

/**
 * Takes the groups of `DIG_ORDER` out of `PUZZLE`, which starts as a copy of `SOLUTION`, one after another,
 * and puts back each group without which there would be a second solution.
 */
export function dig(length: i32): void {
  readGrid(SOLUTION, GIVENS);
  for (let first = 0; first < length; ) {
    let last = first;
    while (!(load<u8>(DIG_ORDER + last) & LAST_OF_GROUP)) last++;
    let next = first;
    while (next <= last && canSpare(cellAt(next))) takeOut(cellAt(next++));
    if (next <= last) while (next > first) putBack(cellAt(--next));
    first = last + 1;
  }
}

function cellAt(index: i32): i32 {
  return load<u8>(DIG_ORDER + index) & ~LAST_OF_GROUP;
}

/** The puzzle is unique with this given, so any second solution has another digit there. */
function canSpare(cell: i32): bool {
  copyGrid(GIVENS, STACK);
  addDigits(STACK, siteOfCell(cell), ALL_DIGITS);
  removeDigits(STACK, siteOfCell(cell), digitOfCharacter(SOLUTION + cell));
  store<i32>(BUDGET, i32.MAX_VALUE);
  begin();
  return !findNext();
}

function takeOut(cell: i32): void {
  addDigits(GIVENS, siteOfCell(cell), ALL_DIGITS);
  store<u8>(PUZZLE + cell, BLANK);
}

function putBack(cell: i32): void {
  removeDigits(GIVENS, siteOfCell(cell), ALL_DIGITS ^ digitOfCharacter(SOLUTION + cell));
  store<u8>(PUZZLE + cell, load<u8>(SOLUTION + cell));
}
