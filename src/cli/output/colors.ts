import { isatty } from 'node:tty';
import picocolors from 'picocolors';
import { printable } from './printable.js';

/** Whether stdout is a terminal. `isatty` also works in a worker thread, where `process.stdout.isTTY` does not. */
export const onTerminal = isatty(1);

/** Styles for stdout. Picocolors' own test is not used, because it also colours piped output when `CI` is set. */
const colors = picocolors.createColors(onTerminal && !process.env.NO_COLOR && process.env.TERM !== 'dumb');

/** A noncharacter stands for the escape in the command's own styles, so that `write` can remove all real ones. */
const OWN_ESCAPE = '\ufdd0';
const OWN_STYLE = /\ufdd0(?=\[\d+m)/g;

export type Style = Exclude<keyof typeof colors, 'isColorSupported'>;

/** Styles text for stdout, or leaves it plain when colour is off. */
export function paint(style: Style, text: string): string {
  return colors[style](printable(text)).replaceAll('\x1b', OWN_ESCAPE);
}

/** Turns the styles of `paint` into the terminal's codes. */
export function withColors(text: string): string {
  return colors.isColorSupported ? text.replace(OWN_STYLE, '\x1b') : text;
}
