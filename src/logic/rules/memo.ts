const MOST_ENTRIES = 2000;

/** Remembers a function of a list of integers. It forgets everything when it is full. */
export function memoized<Result>(
  compute: (key: readonly number[]) => Result,
): (key: readonly number[]) => Result {
  const entries = new Map<number, { key: readonly number[]; result: Result }>();
  return (key) => {
    let hash = 0;
    for (let index = 0; index < key.length; index++)
      hash = (Math.imul(hash, 0x2c9277b5) + key[index]) ^ (hash >>> 15);
    // 30 bits are a small integer in every engine, which makes the quickest key.
    const known = entries.get(hash >> 2);
    if (known && isSameList(known.key, key)) return known.result;
    if (entries.size >= MOST_ENTRIES) entries.clear();
    const result = compute(key);
    entries.set(hash >> 2, { key: [...key], result });
    return result;
  };
}

export function isSameList(first: readonly number[], second: readonly number[]): boolean {
  for (let index = 0; index < first.length; index++) if (first[index] !== second[index]) return false;
  return first.length === second.length;
}
