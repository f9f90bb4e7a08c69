import {
  CONSUMED,
  END,
  HAS_HEADER,
  IS_COPIED,
  LINES,
  TEXT,
  TEXT_BYTES,
} from '../../../assembly/scan-lines/layout.js';
import binary from '../../generated/scan-lines.js';
import { webAssemblyKernel } from '../runtime/webassembly.js';
import { LINE_BYTES } from './line-layout.js';

interface Exports {
  copyPlainLines(length: number): number;
  copyPlainRows(length: number, delimiter: number, width: number, column: number, flags: number): number;
}

const kernel = /* @__PURE__ */ webAssemblyKernel<Exports>(binary);

/** Where the puzzles are in the rows of a table. */
export interface RowLayout {
  delimiter: string;
  width: number;
  column: number;
  hasHeader: boolean;
  /** Whether the rows are also copied into CSV output. */
  isCopied: boolean;
}

export interface ScannedLines {
  /** The bytes of the text that were read. */
  consumed: number;
  /** `LINE_BYTES` for each line, in the kernel's memory. Valid until the kernel is next used. */
  lines: Uint8Array;
}

/** The plain lines, or the plain rows of a `table`, at the start of `text`, up to about 150 of them. It needs SIMD. */
export function scanLines(text: Uint8Array, table?: RowLayout): ScannedLines {
  const workspace = kernel.open(END);
  const { exports, bytes, words } = workspace.enter();
  const window = text.subarray(0, TEXT_BYTES);
  bytes.set(window, TEXT);
  const count = table
    ? exports.copyPlainRows(
        window.length,
        table.delimiter.charCodeAt(0),
        table.width,
        table.column,
        (table.hasHeader ? HAS_HEADER : 0) | (table.isCopied ? IS_COPIED : 0),
      )
    : exports.copyPlainLines(window.length);
  workspace.release();
  return { consumed: words[CONSUMED / 4], lines: bytes.subarray(LINES, LINES + count * LINE_BYTES) };
}
