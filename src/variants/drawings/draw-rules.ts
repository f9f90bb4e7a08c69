import { type Board, cellName } from '../../board/board.js';
import type { Rule, RuleKind } from '../../board/rule.js';
import { cellsOfRule, describeRules, ruleLabel, ruleText } from '../describe.js';
import { cellsFrom, regionCellsOf } from '../houses.js';
import { parityOf } from '../rules/kinds/cells.js';
import { Canvas, type Drawings } from './canvas.js';
import { areaDrawings } from './kinds/areas.js';
import { lineDrawings } from './kinds/lines.js';
import { markDrawings } from './kinds/marks.js';
import { outsideDrawings } from './kinds/outside.js';
import { outlineOf } from './outlines.js';
import { CELL, type Figure, type Shape } from './shapes.js';

/** A sentence to print under the grid. */
export interface Statement {
  text: string;
  /** What it speaks of, drawn small. The figures fit a box of 300 × 100 whose top left corner is at `x`, `y`. */
  sample?: { figures: Figure[]; x: number; y: number };
}

export interface RuleDrawing {
  /** In the order in which to draw them. */
  shapes: Shape[];
  /** Path data for the thick lines around the boxes or regions, and around the grid. */
  borders: string;
  /** The room that clues need outside the grid, in cells. */
  margin: { top: number; right: number; bottom: number; left: number };
  statements: Statement[];
  /** For a screen reader: each rule with its cells, in the order of `rules`, and then each region. */
  descriptions: string[];
}

const noDrawing = (): void => {};

const DRAWINGS: Drawings<RuleKind> = {
  ...areaDrawings,
  ...markDrawings,
  ...lineDrawings,
  ...outsideDrawings,
  'disjoint-groups': noDrawing,
  'anti-knight': noDrawing,
  'anti-king': noDrawing,
  'non-consecutive': noDrawing,
  'all-dots': noDrawing,
  'all-black-dots': noDrawing,
  'all-xv': noDrawing,
};

function paint(board: Board): Canvas {
  const canvas = new Canvas(board);
  for (const rule of board.rules ?? []) {
    (DRAWINGS[rule.kind] as (rule: Rule, canvas: Canvas) => void)(rule, canvas);
    canvas.rule++;
  }
  return canvas;
}

/** For a checked board. */
export function drawingOf(board: Board): RuleDrawing {
  const { size, regions, rules = [] } = board;
  const { shapes, margin, notes } = paint(board);
  const texts = rules.map((rule) => ruleText(rule, board));
  const namesOf = (cells: readonly number[]): string => cells.map((cell) => cellName(cell, size)).join(', ');
  const areas = regionCellsOf(board);
  return {
    shapes,
    borders: `M0 0H${size * CELL}V${size * CELL}H0z${areas.map((cells) => outlineOf(cells, size, 0)).join('')}`,
    margin,
    statements: [...describeRules(board), ...notes].map((text): Statement => {
      const sample = texts.includes(text) && sampleOf(rules[texts.indexOf(text)], board);
      return sample ? { text, sample } : { text };
    }),
    descriptions: [
      ...rules.map((rule) => [ruleLabel(rule, board), namesOf(cellsOfRule(rule))].filter(Boolean).join(': ')),
      ...(regions ? areas.map((cells, index) => `region ${index + 1}: ${namesOf(cells)}`) : []),
    ],
  };
}

/** Moves the rule to the top left of an empty grid, and draws it there. */
function sampleOf(rule: Rule, board: Board): Statement['sample'] {
  const { size } = board;
  const at = (x: number, y: number, fields: object): Statement['sample'] => ({
    figures: paint({ ...board, rules: [{ ...rule, ...fields }] }).shapes,
    x,
    y,
  });
  const row = cellsFrom(0, 1, size);
  if (rule.kind === 'values') return parityOf(rule.values, size) && at(0, 0, { cell: 1 });
  if (rule.kind === 'index') return at(0, 0, { cell: 1, cells: row });
  if (rule.kind === 'clone') return at(0, 0, { cells: [0], twins: [2] });
  if (rule.kind === 'arrow') return at(0, 0, { bulb: rule.bulb.length > 1 ? [0, 1] : [0], cells: [2] });
  if (rule.kind === 'quadruple') return at(-50, 50, { cells: [0, 1, size, size + 1] });
  if (rule.kind === 'little-killer') return at(-200, -100, { cells: cellsFrom(0, size + 1, size) });
  if (rule.kind in outsideDrawings) return at(-200, 0, { cells: row });
  if (rule.kind in markDrawings) return at(-50, 0, { cells: [0, 1] });
  const isCustom = ['pair-table', 'weighted-sum', 'automaton'].includes(rule.kind);
  return 'cells' in rule && !isCustom ? at(0, 0, { cells: [0, 1, 2] }) : undefined;
}
