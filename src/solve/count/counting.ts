import { type Search, seek } from '../../engine/search.js';

/**
 * A count in progress. It pauses as a task does, and at each pause `found` is a lower bound. It returns the
 * exact number. It knows no limits: whoever drives it stops when the bound or the time is enough.
 */
export type Counting = Generator<{ found: number | bigint; fraction?: number }, bigint, void>;

/** Up to this many solutions, listing them is about as fast as preparing any other method. */
export const FEW = 4000;

/** Counts by listing, up to `most`, and releases the search. */
export function* countByListing(search: Search, most = Infinity): Counting {
  try {
    yield* seek(search, most, Infinity);
    return BigInt(search.found);
  } finally {
    search.release();
  }
}

/** `before + times × counting`, for a count that is one term or one factor of a larger one. */
export function* scaled(counting: Counting, times: bigint, before = 0n): Counting {
  try {
    for (;;) {
      const { done, value } = counting.next();
      const found = before + times * BigInt(done ? value : value.found);
      yield { found };
      if (done) return found;
    }
  } finally {
    counting.return(0n);
  }
}
