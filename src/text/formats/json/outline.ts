// Where a JSON value ends, and on which lines its parts lie. `JSON.parse` tells neither.
import type { Input } from '../../read/format.js';
import { type Line, MAX_TEXT } from '../../read/lines.js';
import { MAX_DEPTH } from '../array-literal.js';

export interface Node {
  line: number;
  endLine: number;
  key?: string;
  items: Node[];
}

export interface Outline {
  root: Node;
  source: string;
  /** Why the value has no end: the text ends first, or the value is past a limit. */
  fault?: 'unclosed' | 'too-long' | 'too-deep';
}

/** A string, perhaps as a key; an opening bracket; a closing bracket; a number or a word. */
const TOKEN = /("(?:[^"\\]|\\.)*"?)(\s*:)?|([[{])|([\]}])|[^\s,"[\]{}]+/g;
/** A line of JSON starts with none of these. */
const OTHER_TEXT = /^(?:[.A-Z#]|\d{5})/;

export function outlineAt(first: Line, input: Input): Outline {
  const outside: Node = { line: first.number, endLine: first.number, items: [] };
  const open = [outside];
  let source = '';
  let key: string | undefined;
  const result = (fault?: Outline['fault']): Outline => ({
    root: outside.items[0] ?? outside,
    source,
    fault,
  });

  for (
    let line: Line | undefined = first;
    line && !OTHER_TEXT.test(line.raw);
    line = input.at(line.number + 1)
  ) {
    source += `${line.raw}\n`;
    for (const [, text, colon, opening, closing] of line.raw.trim().matchAll(TOKEN)) {
      if (colon) key = text.slice(1, -1);
      else if (!closing) {
        const node = { line: line.number, endLine: line.number, key, items: [] };
        open[open.length - 1].items.push(node);
        key = undefined;
        if (opening && open.push(node) > MAX_DEPTH) return result('too-deep');
      } else if (open.length > 1) (open.pop() as Node).endLine = line.number;
    }
    if (open.length === 1) return result();
    if (source.length > MAX_TEXT) return result('too-long');
  }
  return result('unclosed');
}
