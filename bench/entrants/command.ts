import { execSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Answer, type Entrant, STATUSES } from './entrant.js';

/**
 * An outside solver, as `NAME=COMMAND`. It reads a puzzle a line, and writes a line for each: the solution if
 * it is unique, or else the number of solutions that it found. Its start-up time is excluded. A last line
 * `seconds S` replaces the measured time, so that reading and writing can be excluded too.
 */
export function commandEntrant(definition: string): Entrant {
  const [, name, command] = /^([^=]+)=(.+)$/.exec(definition) ?? [];
  if (!command) throw new Error(`--peer takes NAME=COMMAND, not "${definition}".`);
  let startUp = Infinity;
  return {
    name,
    async time(lines) {
      startUp = Math.min(startUp, run(command, []).seconds);
      const { seconds, output } = run(command, lines);
      const [answers, reported] = output.split(/^seconds /m);
      return {
        seconds: reported ? Number(reported) : Math.max(seconds - startUp, 1e-6),
        answers: answers.trim().split(/\r?\n/).map(answerOf),
      };
    },
  };
}

function answerOf(line: string): Answer {
  return line.length < 16
    ? { status: STATUSES[Math.min(Number(line), 2)] }
    : { status: 'unique', solution: line };
}

/** The input is a file, so that the command never waits for a pipe. */
function run(command: string, lines: readonly string[]): { seconds: number; output: string } {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  writeFileSync(join(folder, 'in'), lines.map((line) => `${line}\n`).join(''));
  const input = openSync(join(folder, 'in'), 'r');
  try {
    const start = performance.now();
    const output = execSync(command, { stdio: [input, 'pipe', 'inherit'], maxBuffer: 2 ** 30 });
    return { seconds: (performance.now() - start) / 1000, output: output.toString() };
  } finally {
    closeSync(input);
    rmSync(folder, { recursive: true });
  }
}
