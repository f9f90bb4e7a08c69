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
export const pairTables = /* @__PURE__ */ remembered((allowed: readonly number[]) => [
  padded(allowed),
  padded(transposed(allowed, allowed.length)),
]);

/** See assembly/variants/filters/value-sets.ts, which may start to read four sets at any one of them. */
export const valueSetsTable = /* @__PURE__ */ remembered((sets: readonly number[], size) => [
  ...padded(transposed(sets, size)),
  ...sets,
]);

/** See assembly/variants/filters/automaton.ts. */
export const automatonTable = /* @__PURE__ */ remembered(({ transitions, accepting }: Automaton) => {
  const isAccepting = new Set(accepting);
  return transitions.flatMap((row, state) => [
    Number(isAccepting.has(state)),
    ...row.map((next) => next + 1),
  ]);
});
