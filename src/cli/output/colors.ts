import { isatty } from 'node:tty';

/** Whether results go to a person. `isatty` answers in a worker thread too, where `process.stdout` cannot. */
export const onTerminal = isatty(1);

export const inColour = onTerminal && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

const STYLES = {
  bold: 1,
  dim: 2,
  underline: 4,
  inverse: 7,
  red: 31,
  green: 32,
  yellow: 33,
  blue: 34,
  magenta: 35,
  cyan: 36,
};

export type Style = keyof typeof STYLES;

/** Styles text for stdout, or leaves it plain where colour is not wanted. */
export function paint(style: Style, text: string): string {
  return inColour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}
