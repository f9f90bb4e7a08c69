import { badOption } from './errors.js';

/**
 * A seeded stream of random numbers, the same on every machine: Chris Doty-Humphrey's sfc32. It must never
 * change, because a seed must give the same puzzle in every release.
 */
export class Random {
  #a: number;
  #b: number;
  #c: number;
  #counter = 1;

  /** `seed` is any safe integer. Streams of one seed are independent, so each thread can use its own. */
  constructor(seed: number, stream = 0) {
    if (!Number.isSafeInteger(seed)) throw badOption('seed', 'a whole number', seed);
    this.#a = stream | 0;
    this.#b = seed | 0;
    this.#c = Math.floor(seed / 2 ** 32) | 0;
    for (let round = 0; round < 15; round++) this.#next();
  }

  #next(): number {
    const result = (this.#a + this.#b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  /** A whole number from 0 to `bound` - 1. */
  below(bound: number): number {
    return Math.floor((this.#next() / 2 ** 32) * bound);
  }

  /** Fisher and Yates's shuffle, in place. */
  shuffle<List extends { length: number; [index: number]: unknown }>(list: List): List {
    for (let last = list.length - 1; last > 0; last--) {
      const chosen = this.below(last + 1);
      const kept = list[last];
      list[last] = list[chosen];
      list[chosen] = kept;
    }
    return list;
  }
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 48);
}
