/** The subproblems before one step of a plan: a hash table from states to values, in order of insertion. */
export class Layer<Value> {
  /** The states, one after another. */
  states: Int32Array;
  readonly values: Value[] = [];
  readonly #words: number;
  /** One more than the index of a state, or 0. At most half are in use. */
  #slots: Int32Array;

  constructor(words: number, expected: number) {
    this.#words = words;
    this.#slots = new Int32Array(4 << (32 - Math.clz32(expected)));
    this.states = new Int32Array((words * this.#slots.length) / 2);
  }

  /** Adds a value, or merges it with the one that the state already has. */
  add(state: Int32Array, value: Value, merge: (a: Value, b: Value) => Value): void {
    const { values, states } = this;
    const words = this.#words;
    const slot = this.#slotOf(state, 0);
    const index = this.#slots[slot] - 1;
    if (index >= 0) {
      values[index] = merge(values[index], value);
      return;
    }
    for (let word = 0; word < words; word++) states[values.length * words + word] = state[word];
    this.#slots[slot] = values.push(value);
    if (2 * values.length === this.#slots.length) this.#grow();
  }

  /** The slot that has the state at `source[start]`, or else the empty one where it belongs. */
  #slotOf(source: Int32Array, start: number): number {
    const { states } = this;
    const words = this.#words;
    const slots = this.#slots;
    let hash = 0;
    // Fibonacci hashing: the high bits of the product depend on every bit of the word.
    for (let word = 0; word < words; word++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ source[start + word], 0x9e3779b1);
    for (let slot = hash >>> (Math.clz32(slots.length) + 1); ; slot = (slot + 1) & (slots.length - 1)) {
      if (slots[slot] === 0) return slot;
      const other = (slots[slot] - 1) * words;
      let word = 0;
      while (word < words && states[other + word] === source[start + word]) word++;
      if (word === words) return slot;
    }
  }

  #grow(): void {
    const states = new Int32Array(2 * this.states.length);
    states.set(this.states);
    this.states = states;
    this.#slots = new Int32Array(2 * this.#slots.length);
    for (let index = 0; index < this.values.length; index++) {
      this.#slots[this.#slotOf(states, index * this.#words)] = index + 1;
    }
  }
}
