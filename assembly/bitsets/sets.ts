// Scalar words, not SIMD: x64 counts the bits of a word in one instruction, and those of a vector in a dozen.

export function word(set: i32, index: i32): u64 {
  return load<u64>(set + 8 * index);
}

export function setWord(set: i32, index: i32, bits: u64): void {
  store<u64>(set + 8 * index, bits);
}

/** Adds a member that the set lacks, or removes one that it has. */
export function toggle(set: i32, member: i32): void {
  // A shift takes its count modulo 64.
  setWord(set, member >> 6, word(set, member >> 6) ^ (u64(1) << u64(member)));
}

export function lowest(bits: u64): i32 {
  return i32(ctz(bits));
}

/** Subtracting 1 borrows from the lowest bit: 10100 & 10011 = 10000. */
export function withoutLowest(bits: u64): u64 {
  return bits & (bits - 1);
}

/** The size of the intersection. The first two words are unrolled, so that a constant length needs no loop. */
export function countCommon(a: i32, b: i32, words: i32): i32 {
  let count = popcnt(word(a, 0) & word(b, 0));
  if (words > 1) count += popcnt(word(a, 1) & word(b, 1));
  if (words > 2) for (let index = 2; index < words; index++) count += popcnt(word(a, index) & word(b, index));
  return i32(count);
}

/** The least member of an intersection that is not empty. */
export function firstCommon(a: i32, b: i32, words: i32): i32 {
  let index = 0;
  if (words === 2) index = i32((word(a, 0) & word(b, 0)) === 0);
  if (words > 2) while ((word(a, index) & word(b, index)) === 0) index++;
  return 64 * index + lowest(word(a, index) & word(b, index));
}

export function subtract(target: i32, set: i32, words: i32): void {
  for (let index = 0; index < words; index++) setWord(target, index, word(target, index) & ~word(set, index));
}

/** Makes the set hold the numbers below `count`, which must reach into its last word. */
export function fill(set: i32, count: i32, words: i32): void {
  for (let index = 0; index < words; index++) {
    const rest = count - 64 * index;
    setWord(set, index, rest >= 64 ? ~u64(0) : (u64(1) << u64(rest)) - 1);
  }
}
