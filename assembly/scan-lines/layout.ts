// Byte addresses in linear memory. The driver imports this file too.

/** How many bytes of `TEXT` the last `copyPlainLines` used. */
export const CONSUMED = 0;
/** Small enough to stay in the L1 cache, and cheap to copy when only a few lines are plain. */
export const TEXT_BYTES = 12 * 1024;
export const TEXT = 16;
export const LINES = TEXT + TEXT_BYTES;
export const END = LINES + TEXT_BYTES;
