// The code that the embed panel offers.
import { type Board, format } from 'dancing-grid';

function program(givens: Board, from: string, show: string): string {
  const { size, box } = givens;
  const text = format(givens, size > 9 ? 'rows' : 'line', { symbols: '1-G' });
  const options = ['timeoutMs: 10000'];
  if (box.rows !== box.columns) options.push(`box: { rows: ${box.rows}, columns: ${box.columns} }`);
  if (size > 9) options.push(`symbols: '1-G'`);
  return `import { createSolver } from '${from}';

const puzzle = ${size > 9 ? `\`\n${text}\`` : `'${text}'`};

const solver = createSolver();
solver.solve(puzzle, { ${options.join(', ')} }).then((result) => {
  const cells = 'solution' in result ? result.solution?.cells.join(' ') : '';
  ${show};
  solver.close();
});
`;
}

/** A module that solves the puzzle in a worker. It has no top-level await, which some bundlers refuse. */
export function moduleFor(givens: Board): string {
  return program(givens, 'dancing-grid/worker', 'console.log(result.status, cells)');
}

/** The same as a whole page, to be served from the folder that the package was installed in. */
export function pageFor(givens: Board): string {
  const from = './node_modules/dancing-grid/dist/worker.js';
  const script = program(givens, from, `document.body.append(result.status, ' ', cells)`);
  return `<!doctype html>\n<script type="module">\n${script}</script>\n`;
}
