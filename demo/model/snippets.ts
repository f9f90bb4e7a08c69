// The code that the embed panel offers.
import { type Board, format } from 'dancing-grid';
import { isVariant } from './library.js';

/** The puzzle as a JavaScript expression, and the options that it must be read with. */
function literalOf(givens: Board): { puzzle: string; options: string[] } {
  const { size, box, cells, regions, rules } = givens;
  // A rule's name is the user's text, and must not end a script element.
  if (isVariant(givens))
    return {
      puzzle: JSON.stringify({ size, box, cells, regions, rules }).replaceAll('<', '\\u003c'),
      options: [],
    };
  const text = format(givens, size > 9 ? 'rows' : 'line', { symbols: '1-G' });
  const options = box.rows === box.columns ? [] : [`box: { rows: ${box.rows}, columns: ${box.columns} }`];
  return size > 9
    ? { puzzle: `\`\n${text}\``, options: [...options, `symbols: '1-G'`] }
    : { puzzle: `'${text}'`, options };
}

function program(givens: Board, from: string, show: string): string {
  const { puzzle, options } = literalOf(givens);
  return `import { createSolver } from '${from}';

const puzzle = ${puzzle};

const solver = createSolver();
solver.solve(puzzle, { ${['timeoutMs: 10000', ...options].join(', ')} }).then((result) => {
  const cells = 'solution' in result ? result.solution?.cells.join(' ') : '';
  ${show};
  solver.close();
});
`;
}

/** A module that solves the puzzle in a worker. It has no top-level await, which some bundlers refuse. */
export function moduleFor(givens: Board): string {
  return program(
    givens,
    `dancing-grid/worker${isVariant(givens) ? '/variants' : ''}`,
    'console.log(result.status, cells)',
  );
}

/** The same as a whole page, to be served from the folder that the package was installed in. */
export function pageFor(givens: Board): string {
  const from = `./node_modules/dancing-grid/dist/worker${isVariant(givens) ? '-variants' : ''}.js`;
  const script = program(givens, from, `document.body.append(result.status, ' ', cells)`);
  return `<!doctype html>\n<script type="module">\n${script}</script>\n`;
}
