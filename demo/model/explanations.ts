import type { CheckResult } from 'dancing-grid/assist';
import { withGivens } from './edits.js';
import type { Work } from './work.js';

export type Explanation = CheckResult['explanations'][number];

/** Undoes the slip. For a wrong rule, `correction` is the index of one of its corrections, or none to remove the rule. */
export function withSlipUndone(
  work: Work,
  { changes, rule, corrections }: Explanation,
  correction?: number,
): Work {
  const { givens } = work;
  const cells = changes.reduce((cells, { cell, to }) => cells.with(cell, to), givens.cells);
  if (rule === undefined) return withGivens(work, { ...givens, cells });
  const replacement = corrections?.filter((_, index) => index === correction) ?? [];
  return withGivens(work, { ...givens, rules: givens.rules?.toSpliced(rule, 1, ...replacement) });
}

/** What a corrected rule has that the rule itself lacks: `sum 17`, `black dot` or `reversed`. */
export function correctionName(rule: object, corrected: object): string {
  const before = new Map(Object.entries(rule));
  return Object.entries(corrected)
    .filter(([field, value]) => String(value) !== String(before.get(field)))
    .map(([field, value]) => {
      if (field === 'cells') return 'reversed';
      return field === 'kind' ? String(value).replaceAll('-', ' ') : `${field} ${value}`;
    })
    .join(', ');
}
