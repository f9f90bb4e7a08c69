import { withColors } from './colors.js';
import { printable } from './printable.js';
import { hideProgress } from './progress.js';

/** A time limit ran out, or a puzzle has no solution, or has several where one was wanted. */
export const EXIT_FAILED = 1;
export const EXIT_BAD_INPUT = 2;

/** The process ends with the highest status that was ever raised. */
export function raiseExitStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/**
 * Writes results to stdout, and resolves when they have been written. Await it, so that a slow consumer slows the
 * command down instead of filling memory. Bytes must hold no control character but line feeds.
 */
export async function write(data: string | Uint8Array): Promise<void> {
  if (data.length === 0) return;
  if (process.stdout.isTTY) hideProgress();
  const output = typeof data === 'string' ? withColors(printable(data)) : data;
  // A failure ends the process, through the stream's error event.
  await new Promise<void>((resolve) => process.stdout.write(output, (error) => error || resolve()));
}

/** Writes a line to stderr. */
export function warn(message: string): void {
  hideProgress();
  process.stderr.write(`${printable(message)}\n`);
}

export function endQuietlyWhenPipeCloses(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    hideProgress();
    if (error.code !== 'EPIPE') {
      warn(`error: cannot write the output: ${error.message}`);
      raiseExitStatus(EXIT_BAD_INPUT);
    }
    process.exit();
  });
  // If stderr is closed, keep writing the results.
  process.stderr.on('error', () => {});
}
