// A grid of candidates is nine vectors, one for each spot. A spot is a position within a box:
//
//   a0 a1 a2
//   b0 b1 b2      Vector b2 holds r2c3, r2c6 and r2c9 in its first lane, r5c3, r5c6 and r5c9 in its second…
//   c0 c1 c2
//
// So the cells of a box lie in the same field of different vectors, and one instruction relates them for all
// nine boxes and all nine digits at once.
//
// A tenth vector has the digits that are placed in each box. No unsolved cell of that box has them any longer.
import { ALL_DIGITS, allDigits, FIELD_BITS, fillEmpty } from './fields';

export const PLACED = 9;

export function loadSpot(grid: i32, spot: i32): v128 {
  return v128.load(grid + spot * 16);
}

export function storeSpot(grid: i32, spot: i32, fields: v128): void {
  v128.store(grid + spot * 16, fields);
}

export function storeRow(grid: i32, row: i32, first: v128, second: v128, third: v128): void {
  storeSpot(grid, 3 * row, first);
  storeSpot(grid, 3 * row + 1, second);
  storeSpot(grid, 3 * row + 2, third);
}

/** Where a cell's field is in a grid: its lane's byte offset times 32, plus the field's first bit. */
export function offsetAt(spot: i32, band: i32, stack: i32): i32 {
  return ((spot * 16 + band * 4) << 5) + stack * FIELD_BITS;
}

export function offsetOfCell(cell: u32): i32 {
  const row = cell / 9;
  const column = cell % 9;
  return offsetAt((row % 3) * 3 + (column % 3), row / 3, column / 3);
}

export function digitsAt(grid: i32, offset: i32): i32 {
  return (load<i32>(grid + (offset >> 5)) >> (offset & 31)) & ALL_DIGITS;
}

export function removeDigits(grid: i32, offset: i32, digits: i32): void {
  const lane = grid + (offset >> 5);
  store<i32>(lane, load<i32>(lane) & ~(digits << (offset & 31)));
}

export function countPlaced(grid: i32): i32 {
  return <i32>popcnt(load<u64>(grid, PLACED * 16)) + popcnt(load<i32>(grid, PLACED * 16 + 8));
}

/** Digits for one cell, as a vector that is empty in every other box. */
function inBoxOf(offset: i32, digits: i32): v128 {
  const lanes = i32x4.eq(i32x4.splat((offset >> 7) & 3), i32x4(0, 1, 2, 3));
  return v128.and(lanes, i32x4.splat(digits << (offset & 31)));
}

/** Copies a grid, with a digit placed in one cell and removed from the rest of its box. `to` may be `from`. */
export function copyWithPlacement(from: i32, to: i32, offset: i32, digit: i32): void {
  const placement = inBoxOf(offset, digit);
  const spot = offset >> 9;
  const cells = v128.or(v128.andnot(loadSpot(from, spot), inBoxOf(offset, ALL_DIGITS)), placement);
  // Written out, because the compiler does not unroll loops.
  const kept = v128.not(placement);
  copyRow(from, to, 0, kept);
  copyRow(from, to, 1, kept);
  copyRow(from, to, 2, kept);
  storeSpot(to, spot, cells);
  storeSpot(to, PLACED, v128.or(loadSpot(from, PLACED), placement));
}

function copyRow(from: i32, to: i32, row: i32, kept: v128): void {
  storeSpot(to, 3 * row, v128.and(loadSpot(from, 3 * row), kept));
  storeSpot(to, 3 * row + 1, v128.and(loadSpot(from, 3 * row + 1), kept));
  storeSpot(to, 3 * row + 2, v128.and(loadSpot(from, 3 * row + 2), kept));
}

/** Shifts count modulo 32, so the characters 1 to 9 (49 to 57) set bits 17 to 25. 0 and . set lower bits. */
export function digitOfCharacter(address: i32): i32 {
  return (1 << (<i32>load<u8>(address))) >>> 17;
}

/** Reads 81 characters: 1 to 9, and 0 or . for a blank. */
export function readGrid(text: i32, grid: i32): void {
  let placed = i32x4.splat(0);
  for (let spot = 0; spot < 9; spot++) {
    const first = text + spot + (<u32>spot / 3) * 6;
    const givens = i32x4(readLane(first), readLane(first + 27), readLane(first + 54), 0);
    storeSpot(grid, spot, givens);
    placed = v128.or(placed, givens);
  }
  storeSpot(grid, PLACED, placed);
  const missing = v128.xor(placed, allDigits());
  for (let spot = 0; spot < 9; spot++) {
    const givens = loadSpot(grid, spot);
    storeSpot(grid, spot, v128.or(givens, v128.and(missing, fillEmpty(givens))));
  }
}

function readLane(text: i32): i32 {
  return (
    digitOfCharacter(text) |
    (digitOfCharacter(text + 3) << FIELD_BITS) |
    (digitOfCharacter(text + 6) << (2 * FIELD_BITS))
  );
}

/** Writes a solved grid as 81 characters. */
export function writeGrid(grid: i32, text: i32): void {
  for (let spot = 0; spot < 9; spot++) {
    const first = text + spot + (<u32>spot / 3) * 6;
    writeLane(load<i32>(grid + spot * 16), first);
    writeLane(load<i32>(grid + spot * 16, 4), first + 27);
    writeLane(load<i32>(grid + spot * 16, 8), first + 54);
  }
}

function writeLane(lane: i32, text: i32): void {
  const one = 0x31;
  store<u8>(text, one + ctz(lane));
  store<u8>(text, one + ctz(lane >> FIELD_BITS), 3);
  store<u8>(text, one + ctz(lane >> (2 * FIELD_BITS)), 6);
}
