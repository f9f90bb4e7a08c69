// A setter's tools: the package's, which add rules, and the page's own, which change the regions.
import type { Board } from 'dancing-grid';
import { RULE_TOOLS, type RuleTool, rulesFromTool, type ToolInput } from 'dancing-grid/drawings';
import { valueOfKey } from '../model/typing.js';
import { withBoxes, withRegion } from './regions.js';

export interface Tool extends Pick<RuleTool, 'name' | 'prompt' | 'clue'> {
  group: string;
  /** Throws an Error that says what to do, if the cells or the clue do not fit. */
  apply(board: Board, cells: readonly number[], clue: string): Board;
}

/** Up to 9×9, `129` is three values. Above it, spaces or commas part them. */
function clueFor({ clue }: RuleTool, typed: string, board: Board): ToolInput['clue'] {
  const text = typed.trim();
  if (!clue || !text) return undefined;
  if (clue.type === 'number') {
    if (/^\d+$/.test(text)) return Number(text);
    throw new Error(`The ${clue.name.toLowerCase()} must be a whole number, not “${text}”.`);
  }
  return (text.match(board.size > 9 ? /[^\s,]+/g : /[^\s,]/g) ?? []).map((word) => {
    const value = word.length > 1 ? Number(word) : valueOfKey(word, board);
    if (value && value <= board.size) return value;
    throw new Error(`This grid has no ${word}.`);
  });
}

function adding(tool: RuleTool): Tool {
  return {
    ...tool,
    apply(board, cells, typed) {
      const earlier = board.rules ?? [];
      const known = new Set(earlier.map((rule) => JSON.stringify(rule)));
      const made = rulesFromTool(tool.name, { cells, clue: clueFor(tool, typed, board) }, board);
      const added = made.filter((rule) => !known.has(JSON.stringify(rule)));
      if (added.length === 0) throw new Error('The puzzle has that rule already.');
      return { ...board, rules: [...earlier, ...added] };
    },
  };
}

export const TOOLS: readonly Tool[] = [
  ...RULE_TOOLS.map(adding),
  {
    name: 'Jigsaw region',
    group: 'Regions',
    prompt: 'Select all the cells of one region.',
    apply: withRegion,
  },
  {
    name: 'Latin square',
    group: 'Regions',
    prompt: 'This takes the boxes or regions away.',
    apply: (board) => ({ ...board, regions: null }),
  },
  { name: 'Plain boxes', group: 'Regions', prompt: 'This brings the boxes back.', apply: withBoxes },
];

export function withoutRule({ rules = [], ...board }: Board, index: number): Board {
  return rules.length > 1 ? { ...board, rules: rules.toSpliced(index, 1) } : board;
}
