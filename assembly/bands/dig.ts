import { ALL_DIGITS } from './fields';
import { addDigits, copyGrid, digitOfCharacter, offsetOfCell, readGrid, removeDigits } from './grid';
import { BUDGET, DIG_ORDER, GIVENS, LAST_OF_GROUP, PUZZLE, SOLUTION, STACK } from './layout';
import { begin, findNext } from './search';

const BLANK = 0x30;

/**
 * Removes givens from `PUZZLE`, which starts as a copy of `SOLUTION`. It tries the groups of cells in `DIG_ORDER`
 * one at a time, and restores a group if removing it allows a second solution.
 */
export function dig(length: i32): void {
  readGrid(SOLUTION, GIVENS);
  for (let first = 0; first < length; ) {
    let last = first;
    while (!(load<u8>(DIG_ORDER + last) & LAST_OF_GROUP)) last++;
    let next = first;
    while (next <= last && isRedundant(cellAt(next))) removeGiven(cellAt(next++));
    if (next <= last) while (next > first) restoreGiven(cellAt(--next));
    first = last + 1;
  }
}

function cellAt(index: i32): i32 {
  return load<u8>(DIG_ORDER + index) & ~LAST_OF_GROUP;
}

/** The puzzle is unique with this given. So without it, any second solution has another digit in this cell. */
function isRedundant(cell: i32): bool {
  copyGrid(GIVENS, STACK);
  addDigits(STACK, offsetOfCell(cell), ALL_DIGITS);
  removeDigits(STACK, offsetOfCell(cell), digitOfCharacter(SOLUTION + cell));
  store<i32>(BUDGET, i32.MAX_VALUE);
  begin();
  return !findNext();
}

function removeGiven(cell: i32): void {
  addDigits(GIVENS, offsetOfCell(cell), ALL_DIGITS);
  store<u8>(PUZZLE + cell, BLANK);
}

function restoreGiven(cell: i32): void {
  removeDigits(GIVENS, offsetOfCell(cell), ALL_DIGITS ^ digitOfCharacter(SOLUTION + cell));
  store<u8>(PUZZLE + cell, load<u8>(SOLUTION + cell));
}
