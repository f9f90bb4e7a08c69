import { CONSUMED, END, LINES, TEXT, TEXT_BYTES } from '../../../assembly/scan-lines/layout.js';
import binary from '../../generated/scan-lines.js';
import { webAssemblyKernel } from '../runtime/webassembly.js';
import { LINE_BYTES } from './line-layout.js';

const kernel = /* @__PURE__ */ webAssemblyKernel<{ copyPlainLines(length: number): number }>(binary);

export interface ScannedLines {
  /** The bytes of the text that were read. */
  consumed: number;
  /** `LINE_BYTES` for each line, in the kernel's memory. Valid until the kernel is next used. */
  lines: Uint8Array;
}

/** The plain lines at the start of `text`, up to about 150 of them. It needs SIMD. */
export function scanLines(text: Uint8Array): ScannedLines {
  const workspace = kernel.open(END);
  const { exports, bytes, words } = workspace.enter();
  const window = text.subarray(0, TEXT_BYTES);
  bytes.set(window, TEXT);
  const count = exports.copyPlainLines(window.length);
  workspace.release();
  return { consumed: words[CONSUMED / 4], lines: bytes.subarray(LINES, LINES + count * LINE_BYTES) };
}
