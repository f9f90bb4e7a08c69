// Reads a text with the formats of the small entries and those of variants. The commands use the full reader.
import type { Board, Position } from '../../board/board.js';
import { readCommon } from '../../text/formats/common.js';
import { VARIANT_LINE } from '../../text/formats/variants.js';
import { onlyPuzzle, type TextReader } from '../../text/parse.js';
import type { Format, Input } from '../../text/read/format.js';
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

/** A JSON object or list with a variant in it. Other JSON is left to the classic formats. */
const variantJson: Format = {
  read({ number, raw }, input) {
    if (!/^\s*[[{]/.test(raw)) return undefined;
    const lines = bracketedLines(number, input);
    const source = lines.join('\n').trim();
    if (!/"(?:rules|regions|grid|givens)"/.test(source) && !VARIANT_LINE.test(source)) return undefined;
    const span = { line: number, endLine: number + lines.length - 1, isVariant: true };
    let items: unknown[];
    try {
      items = [JSON.parse(source.replace(/,$/, ''))].flat();
    } catch (error) {
      const read = outcomeAt(number, () => refuse(`This JSON is damaged: ${(error as Error).message}.`));
      return /"(?:rules|regions)"/.test(source) ? [{ ...span, read }] : undefined;
    }
    const isRecord = (item: unknown): boolean => isObject(item) && isVariantRecord(item);
    if (!items.some((item) => isRecord(item) || (typeof item === 'string' && VARIANT_LINE.test(item))))
      return undefined;
    const readItem = (item: unknown): Position =>
      (isRecord(item)
        ? readObject(item as Record<string, unknown>)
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
