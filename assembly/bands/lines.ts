import { readGrid } from './grid';
import {
  BUDGET,
  CONSUMED,
  COUNTS,
  LINE_BYTES,
  LINES_IN,
  LINES_OUT,
  MAX_LINES,
  STACK,
  UNFINISHED,
} from './layout';
import { begin, findNext, pendingGrids, writeSolution } from './search';

const LF = 0x0a;
const CR = 0x0d;

/**
 * Looks for up to `wanted` solutions of each line in the first `length` bytes of `LINES_IN`, and writes the
 * first. Stops at a line that is not 81 digits or dots, or once `budget` is spent. Returns the number of lines done.
 */
export function solveLines(length: i32, wanted: i32, budget: i32): i32 {
  const end = LINES_IN + length;
  let line = LINES_IN;
  let done = 0;
  for (let spent = 0; done < MAX_LINES && spent < budget; done++) {
    const lineFeed = line + 81 + i32(load<u8>(line, 81) === CR);
    if (lineFeed >= end || load<u8>(lineFeed) !== LF || !isPlain(line)) break;
    store<i32>(BUDGET, budget);
    store<u8>(COUNTS + done, solveLine(line, wanted, LINES_OUT + done * LINE_BYTES));
    spent += budget - load<i32>(BUDGET);
    line = lineFeed + 1;
  }
  store<i32>(CONSUMED, line - LINES_IN);
  return done;
}

function solveLine(line: i32, wanted: i32, solution: i32): i32 {
  readGrid(line, STACK);
  begin();
  store<u8>(solution, 0);
  store<u8>(solution, LF, 81);
  let found = 0;
  while (found < wanted && findNext()) {
    if (found++ === 0) writeSolution(solution);
  }
  return found === wanted || pendingGrids() === 0 ? found : UNFINISHED;
}

/** Whether 81 characters are all digits or dots. The last vector overlaps the one before it. */
export function isPlain(line: i32): bool {
  let plain = areCells(v128.load(line, 65));
  for (let offset = 0; offset < 80; offset += 16) plain = v128.and(plain, areCells(v128.load(line + offset)));
  return i8x16.all_true(plain);
}

function areCells(characters: v128): v128 {
  const digits = i8x16.le_u(i8x16.sub(characters, i8x16.splat(0x30)), i8x16.splat(9));
  return v128.or(digits, i8x16.eq(characters, i8x16.splat(0x2e)));
}
