import type { Board } from '../board/board.js';
import { checkedVariantBoard } from '../variants/checked-board.js';
import { drawingOf, type RuleDrawing } from '../variants/drawings/draw-rules.js';

export type { Rule, RuleKind } from '../board/rule.js';
export { cellsOfRule } from '../variants/describe.js';
export type { Statement } from '../variants/drawings/draw-rules.js';
export { type Figure, RULE_COLOURS, type RuleColour, type Shape } from '../variants/drawings/shapes.js';
export { RULE_TOOLS, type RuleTool, rulesFromTool, type ToolInput } from '../variants/drawings/tools.js';
export type { RuleDrawing };

/** The shapes of a board's rules, its borders, and its rules in words. A cell is 100 units wide. */
export function drawRules(board: Board): RuleDrawing {
  return drawingOf(checkedVariantBoard(board));
}
