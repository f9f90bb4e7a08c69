import { type Board, format } from 'dancing-grid';

/** A module that solves this puzzle in a worker. */
export function snippetFor(givens: Board): string {
  const { size, box } = givens;
  const text = format(givens, size > 9 ? 'rows' : 'line', { symbols: '1-G' });
  const options = ['timeoutMs: 10_000'];
  if (box.rows !== box.columns) options.push(`box: { rows: ${box.rows}, columns: ${box.columns} }`);
  if (size > 9) options.push(`symbols: '1-G'`);
  return `import { createSolver } from 'dancing-grid/worker';

const puzzle = ${size > 9 ? `\`\n${text}\`` : `'${text}'`};

const solver = createSolver();
const result = await solver.solve(puzzle, { ${options.join(', ')} });
console.log(result.status, result.solution?.cells.join(' '));
solver.close();
`;
}
