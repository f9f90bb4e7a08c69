import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readDance } from '../../src/cover/formats/dance.js';
import { dance } from '../../src/cover/knuth/dance.js';
import { sudokuText } from '../../src/cover/knuth/sudoku.js';
import { webAssemblyLinks } from '../../src/engine/cover/links-webassembly.js';
import { count, fromDlx, solve } from '../../src/entries/exact-cover.js';
import { effort } from '../../src/entries/pure.js';
import { parse } from '../../src/text/parse.js';
import { CLI, cli } from '../support/cli.js';
import { isCover } from '../support/cover.js';
import { sharedLines, sharedPath, sharedText } from '../support/shared.js';

describe("Knuth's own output", () => {
  const files = readdirSync(sharedPath('knuth'));
  const sibling = (file, extension) => sharedText(`knuth/${file.replace(/\..*/, extension)}`);

  it.each(files.filter((file) => file.endsWith('.problem')))('%s', (file) => {
    const puzzle = sibling(file, '.problem');
    expect(sudokuText(parse(puzzle))).toBe(sibling(file, '.matrix'));
    const { solutions, updates, nodes } = effort(puzzle);
    expect(sibling(file, '.dance1')).toContain(
      `Altogether ${solutions} solutions, after ${updates} updates.`,
    );
    expect(sibling(file, '.dance1')).toContain(`Total ${nodes} nodes.`);
  });

  it.each(files.filter((file) => file.includes('.dance')))('%s', (file) => {
    const verbosity = file.split('.dance')[1].match(/1/g)?.length ?? 0;
    const report = dance(webAssemblyLinks, readDance(sibling(file, '.matrix')), { verbosity, spacing: 1 });
    expect([...report].join('')).toBe(sharedText(`knuth/${file}`));
  });

  it('comes through the command unchanged', () => {
    const matrix = cli(['knuth', 'sudoku', sharedPath('knuth/centre.problem')]).stdout;
    const report = cli(['knuth', 'dance', '1', '1', '1', '1'], { input: matrix }).stdout;
    expect(report).toBe(sharedText('knuth/centre.dance1-1-1-1'));
    const drawn = sharedText('knuth/README.md').split('For `centre.dance1`:\n\n')[1].replace(/^ +/gm, '');
    expect(cli(['knuth', 'display'], { input: report }).stdout).toBe(drawn);
  });
});

describe('problems that plain backtracking cannot finish', () => {
  const rows = sharedLines('exact-cover/harder.tsv')
    .slice(1)
    .map((line) => line.split('\t'));

  it.each(rows)('%s', (file, answer) => {
    const problem = fromDlx(sharedText(`exact-cover/${file}`));
    const result = solve(problem);
    if (answer === 'none') expect(result).toEqual({ status: 'none', reason: expect.any(String) });
    else expect(isCover(problem, result.solution.options)).toBe(true);
    if (answer === 'has solutions') return;
    expect(count(problem, { limit: Infinity }).exact).toBe(answer === 'none' ? '0' : answer);
  });
});

describe('known counts', () => {
  const rows = sharedLines('exact-cover/expected.tsv')
    .slice(1)
    .map((line) => line.split('\t'));

  it.each(rows)('%s', (file, _, solutions) => {
    const problem = fromDlx(sharedText(`exact-cover/${file}`));
    const limit = Infinity;
    expect(count(problem, { limit })).toEqual({ count: Number(solutions), complete: true, exact: solutions });
    const parts = [1, 2, 3].map((index) => {
      const engine = index === 1 ? 'links' : 'auto';
      return count(problem, { limit, engine, part: { index, count: 3 } }).count;
    });
    expect(parts[0] + parts[1] + parts[2]).toBe(Number(solutions));
  });

  it('add up under GNU parallel', () => {
    const job = [
      process.execPath,
      CLI,
      'cover',
      '--count',
      '--part',
      '{}/4',
      sharedPath('exact-cover/soma.dlx'),
    ];
    const output = execFileSync('parallel', ['--quote', ...job, ':::', '1', '2', '3', '4'], {
      encoding: 'utf8',
    });
    const counts = output.trim().split('\n').map(Number);
    expect(counts).toHaveLength(4);
    expect(counts.reduce((sum, part) => sum + part)).toBe(11_520);
  });
});
