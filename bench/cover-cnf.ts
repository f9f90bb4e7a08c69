// An exact-cover problem as clauses for a SAT solver. Variable n + 1 is option n. Short at-most-one constraints
// are written pairwise, and other bounds as sequential counters (Sinz, 2005).
import type { Problem } from '../src/cover/problem/problem.js';

const MAX_PAIRWISE = 12;

export function dimacsOf({ items, options }: Problem): string {
  const clauses: number[][] = [];
  let variables = options.length;

  function atMost(most: number, literals: number[]): void {
    if (most < 0) clauses.push([]);
    else if (most >= literals.length) return;
    else if (most === literals.length - 1) clauses.push(literals.map((literal) => -literal));
    else if (most === 1 && literals.length <= MAX_PAIRWISE) {
      for (const [at, a] of literals.entries()) for (const b of literals.slice(0, at)) clauses.push([-a, -b]);
    } else count(0, most, literals);
  }

  /** `reached[k]` is true exactly when at least k of the literals so far are. */
  function count(least: number, most: number, literals: number[]): void {
    const yes = ++variables;
    clauses.push([yes]);
    let reached = [yes, ...Array<number>(most + 1).fill(-yes)];
    for (const literal of literals) {
      reached = reached.map((before, k, all) => {
        if (k === 0) return yes;
        const after = ++variables;
        clauses.push([-before, after], [-literal, -all[k - 1], after]);
        if (least > 0) clauses.push([-after, before, literal], [-after, all[k - 1]]);
        return after;
      });
    }
    clauses.push([reached[least]], [-reached[most + 1]]);
  }

  const uses = items.map(() => new Map<string | null, number[]>());
  for (const [index, option] of options.entries()) {
    for (const [at, item] of option.items.entries()) {
      const color = option.colors?.[at] ?? null;
      if (!uses[item].get(color)?.push(index + 1)) uses[item].set(color, [index + 1]);
    }
  }
  for (const [index, { secondary, min = secondary ? 0 : 1, max = 1 }] of items.entries()) {
    const literals = [...uses[index]].flatMap(([color, users]) => {
      if (color === null) return users;
      variables++;
      for (const user of users) clauses.push([-user, variables]);
      return variables;
    });
    if (min > 1) count(min, max, literals);
    else atMost(max, literals);
    if (min === 1) clauses.push(literals);
  }
  return `p cnf ${variables} ${clauses.length}\n${clauses.map((clause) => `${clause.join(' ')} 0\n`).join('')}`;
}
