// JSON and JSON lines. A list that is very long, or that has a damaged item, is read one item at a time.
import { readError } from '../../read/errors.js';
import { type Format, failing, type Input, type Span, spanAt } from '../../read/format.js';
import type { Line } from '../../read/lines.js';
import { MAX_ROW } from '../grid/classify-line.js';
import { NOT_JSON, RULES_KEY } from '../variants.js';
import { type Node, type Outline, outlineAt } from './outline.js';
import { cellsOf, isObject, recordOf, spansIn } from './values.js';

export const json: Format = {
  read(line, input) {
    if (!/^\s*[[{]/.test(line.raw)) return undefined;
    const outline = outlineAt(line, input);
    const value = outline.fault ? undefined : parseJson(outline.source);
    return value ? readValue(value, outline.root, input) : readBroken(line, outline, input);
  },
};

function parseJson(source: string): unknown {
  try {
    // An item of a list ends with a comma.
    return JSON.parse(source.trim().replace(/,$/, ''));
  } catch {
    return undefined;
  }
}

function readValue(value: unknown, root: Node, input: Input): Span[] | undefined {
  const { line, endLine } = root;
  // A short list on a line of its own may be a row of a grid.
  if (line === endLine && (cellsOf(value)?.length ?? Infinity) <= MAX_ROW) return undefined;
  const spans = spansIn(value, root, input);
  if (spans.length > 0) return [...spans, { line, endLine, kind: 'header' }];
  return isObject(value) && isAmongRecords(value, root, input) ? [recordOf(value, root, input)] : undefined;
}

/** Whether an object stands among others like it, in JSON lines or in a list that is read item by item. */
function isAmongRecords(object: object, { line, endLine }: Node, input: Input): boolean {
  const key = JSON.stringify(Object.keys(object)[0]);
  return /},?$/.test(input.at(line - 1)?.raw.trimEnd() ?? '') || !!input.at(endLine + 1)?.raw.includes(key);
}

/** What is not JSON may still be a literal of another language, and is then left to that format. */
function readBroken(line: Line, { source, fault, root }: Outline, input: Input): Span[] | undefined {
  const opensRecords = /^\s*\[\s*\n\s*(?:{|"[^"]{28})/.test(source);
  if (opensRecords || (fault === 'too-long' && /(?:\[|^\s*{)\s*$/.test(line.raw)))
    return [spanAt(line, { kind: 'header' })];
  const readsVariants = (input.fieldFormats ?? input.formats).some((format) => format.readObject);
  if (!fault && readsVariants && RULES_KEY.test(source)) {
    return [{ line: line.number, endLine: root.endLine, read: failing(readError(line.number, NOT_JSON)) }];
  }
  if (!fault || !/^[\s[]{0,99}{\s*"/.test(source)) return undefined;

  // The damaged record ends where the indentation shows the next to start.
  const indent = line.raw.search(/\S/);
  let endLine = line.number;
  while ((input.at(endLine + 1)?.raw.search(/\S/) ?? 0) > indent) endLine++;
  return [
    {
      line: line.number,
      endLine,
      read: failing(readError(line.number, 'this JSON is cut short, or lacks a bracket')),
    },
  ];
}
