import { DancingGridError } from '../board/error.js';
import { runToEnd } from '../engine/task.js';
import { ByteDecoder } from '../text/decode.js';
import { type Entry, PuzzleReader } from '../text/reader.js';
import { readEntries, withEntries } from './entries.js';
import type { CommonFlags } from './flags.js';
import { puzzleSource } from './input.js';
import { EXIT_BAD_INPUT, EXIT_FAILED, raiseExitStatus, warn, write } from './output.js';
import type { PuzzleCommand } from './puzzle-command.js';

export async function runPuzzles<Flags extends CommonFlags>(
  command: PuzzleCommand<Flags>,
  inputs: readonly string[],
  flags: Flags,
): Promise<void> {
  const grid = flags.entries === undefined ? undefined : await readEntries(flags.entries);
  let number = 0;

  async function answer(entry: Entry, name: string): Promise<void> {
    const gap = number++ > 0 && !flags.json && !command.oneLine?.(flags) ? '\n' : '';
    try {
      if ('error' in entry) throw entry.error;
      const work = command.answer(grid ? withEntries(entry.position, grid) : entry.position, flags, number);
      const result = 'next' in work ? runToEnd(work) : work;
      await write(`${gap}${flags.json ? JSON.stringify(result.json()) : result.text()}\n`);
      if (result.note) warn(`${name}:${entry.line}: ${result.note}`);
      if (result.failed) raiseExitStatus(EXIT_FAILED);
    } catch (error) {
      if (!(error instanceof DancingGridError)) throw error;
      await write(
        `${gap}${flags.json ? JSON.stringify({ status: 'invalid', error: error.message }) : 'invalid'}\n`,
      );
      warn(`${name}:${entry.line}: ${error.message}`);
      raiseExitStatus(EXIT_BAD_INPUT);
    }
  }

  for (const [index, input] of (inputs.length > 0 ? inputs : ['-']).entries()) {
    const { name, chunks } = puzzleSource(input, `argument ${index + 1}`);
    const decoder = new ByteDecoder();
    const reader = new PuzzleReader(flags);
    const before = number;
    for await (const chunk of chunks) {
      for (const entry of reader.push(decoder.push(chunk))) await answer(entry, name);
    }
    for (const entry of [...reader.push(decoder.end()), ...reader.end()]) await answer(entry, name);
    if (number === before) throw new DancingGridError('bad-puzzle', `Found no puzzle in ${name}.`);
  }
}
