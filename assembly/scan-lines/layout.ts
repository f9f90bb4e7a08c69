// Byte addresses in linear memory. The driver imports this file too.

/** How many bytes of `TEXT` the last `copyPlainLines` used. */
export const CONSUMED = 0;
/** Small enough to stay in the L1 cache, and cheap to copy when only a few lines are plain. */
export const TEXT_BYTES = 12 * 1024;
export const TEXT = 16;
export const LINES = TEXT + TEXT_BYTES;
/** A row that turns out not to be plain may have been copied already. */
export const END = LINES + TEXT_BYTES + 128;

/** The flags of `copyPlainRows`. A row that `IS_COPIED` goes into CSV output as it is, so it must need no escaping. */
export const HAS_HEADER = 1;
export const IS_COPIED = 2;
