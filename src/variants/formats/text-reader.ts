// Reads a text with the formats of the small entries and those of variants. The commands use the full reader.
import type { Board, Position } from '../../board/board.js';
import { readCommon } from '../../text/formats/common.js';
import { NOT_JSON, RULES_KEY, VARIANT_LINE } from '../../text/formats/variants.js';
import { onlyPuzzle, type TextReader } from '../../text/parse.js';
import { readError } from '../../text/read/errors.js';
import { type Format, failing, type Input } from '../../text/read/format.js';
import { checkedVariantBoard, isObject, refuse } from '../checked-board.js';
import { outcomeAt, VARIANT_FORMATS } from './list.js';
import { isVariantRecord, readObject, unplayed } from './objects.js';
import { shapeOfLabels } from './regions.js';

const MAX_DEPTH = 50;

/** The lines from `first` to the one on which its brackets close. */
function bracketedLines(first: number, input: Input): string[] {
  const lines: string[] = [];
  let depth = 0;
  for (
    let line = input.at(first);
    line;
    line = depth > 0 && depth < MAX_DEPTH ? input.at(line.number + 1) : undefined
  ) {
    lines.push(line.raw);
    for (const [, opening, closing] of line.raw.matchAll(/"(?:[^"\\]|\\.)*"?|([[{])|([\]}])/g)) {
      depth += opening ? 1 : closing ? -1 : 0;
    }
  }
  return lines;
}

function isRecord(item: unknown): item is Record<string, unknown> {
  return isObject(item) && isVariantRecord(item);
}

function isVariantItem(item: unknown): boolean {
  return isRecord(item) || (typeof item === 'string' && VARIANT_LINE.test(item));
}

/** The items of a list, or of the lists in an object such as `{ "puzzles": […] }`, or else the one value. */
function itemsIn(source: string): unknown[] | undefined {
  try {
    // An item of a list ends with a comma.
    const value: unknown = JSON.parse(source.replace(/,$/, ''));
    const lists = isObject(value) && !isRecord(value) ? Object.values(value).filter(Array.isArray) : [];
    return (lists.flat().some(isRecord) ? lists : [value]).flat();
  } catch {
    return undefined;
  }
}

/** A JSON object or list with a variant in it. Other JSON is left to the classic formats. */
const variantJson: Format = {
  read({ number, raw }, input) {
    if (!/^\s*[[{]/.test(raw)) return undefined;
    const lines = bracketedLines(number, input);
    const source = lines.join('\n').trim();
    if (!/rules|regions|grid|givens/.test(source) && !VARIANT_LINE.test(source)) return undefined;
    const span = { line: number, endLine: number + lines.length - 1, isVariant: true };
    const items = itemsIn(source);
    if (!items) {
      return RULES_KEY.test(source) ? [{ ...span, read: failing(readError(number, NOT_JSON)) }] : undefined;
    }
    if (!items.some(isVariantItem)) return undefined;
    const readItem = (item: unknown): Position =>
      (isRecord(item)
        ? readObject(item)
        : onlyPuzzle(readText(typeof item === 'string' ? item : JSON.stringify(item), input.options))) ??
      refuse('An item of this JSON is not a puzzle.');
    return items.map((item) => ({ ...span, read: outcomeAt(number, () => readItem(item)) }));
  },
};

function withRegions(givens: Board, labels: readonly unknown[]): Position {
  return unplayed(checkedVariantBoard({ ...givens, ...shapeOfLabels(labels, givens.size) }));
}

export const readText: TextReader = (text, options) =>
  readCommon(text, options, [variantJson, ...VARIANT_FORMATS], withRegions);
