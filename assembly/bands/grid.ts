// A grid of candidates is nine vectors, one for each spot. A spot is a position within a box:
//
//   a0 a1 a2
//   b0 b1 b2      Vector b2 holds r2c3, r2c6 and r2c9 in its first lane, r5c3, r5c6 and r5c9 in its second…
//   c0 c1 c2
//
// So the cells of a box lie in the same field of different vectors, and one instruction relates them for all
// nine boxes and all nine digits at once.
import { ALL_DIGITS, allDigits, FIELD_BITS, fillNonEmpty } from './fields';

export const GRID_BYTES = 9 * 16;

export function loadSpot(grid: i32, spot: i32): v128 {
  return v128.load(grid + spot * 16);
}

function storeSpot(grid: i32, spot: i32, fields: v128): void {
  v128.store(grid + spot * 16, fields);
}

export function storeRow(grid: i32, row: i32, first: v128, second: v128, third: v128): void {
  storeSpot(grid, 3 * row, first);
  storeSpot(grid, 3 * row + 1, second);
  storeSpot(grid, 3 * row + 2, third);
}

/** Written out, because `memory.copy` is a call into the runtime and a loop would not be unrolled. */
export function copyGrid(from: i32, to: i32): void {
  storeRow(to, 0, loadSpot(from, 0), loadSpot(from, 1), loadSpot(from, 2));
  storeRow(to, 1, loadSpot(from, 3), loadSpot(from, 4), loadSpot(from, 5));
  storeRow(to, 2, loadSpot(from, 6), loadSpot(from, 7), loadSpot(from, 8));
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

export function addDigits(grid: i32, offset: i32, digits: i32): void {
  const lane = grid + (offset >> 5);
  store<i32>(lane, load<i32>(lane) | (digits << (offset & 31)));
}

export function removeDigits(grid: i32, offset: i32, digits: i32): void {
  const lane = grid + (offset >> 5);
  store<i32>(lane, load<i32>(lane) & ~(digits << (offset & 31)));
}

/** Shifts count modulo 32, so the characters 1 to 9 (49 to 57) set bits 17 to 25. 0 and . set lower bits. */
export function digitOfCharacter(address: i32): i32 {
  return (1 << (<i32>load<u8>(address))) >>> 17;
}

/** Reads 81 characters: 1 to 9, and 0 or . for a blank. */
export function readGrid(text: i32, grid: i32): void {
  for (let spot = 0; spot < 9; spot++) {
    const first = text + spot + (<u32>spot / 3) * 6;
    const givens = i32x4(readLane(first), readLane(first + 27), readLane(first + 54), 0);
    storeSpot(grid, spot, v128.or(givens, v128.andnot(allDigits(), fillNonEmpty(givens))));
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
