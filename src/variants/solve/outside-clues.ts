// The automaton of an outside clue does not know that the values of its line all differ. Where the line is a whole
// house, the kernel is given one of these stronger forms instead.
import type { Rule } from '../../board/rule.js';
import { allValues, bitOf } from '../../board/value-masks.js';
import { type Automaton, MAX_VALUE_SETS } from '../constraints/constraint.js';
import { cachedTable, tabulate } from '../rules/tables.js';
import { setsWithSum } from './sums.js';

/** A mask of values for each cell. */
type Pattern = number[];

const MAX_PATTERNS = 128;

/** The cases of a sandwich or an X-sum: which values make up the sum, and where they lie.
 * Nothing for any other rule, or if there are too many. */
export function patternsOf(rule: Rule | undefined, size: number): Pattern[] | undefined {
  if (rule?.kind !== 'sandwich' && rule?.kind !== 'x-sum') return undefined;
  const [patterns] = cachedTable(`${size} patterns ${rule.kind} ${rule.sum}`, () => {
    const found: Pattern[] = [];
    for (let count = 0; count <= size; count++) {
      const sets = setsWithSum(size, count, rule.sum);
      if (sets.length > MAX_VALUE_SETS) return [];
      for (const set of sets)
        found.push(...(rule.kind === 'sandwich' ? sandwiches : xSums)(size, set, count));
    }
    return found.length > MAX_PATTERNS ? [] : [found];
  });
  return patterns;
}

function sandwiches(size: number, filling: number, count: number): Pattern[] {
  const crusts = bitOf(1) | bitOf(size);
  if (filling & crusts) return [];
  return Array.from({ length: size - count - 1 }, (_, first) =>
    new Array(size)
      .fill(allValues(size) & ~crusts & ~filling)
      .fill(crusts, first, first + count + 2)
      .fill(filling, first + 1, first + count + 1),
  );
}

function xSums(size: number, set: number, count: number): Pattern[] {
  if (count === 0 || !(set & bitOf(count))) return [];
  return [
    new Array(size)
      .fill(allValues(size) & ~set)
      .fill(set, 1, count)
      .fill(bitOf(count), 0, 1),
  ];
}

/** In a house, the highest of the first i values is at least i. Nothing for any other rule. */
export function skyscraperAutomatonOf(rule: Rule | undefined, size: number): Automaton | undefined {
  if (rule?.kind !== 'skyscraper') return undefined;
  return cachedTable(`${size} skyscraper in a house ${rule.count}`, () =>
    tabulate<number[]>(size, {
      start: [0, 0, rule.count],
      next([read, highest, unseen], value) {
        const [top, left] = value > highest ? [value, unseen - 1] : [highest, unseen];
        const isPossible =
          value !== highest && top > read && left <= size - top && left >= (top < size ? 1 : 0);
        return isPossible ? [read + 1, top, left] : undefined;
      },
      accept: ([read]) => read === size,
    }),
  );
}
