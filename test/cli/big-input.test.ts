import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { filledBoard } from '../../src/board/board.js';
import { positionOfLine } from '../../src/cli/input/plain-lines.js';
import { isSolved, solveJson, solveText } from '../../src/cli/output/solve-results.js';
import { solveLines } from '../../src/cli/run/solve-plain-lines.js';
import { runToEnd } from '../../src/core/task.js';
import { solve } from '../../src/entries/main.js';
import { CLI, cli, folderWith } from '../support/cli.js';
import { anyPuzzles, INKALA, INKALA_SOLUTION, NINE } from '../support/puzzles.js';

it('answers plain lines at once as it would one by one', () => {
  const cases = fc.record({
    boards: fc.array(anyPuzzles([NINE]), { minLength: 1, maxLength: 4 }),
    blank: fc.constantFrom('.', '0'),
    flags: fc.record({ format: fc.constant('line'), json: fc.boolean(), first: fc.boolean() }),
  });
  fc.assert(
    fc.property(cases, ({ boards, blank, flags }) => {
      const bytes = Buffer.from(
        boards.map(({ cells }) => `${cells.join('').replaceAll('0', blank)}\n`).join(''),
      );
      const results = boards.map((board) => solve(board, flags));
      const lines = results.map((result, at) =>
        flags.json
          ? JSON.stringify({ ...solveJson(boards[at], result), line: at + 1 })
          : solveText(boards[at], result, flags),
      );
      const { output, exitStatus } = runToEnd(
        solveLines({ count: boards.length, lines: 1, puzzles: bytes }, flags),
      );
      expect(Buffer.from(output).toString()).toBe(`${lines.join('\n')}\n`);
      expect(exitStatus).toBe(results.every(({ status }) => isSolved(status)) ? 0 : 1);
      expect(boards.map((_, at) => filledBoard(positionOfLine(bytes, at)))).toEqual(boards);
    }),
  );
});

it.each([
  ['solve', 3],
  ['count', 3],
])('%s keeps the order and the line numbers of a long file, on %i threads', (command, threads) => {
  // Relabelled, so that a line that is out of place cannot pass for its neighbour.
  const relabel = (line, at) => line.replace(/\d/g, (digit) => ((Number(digit) + (at >> 3)) % 9) + 1);
  const easy = INKALA_SOLUTION.slice(0, 45) + INKALA.slice(45);
  const odd = new Map([
    [20_000, { puzzle: INKALA.slice(1), solve: 'invalid', count: 'invalid' }],
    [30_001, { puzzle: '.234341221434321', solve: '1234341221434321', count: '1' }],
    [55_555, { puzzle: `${INKALA}1`, solve: 'invalid', count: 'invalid' }],
  ]);
  const usual = Array.from({ length: 72 }, (_, at) => ({
    puzzle: relabel(easy, at),
    solve: relabel(INKALA_SOLUTION, at),
    count: '1',
  }));
  const rows = Array.from({ length: 60_000 }, (_, at) => odd.get(at + 1) ?? usual[at % 72]);
  const cwd = folderWith({ 'long.txt': rows.map(({ puzzle }) => puzzle).join('\r\n') });
  const run = cli([command, '--threads', `${threads}`, 'long.txt'], { cwd });
  expect(run.lines.length).toBe(rows.length);
  expect(rows.findIndex((row, at) => row[command] !== run.lines[at])).toBe(-1);
  expect(run.stderr).toMatch(/^long\.txt, line 20000\b.*\nlong\.txt, line 55555\b.*\n$/);
  expect(run.status).toBe(2);
});

it('hands work to another thread, when started through a link as npm installs it', async () => {
  const probe = `process.on('worker', (worker) => worker.on('message', (message) => {
    if (message.value?.value?.result) process.exit(42);
  }));`;
  const cwd = folderWith({ 'probe.cjs': probe });
  symlinkSync(CLI, join(cwd, 'dancing-grid'));
  const args = ['--require', './probe.cjs', 'dancing-grid', 'solve', '--threads', '2'];
  const child = spawn(process.execPath, args, { cwd, stdio: ['pipe', 'ignore', 'inherit'] });
  onTestFinished(() => child.kill());
  // Endless, so that the thread is needed however long it takes to start.
  const input = new Readable({ read: () => input.push(`${INKALA}\n`.repeat(1000)) });
  input.pipe(child.stdin).on('error', () => {});
  expect(await once(child, 'exit')).toEqual([42, null]);
});
