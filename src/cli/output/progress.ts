// One line of progress on stderr, drawn only on a terminal and only after the first second.

import { printable } from './printable.js';

const FIRST_DRAW_MS = 1000;
const REDRAW_MS = 200;
const ERASE_LINE = '\r\x1b[K';

let nextDraw = FIRST_DRAW_MS;
let visible = false;

/** Cheap enough to call at every pause of a task: `describe` runs only when the line is redrawn. */
export function showProgress(describe: () => string): void {
  if (performance.now() < nextDraw) return;
  nextDraw = performance.now() + REDRAW_MS;
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
  // A line that wrapped could not be erased.
  process.stderr.write(ERASE_LINE + printable(describe()).slice(0, (process.stderr.columns || 80) - 1));
  if (!visible) process.once('exit', hideProgress);
  visible = true;
}

export function hideProgress(): void {
  if (!visible) return;
  process.stderr.write(ERASE_LINE);
  process.off('exit', hideProgress);
  visible = false;
}

/** 1234567 is `1,234,567`. `toLocaleString` would first spend 20 ms loading its tables. */
export function withCommas(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `, 25%, 3 min left`, estimated from the time since the command began. Empty if there is no estimate. */
export function timeLeft(fraction: number | undefined): string {
  if (!fraction || fraction >= 1) return '';
  const seconds = (performance.now() / 1000) * (1 / fraction - 1);
  return `, ${Math.floor(fraction * 100)}%, ${duration(seconds)} left`;
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  if (seconds < 6000) return `${Math.round(seconds / 60)} min`;
  if (seconds < 172_800) return `${Math.round(seconds / 3600)} h`;
  return seconds < 31_536_000 ? `${Math.round(seconds / 86_400)} days` : 'over a year';
}
