import { isatty } from 'node:tty';
import picocolors from 'picocolors';

/** Whether stdout is a terminal. `isatty` also works in a worker thread, where `process.stdout.isTTY` does not. */
export const onTerminal = isatty(1);

/** Styles for stdout. Picocolors' own test is not used, because it also colours piped output when `CI` is set. */
export const colors = picocolors.createColors(
  onTerminal && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
);

export type Style = Exclude<keyof typeof colors, 'isColorSupported'>;

/** Styles text for stdout, or leaves it plain when colour is off. */
export function paint(style: Style, text: string): string {
  return colors[style](text);
}
