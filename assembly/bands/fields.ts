// A vector holds one cell from each of the nine boxes: a 32-bit lane for each band, and in it a 10-bit field
// for each stack. A field is the set of digits that the cell may take, and a spare bit (c) for carries.
//
//               stack 2       stack 1       stack 0
//   lane 0   00 c 987654321   c 987654321   c 987654321     band 0
//   lane 1   00 c 987654321   c 987654321   c 987654321     band 1
//   lane 2   00 c 987654321   c 987654321   c 987654321     band 2
//   lane 3   all zero

export const FIELD_BITS = 10;
export const ALL_DIGITS = 0x1ff;
export const SPARE_BIT = 0x200;

/** Bit 0 of each field of a lane. Multiplying by it copies a value into all three. */
const EACH_FIELD = 1 | (1 << FIELD_BITS) | (1 << (2 * FIELD_BITS));

export function everyField(value: i32): v128 {
  return i32x4(value * EACH_FIELD, value * EACH_FIELD, value * EACH_FIELD, 0);
}

export function allDigits(): v128 {
  return i32x4(ALL_DIGITS * EACH_FIELD, ALL_DIGITS * EACH_FIELD, ALL_DIGITS * EACH_FIELD, 0);
}

export function differ(a: v128, b: v128): bool {
  return v128.any_true(v128.xor(a, b));
}

/**
 * Subtracts 1 from each field, without borrowing from the next. The spare bit says that there was something
 * to subtract from.
 *
 *   0 000101000 + 0 111111111 = 1 000100111
 *   0 000000000 + 0 111111111 = 0 111111111
 */
export function decrement(fields: v128): v128 {
  return i32x4.add(fields, allDigits());
}

/** Drops the lowest digit of each field: 000101000 & 000100111 = 000100000. */
export function withoutLowest(fields: v128): v128 {
  return v128.and(fields, decrement(fields));
}

/**
 * All digits in each field that is empty, and only the spare bit in the others.
 *
 *   field         decrement     spare bit     + 0 111111111
 *   0 000000000   0 111111111   0             0 111111111
 *   0 000101000   1 000100111   1             1 000000000
 */
export function fillEmpty(fields: v128): v128 {
  return i32x4.add(v128.and(i32x4.shr_u(decrement(fields), 9), everyField(1)), allDigits());
}

/** Keeps the fields that hold exactly one digit, and empties the others. */
export function singles(fields: v128): v128 {
  return v128.and(fields, fillEmpty(withoutLowest(fields)));
}

/** Gives each box the field of the next box in its band. The top two bits of a lane become garbage. */
export function nextStack(fields: v128): v128 {
  return v128.or(i32x4.shr_u(fields, FIELD_BITS), i32x4.shl(fields, 2 * FIELD_BITS));
}

export function previousStack(fields: v128): v128 {
  return v128.or(i32x4.shl(fields, FIELD_BITS), i32x4.shr_u(fields, 2 * FIELD_BITS));
}

/** Gives each box the field of the next box in its stack. */
export function nextBand(fields: v128): v128 {
  return v128.shuffle<i32>(fields, fields, 1, 2, 0, 3);
}

export function previousBand(fields: v128): v128 {
  return v128.shuffle<i32>(fields, fields, 2, 0, 1, 3);
}

export function inAny(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.or(a, b), c);
}

export function inAll(a: v128, b: v128, c: v128): v128 {
  return v128.and(v128.and(a, b), c);
}

export function inTwoOrMore(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.or(a, b), c));
}
