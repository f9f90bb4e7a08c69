// Constraints' tables in the form that the kernel reads. Each is made once, and kept for as long as its source.

export interface Automaton {
  transitions: readonly (readonly number[])[];
  accepting: readonly number[];
}

function remembered<Key extends object, Value>(
  make: (key: Key, size: number) => Value,
): (key: Key, size?: number) => Value {
  const known = new WeakMap<Key, { size: number; value: Value }>();
  return (key, size = 0) => {
    let entry = known.get(key);
    if (entry?.size !== size) {
      entry = { size, value: make(key, size) };
      known.set(key, entry);
    }
    return entry.value;
  };
}

/** The kernel reads four words at a time. */
function padded(words: readonly number[]): number[] {
  return [...words, 0, 0, 0].slice(0, (words.length + 3) & ~3);
}

/** For each of `width` bits, the mask of the rows that have it. */
function transposed(rows: readonly number[], width: number): number[] {
  return Array.from({ length: width }, (_, bit) =>
    rows.reduce((column, row, index) => column | (((row >> bit) & 1) << index), 0),
  );
}

/** For each value of one cell, the values that the other may hold: from the first cell, and from the second. */
export const pairTables = /* @__PURE__ */ remembered((allowed: readonly number[]) => ({
  forward: Int32Array.from(padded(allowed)),
  backward: Int32Array.from(padded(transposed(allowed, allowed.length))),
  forbidsEqual: allowed.every((mask, index) => !((mask >> index) & 1)),
}));

// The kernel's filters, in assembly/variants/filters, describe these three.

export const valueSetsTable = /* @__PURE__ */ remembered((sets: readonly number[], size) =>
  Int32Array.of(...padded(transposed(sets, size)), ...sets),
);

export const patternsTable = /* @__PURE__ */ remembered((patterns: readonly (readonly number[])[], size) => {
  const table = new Int32Array(4 * size * size);
  patterns.forEach((pattern, number) => {
    for (let index = 0; index < size * size; index++) {
      table[4 * index + (number >> 5)] |=
        ((pattern[Math.floor(index / size)] >> (index % size)) & 1) << number;
    }
  });
  return table;
});

export const automatonTable = /* @__PURE__ */ remembered(({ transitions, accepting }: Automaton) => {
  const width = transitions[0].length + 1;
  const table = Int32Array.from(transitions.flatMap((row) => [0, ...row.map((next) => next + 1)]));
  for (const state of accepting) table[state * width] = 1;
  return table;
});
