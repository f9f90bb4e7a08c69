// Marks between two cells, and the rules about neighbours that have no mark.
import type { RuleKind } from '../../../board/rule.js';
import type { ConstraintList, PairTable } from '../constraint-list.js';
import type { Definitions } from '../definition.js';
import { oneOf, optional, twoCells, whole } from '../fields.js';
import { forEachMove } from './houses.js';

const DOTS: RuleKind[] = ['white-dot', 'black-dot'];

function differBy(difference: number, one: number, other: number): boolean {
  return Math.abs(one - other) === difference;
}

function areInRatio(ratio: number, one: number, other: number): boolean {
  return one === other * ratio || other === one * ratio;
}

/** Relates every two cells that share a side, unless a rule of one of the kinds `marks` joins them. */
function pairUnmarked(list: ConstraintList, marks: readonly RuleKind[], allowed: PairTable): void {
  const { size, rules = [] } = list.board;
  const keyOf = (one: number, other: number): number =>
    Math.min(one, other) * size * size + Math.max(one, other);
  const marked = new Set<number>();
  for (const rule of rules) {
    if (marks.includes(rule.kind) && 'cells' in rule) marked.add(keyOf(rule.cells[0], rule.cells[1]));
  }
  const relate = (one: number, other: number): void => {
    if (!marked.has(keyOf(one, other))) list.pair(one, other, allowed);
  };
  forEachMove(size, 0, 1, relate);
  forEachMove(size, 1, 0, relate);
}

export const neighbourRules: Definitions<
  'greater' | 'white-dot' | 'black-dot' | 'xv' | 'non-consecutive' | 'all-dots' | 'all-black-dots' | 'all-xv'
> = {
  greater: {
    fields: { cells: twoCells },
    label: () => 'greater-than sign',
    statement: () => 'An inequality sign points at the smaller digit.',
    compile: ({ cells }, list) =>
      list.pairsAlong(
        cells,
        list.table('greater', (a, b) => a > b),
      ),
  },
  'white-dot': {
    fields: { cells: twoCells, difference: optional(whole(0)) },
    label: ({ difference = 1 }) => (difference === 1 ? 'white dot' : `white ${difference} dot`),
    statement: ({ difference = 1 }) =>
      `Digits joined by a white dot ${difference === 1 ? 'are consecutive' : 'with a number differ by that number'}.`,
    compile: ({ cells, difference = 1 }, list) =>
      list.pairsAlong(
        cells,
        list.table(`difference ${difference}`, (a, b) => differBy(difference, a, b)),
      ),
  },
  'black-dot': {
    fields: { cells: twoCells, ratio: optional(whole(1)) },
    label: ({ ratio = 2 }) => (ratio === 2 ? 'black dot' : `black ${ratio} dot`),
    statement: ({ ratio = 2 }) =>
      `Of digits joined by a black dot${ratio === 2 ? ', one is twice' : ' with a number, one is that many times'} the other.`,
    compile: ({ cells, ratio = 2 }, list) =>
      list.pairsAlong(
        cells,
        list.table(`ratio ${ratio}`, (a, b) => areInRatio(ratio, a, b)),
      ),
  },
  xv: {
    fields: { cells: twoCells, sum: oneOf(10, 5) },
    label: ({ sum }) => (sum === 10 ? 'X' : 'V'),
    statement: ({ sum }) => `Digits joined by ${sum === 10 ? 'an X' : 'a V'} add up to ${sum}.`,
    compile: ({ cells, sum }, list) => list.sum(cells, sum),
  },
  'non-consecutive': {
    fields: { exceptDots: optional(oneOf(true, false)) },
    label: () => 'non-consecutive rule',
    statement: ({ exceptDots }) =>
      `Cells that share a side${exceptDots ? ' and have no dot' : ''} do not hold consecutive digits.`,
    compile: ({ exceptDots }, list) =>
      pairUnmarked(
        list,
        exceptDots ? DOTS : [],
        list.table('non-consecutive', (a, b) => !differBy(1, a, b)),
      ),
  },
  'all-dots': {
    fields: {},
    label: () => 'rule that all dots are given',
    statement: () =>
      'Of cells that share a side and have no dot, neither is one more than the other, or twice the other.',
    compile: (_, list) =>
      pairUnmarked(
        list,
        DOTS,
        list.table('no dot', (a, b) => !differBy(1, a, b) && !areInRatio(2, a, b)),
      ),
  },
  'all-black-dots': {
    fields: { ratio: optional(whole(1)) },
    label: () => 'rule that all black dots are given',
    statement: ({ ratio = 2 }) =>
      `Of cells that share a side and have no dot, neither is ${ratio === 2 ? 'twice' : `${ratio} times`} the other.`,
    compile: ({ ratio = 2 }, list) =>
      pairUnmarked(
        list,
        DOTS,
        list.table(`no ratio ${ratio}`, (a, b) => !areInRatio(ratio, a, b)),
      ),
  },
  'all-xv': {
    fields: {},
    label: () => 'rule that every X and V is given',
    statement: () => 'Cells that share a side and have no X or V add up to neither 10 nor 5.',
    compile: (_, list) =>
      pairUnmarked(
        list,
        ['xv'],
        list.table('no xv', (a, b) => a + b !== 10 && a + b !== 5),
      ),
  },
};
