import { MODEL } from '../../../assembly/variants/layout.js';

/** The words of a model as they are written. The kernel will find the first at `MODEL`. */
export class WordList {
  words = new Int32Array(4096);
  length = 0;

  get end(): number {
    return MODEL + 4 * this.length;
  }

  /** Adds words of 0, and returns the index of the first. */
  reserve(count: number): number {
    const first = this.length;
    this.length += count;
    if (this.length > this.words.length) {
      const grown = new Int32Array(2 * this.length);
      grown.set(this.words);
      this.words = grown;
    }
    return first;
  }

  /** Returns their address. */
  append(added: ArrayLike<number>): number {
    const address = this.end;
    const first = this.reserve(added.length);
    const { words } = this;
    // `set` is slow to start, and most records are short.
    if (added.length > 32) words.set(added, first);
    else for (let index = 0; index < added.length; index++) words[first + index] = added[index];
    return address;
  }
}
