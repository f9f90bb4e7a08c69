// How a setter enters each kind of rule: choose a tool, select cells in order, and give a clue if it takes one.
import type { Board } from '../../board/board.js';
import type { Rule, RuleKind } from '../../board/rule.js';
import { badOption } from '../../core/errors.js';
import { checkedVariantBoard, refuse } from '../checked-board.js';
import { columnOf, rowOf } from '../places.js';
import {
  arrowWithBulb,
  type Builder,
  everyOther,
  halves,
  indexAlong,
  inward,
  plain,
  square,
  withClue,
} from './tool-builders.js';

export interface RuleTool {
  /** Unique, and fit to show: `Killer cage`. */
  name: string;
  kind: RuleKind;
  group: 'Whole grid' | 'Cells' | 'Between cells' | 'Lines' | 'Outside clues';
  /** What to select, as a sentence. */
  prompt: string;
  /** How many cells to select. A rule about the whole grid takes none. */
  cells: { least: number; most: number };
  /** What to type: one `number`, or a list of `values`. */
  clue?: { name: string; type: 'number' | 'values'; isOptional: boolean };
}

export interface ToolInput {
  /** In the order in which they were selected. */
  cells?: readonly number[];
  clue?: number | readonly number[];
}

type Selection = Pick<RuleTool, 'group' | 'prompt' | 'cells'>;

function selecting(group: RuleTool['group'], least: number, most: number, prompt: string): Selection {
  return { group, prompt, cells: { least, most } };
}

const NOTHING = selecting('Whole grid', 0, 0, 'This rule is about the whole grid.');
const CELLS = selecting('Cells', 1, Infinity, 'Select its cells.');
const PAIR = selecting('Between cells', 2, 2, 'Select two cells that share a side.');
const LINE = selecting('Lines', 2, Infinity, 'Select the cells in order, from one end to the other.');
const FROM_BULB = { ...LINE, prompt: 'Select the bulb, and then the other cells in order.' };
const OUTSIDE = selecting(
  'Outside clues',
  2,
  Infinity,
  'Select the cell next to the clue, and then the one after it.',
);

function number(name: string, isOptional = false): RuleTool['clue'] {
  return { name, type: 'number', isOptional };
}

const DIGITS: RuleTool['clue'] = { name: 'Digits', type: 'values', isOptional: false };

const TABLE: [
  name: string,
  kind: RuleKind,
  selection: Selection,
  build?: Builder,
  clue?: RuleTool['clue'],
][] = [
  ['Killer cage', 'cage', CELLS, withClue('sum'), number('Sum', true)],
  ['Sum with repeats', 'sum', CELLS, withClue('sum'), number('Sum')],
  ['Extra region', 'different', CELLS],
  ['Odd', 'values', CELLS, everyOther(1)],
  ['Even', 'values', CELLS, everyOther(2)],
  ['Given pencil marks', 'values', CELLS, (cells, values) => cells.map((cell) => ({ cell, values })), DIGITS],
  [
    'Clone',
    'clone',
    selecting('Cells', 2, Infinity, 'Select some cells, and then their twins in the same order.'),
    halves,
  ],
  ['Column index', 'index', CELLS, indexAlong(rowOf)],
  ['Row index', 'index', CELLS, indexAlong(columnOf)],
  ['White dot', 'white-dot', PAIR, withClue('difference'), number('Difference', true)],
  ['Black dot', 'black-dot', PAIR, withClue('ratio'), number('Ratio', true)],
  ['X', 'xv', PAIR, (cells) => [{ cells, sum: 10 }]],
  ['V', 'xv', PAIR, (cells) => [{ cells, sum: 5 }]],
  ['Greater than', 'greater', { ...PAIR, prompt: 'Select the greater cell, and then the smaller.' }],
  [
    'Quadruple',
    'quadruple',
    selecting('Between cells', 1, 4, 'Select the four cells around a corner.'),
    square,
    DIGITS,
  ],
  ['Thermometer', 'thermo', FROM_BULB],
  ['Slow thermometer', 'slow-thermo', FROM_BULB],
  ['Arrow', 'arrow', FROM_BULB, arrowWithBulb(1)],
  [
    'Arrow from a pill',
    'arrow',
    selecting('Lines', 3, Infinity, 'Select the tens, the units, and then the arrow.'),
    arrowWithBulb(2),
  ],
  ['Double arrow', 'double-arrow', LINE],
  [
    'Whisper',
    'whisper',
    LINE,
    withClue('gap', (size) => Math.ceil(size / 2)),
    number('Least difference', true),
  ],
  ['Renban', 'renban', LINE],
  ['Nabner', 'nabner', LINE],
  ['Palindrome', 'palindrome', LINE],
  ['Between line', 'between', LINE],
  [
    'Lockout line',
    'lockout',
    LINE,
    withClue('gap', (size) => Math.floor(size / 2)),
    number('Least difference', true),
  ],
  ['Entropic line', 'entropic', LINE],
  ['Modular line', 'modular', LINE, withClue('modulus', () => 3), number('Modulus', true)],
  ['Zipper', 'zipper', LINE],
  ['Region sum line', 'region-sum', LINE],
  ['Little killer', 'little-killer', OUTSIDE, inward('sum', true), number('Sum')],
  ['Sandwich', 'sandwich', OUTSIDE, inward('sum'), number('Sum')],
  ['X-sum', 'x-sum', OUTSIDE, inward('sum'), number('Sum')],
  ['Skyscraper', 'skyscraper', OUTSIDE, inward('count'), number('Count')],
  ['Falling diagonal', 'diagonal', NOTHING, () => [{ direction: 'falling' }]],
  ['Rising diagonal', 'diagonal', NOTHING, () => [{ direction: 'rising' }]],
  ['Windoku', 'windoku', NOTHING],
  ['Disjoint groups', 'disjoint-groups', NOTHING],
  ['Anti-knight', 'anti-knight', NOTHING],
  ['Anti-king', 'anti-king', NOTHING],
  ['Non-consecutive', 'non-consecutive', NOTHING],
  ['All dots given', 'all-dots', NOTHING],
  ['All black dots given', 'all-black-dots', NOTHING],
  ['All X and V given', 'all-xv', NOTHING],
];

/** A tool for every kind of rule, except the rules of one's own, which are made in code. */
export const RULE_TOOLS: readonly RuleTool[] = TABLE.map(([name, kind, selection, , clue]) => ({
  name,
  kind,
  ...selection,
  ...(clue && { clue }),
}));

/** The rules that a tool makes, to add to the board's. If the input does not fit, the error says what to do. */
export function rulesFromTool(name: string, { cells = [], clue }: ToolInput, board: Board): Rule[] {
  const [, kind, selection, build = plain, wanted] = TABLE.find((row) => row[0] === name) ?? [];
  if (!selection) throw badOption('name', 'the name of one of RULE_TOOLS', name);
  const selected = selection === NOTHING ? [] : cells;
  if (selected.length < selection.cells.least || selected.length > selection.cells.most)
    refuse(selection.prompt, 'bad-option');
  if (wanted && !wanted.isOptional && clue === undefined)
    refuse(`Enter the ${wanted.name.toLowerCase()}.`, 'bad-option');
  const earlier = board.rules ?? [];
  const made = build(selected, clue, board.size).map((fields) => ({ kind, ...fields }) as Rule);
  return (checkedVariantBoard({ ...board, rules: [...earlier, ...made] }).rules as Rule[]).slice(
    earlier.length,
  );
}
