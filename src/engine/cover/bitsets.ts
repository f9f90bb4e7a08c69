import * as layout from '../../../assembly/bitsets/layout.js';
import { LABEL } from '../../../assembly/links/layout.js';
import type { Kernel } from '../runtime/workspace.js';
import { type FrameExports, FrameSearch } from './frame-search.js';
import type { GeneralMatrix } from './matrix.js';

export interface BitsetsExports extends FrameExports {
  start(options: number): void;
}

export type BitsetsKernel = Kernel<BitsetsExports>;

/** The kernel packs a degree and an item into 32 bits. */
const MAX_OPTIONS = 30_000;
const MAX_ITEMS = 30_000;
/** Loading does not pause, so it must be short. */
const MAX_ENTRIES = 500_000;
const MAX_BYTES = 32 << 20;

/** Where everything goes in memory; see assembly/bitsets/layout.ts. */
export interface BitsetsPlan {
  matrix: GeneralMatrix;
  /** The column of each pair of an item and a colour, by `pairKey`. */
  pairs: Map<number, number>;
  words: number;
  openWords: number;
  pairItems: number;
  optionList: number;
  firstOption: number;
  rootFrame: number;
  bytes: number;
}

function pairKey({ items, entries, colors }: GeneralMatrix, entry: number): number {
  return colors[entry] * items + entries[entry];
}

/** There is no plan for a matrix that is too large for the kernel. */
export function planBitsets(matrix: GeneralMatrix): BitsetsPlan | undefined {
  const { primary, items, options, starts, colors, max } = matrix;
  const size = starts[options];
  if (options > MAX_OPTIONS || items > MAX_ITEMS || size > MAX_ENTRIES) return undefined;
  const pairs = new Map<number, number>();
  for (let entry = 0; entry < size; entry++) {
    if (colors[entry] && !pairs.has(pairKey(matrix, entry)))
      pairs.set(pairKey(matrix, entry), items + pairs.size);
  }
  const words = layout.wordsFor(options || 1);
  const openWords = layout.wordsFor(primary || 1);
  const pairItems = layout.NEED + layout.NEED_BYTES * items;
  const optionList = pairItems + 4 * pairs.size;
  const firstOption = aligned(optionList + 4 * options);
  // A coloured entry is listed twice, and each option may need padding.
  const rootFrame = firstOption + options * (layout.CLOSES + 8 * openWords + 8) + 8 * size;
  const depth = Math.min(
    options,
    max.subarray(0, primary).reduce((sum, uses) => sum + uses, 0),
  );
  const frames = (depth + 2) * (layout.LIVE + 8 * (words + openWords));
  // Each table is at most half as long as the one before.
  const bytes = rootFrame + frames + 2 * layout.tableBytes(items + pairs.size, words);
  if (bytes > MAX_BYTES) return undefined;
  return { matrix, pairs, words, openWords, pairItems, optionList, firstOption, rootFrame, bytes };
}

function aligned(address: number): number {
  return (address + 7) & ~7;
}

export function startBitsets(kernel: BitsetsKernel, plan: BitsetsPlan): FrameSearch {
  const workspace = kernel.open(plan.bytes);
  const { exports, words: memory } = workspace.enter();
  memory.fill(0, 0, rootFrameEnd(plan) >> 2);
  writeItems(memory, plan);
  let address = plan.firstOption;
  for (let option = 0; option < plan.matrix.options; option++) {
    memory[(plan.optionList >> 2) + option] = address;
    address = aligned(writeOption(memory, plan, option, address));
  }
  writeRootFrame(memory, plan);
  exports.start(plan.optionList);
  const search = new FrameSearch(workspace, plan.matrix);
  search.limitCost = (limit) => {
    workspace.enter().words[layout.COST_LIMIT >> 2] = limit;
  };
  return search;
}

function addMember(memory: Int32Array, set: number, member: number): void {
  memory[(set >> 2) + (member >> 5)] |= 1 << member;
}

function writeItems(memory: Int32Array, { matrix, pairs, pairItems, openWords }: BitsetsPlan): void {
  const { items, min, max, spare } = matrix;
  memory[layout.ITEMS >> 2] = items;
  memory[layout.PAIRS >> 2] = pairs.size;
  memory[layout.PAIR_ITEMS >> 2] = pairItems;
  memory[layout.OPEN_WORDS >> 2] = openWords;
  memory[layout.SPARE >> 2] = spare;
  memory[layout.COUNTING >> 2] = matrix.costs || max.some((uses) => uses > 1) ? 1 : 0;
  for (let item = 0; item < items; item++) {
    memory[(layout.NEED + layout.NEED_BYTES * item) >> 2] = min[item];
    memory[(layout.FULL + layout.NEED_BYTES * item) >> 2] = min[item] - max[item];
  }
  for (const [key, column] of pairs) memory[(pairItems >> 2) + column - items] = key % items;
}

/** Returns the address at which the option ends. */
function writeOption(memory: Int32Array, plan: BitsetsPlan, option: number, address: number): number {
  const { matrix, pairs, openWords } = plan;
  const { starts, entries, colors, labels, min, max } = matrix;
  const [first, end] = [starts[option], starts[option + 1]];
  let at = (address + layout.CLOSES + 8 * openWords) >> 2;
  memory[(address + LABEL) >> 2] = labels[option];
  memory[(address + layout.COST) >> 2] = matrix.costs?.[labels[option]] ?? 0;
  memory[(address + layout.COUNTED) >> 2] = 4 * at;
  for (let entry = first; entry < end; entry++) if (max[entries[entry]] > 1) memory[at++] = entries[entry];
  memory[(address + layout.EXCLUDING) >> 2] = 4 * at;
  for (let entry = first; entry < end; entry++) {
    const item = entries[entry];
    if (max[item] > 1) continue;
    memory[at++] = colors[entry] ? (pairs.get(pairKey(matrix, entry)) as number) : item;
    if (min[item] > 0) addMember(memory, address + layout.CLOSES, item);
  }
  memory[(address + layout.SHARED) >> 2] = 4 * at;
  for (let entry = first; entry < end; entry++) if (colors[entry]) memory[at++] = entries[entry];
  memory[(address + layout.END) >> 2] = 4 * at;
  return 4 * at;
}

function rootFrameEnd({ rootFrame, words, openWords }: BitsetsPlan): number {
  return rootFrame + layout.LIVE + 8 * (words + openWords);
}

function writeRootFrame(memory: Int32Array, plan: BitsetsPlan): void {
  const { matrix, rootFrame, words } = plan;
  const live = rootFrame + layout.LIVE;
  memory[layout.ROOT_FRAME >> 2] = rootFrame;
  memory[layout.OPTIONS >> 2] = matrix.options;
  memory[(rootFrame + layout.WORDS) >> 2] = words;
  memory[(rootFrame + layout.CHILD) >> 2] = rootFrameEnd(plan);
  for (let item = 0; item < matrix.primary; item++) {
    if (matrix.min[item] > 0) addMember(memory, live + 8 * words, item);
  }
}
