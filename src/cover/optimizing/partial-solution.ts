import { colorOf, type Model } from '../problem/model.js';

/** Options whose present signs force something. An item stands for those of its options that have one sign. */
export type Cause = readonly number[] | number;

/** Options that are taken or banned so far, with what follows from them. Changes are undone in reverse order. */
export class PartialSolution {
  /** For each option: 1 if it is taken, -1 if it is banned, and 0 if it is free. */
  readonly signs: Int8Array;
  /** For each item, how many of its options are taken, and how many are free. */
  readonly taken: Int32Array;
  readonly free: Int32Array;
  /** The options that are not free, in the order in which they were set. */
  readonly trail: number[] = [];
  /** For each of those options, its place in the trail and what forced it. */
  readonly places: Int32Array;
  readonly causes: Cause[];
  /** Steps of a few nanoseconds. The caller resets it. */
  work = 0;
  readonly #model: Model;
  #propagated = 0;

  constructor(model: Model) {
    this.#model = model;
    this.signs = Int8Array.from(model.itemsOf, (items) => (items.length > 0 ? 0 : -1));
    this.taken = new Int32Array(model.optionsOf.length);
    this.free = Int32Array.from(model.optionsOf, (options) => options.length);
    this.places = new Int32Array(this.signs.length);
    this.causes = model.itemsOf.map(() => 0);
  }

  /** Sets what the items force before any choice. Returns false if one cannot be met. */
  start(): boolean {
    return this.#model.max.every((max, item) => (max > 0 ? this.#checkMin(item) : this.#checkMax(item)));
  }

  set(option: number, sign: number, cause: Cause = 0): void {
    this.places[option] = this.trail.push(option) - 1;
    this.causes[option] = cause;
    this.signs[option] = sign;
    this.#count(option, 1);
  }

  undoTo(length: number): void {
    while (this.trail.length > length) {
      const option = this.trail.pop() as number;
      this.#count(option, -1);
      this.signs[option] = 0;
    }
    this.#propagated = length;
  }

  /** Takes and bans whatever is forced. At a dead end, it returns options whose signs cannot all hold. */
  propagate(): number[] | undefined {
    while (this.#propagated < this.trail.length) {
      const option = this.trail[this.#propagated++];
      const sign = this.signs[option];
      for (const item of this.#model.itemsOf[option]) {
        if (!(sign > 0 ? this.#checkUse(option, item) : this.#checkMin(item)))
          return this.withSign(item, sign);
      }
    }
    return undefined;
  }

  /** The options of an item that had this sign when the trail had this length. */
  withSign(item: number, sign: number, length = Infinity): number[] {
    const options = this.#model.optionsOf[item];
    this.work += 10 + 2 * options.length;
    return options.filter((option) => this.signs[option] === sign && this.places[option] < length);
  }

  /** How many more options an item needs, if that is positive. */
  need(item: number): number {
    return this.#model.min[item] - this.taken[item];
  }

  takenOptions(): number[] {
    return this.trail.filter((option) => this.signs[option] > 0);
  }

  #count(option: number, change: number): void {
    const items = this.#model.itemsOf[option];
    for (const item of items) {
      this.free[item] -= change;
      if (this.signs[option] > 0) this.taken[item] += change;
    }
    this.work += 4 + 2 * items.length;
  }

  #checkUse(option: number, item: number): boolean {
    const color = colorOf(this.#model, option, item);
    if (color === null) return this.#checkMax(item);
    for (const other of this.#model.optionsOf[item]) {
      this.work += 4;
      if (this.signs[other] < 0 || colorOf(this.#model, other, item) === color) continue;
      if (this.signs[other] > 0) return false;
      this.set(other, -1, [option]);
    }
    return true;
  }

  #checkMax(item: number): boolean {
    return this.#settle(item, this.#model.max[item] - this.taken[item], -1);
  }

  #checkMin(item: number): boolean {
    const need = this.need(item);
    return need <= 0 || this.#settle(item, this.free[item] - need, 1);
  }

  /** With no slack left, all the item's free options get the same sign. */
  #settle(item: number, slack: number, sign: number): boolean {
    if (slack === 0 && this.free[item] > 0) {
      const options = this.#model.optionsOf[item];
      for (const option of options) if (this.signs[option] === 0) this.set(option, sign, item);
      this.work += options.length;
    }
    return slack >= 0;
  }
}
