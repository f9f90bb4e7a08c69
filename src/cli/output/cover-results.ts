// What the `cover` command prints.

import type { Problem } from '../../cover/problem/problem.js';
import type { Estimate } from '../../cover/search/estimate.js';
import { withCommas } from './progress.js';
import { warn } from './streams.js';

const MAX_WARNINGS = 10;

/** Each option on a line of its own, after a space, as Knuth's programs print them. */
export function solutionText(problem: Problem<string>): (options: number[]) => string {
  return (options) => options.map((option) => ` ${problem.options[option].data}\n`).join('');
}

export function solutionJson(options: number[]): string {
  return `${JSON.stringify({ options })}\n`;
}

export function numbered(texts: readonly string[], first: number): string {
  return texts.map((text, at) => `${first + at}:\n${text}`).join('');
}

export function warnOfIgnoredOptions({ items, options }: Problem<string>): void {
  const ignored = options.filter((option) => option.items.every((item) => items[item].secondary));
  for (const { data } of ignored.slice(0, MAX_WARNINGS)) warn(`Option ignored (no primary items): ${data}`);
  if (ignored.length > MAX_WARNINGS) warn(`And ${withCommas(ignored.length - MAX_WARNINGS)} more like them.`);
}

export function warnOfNoSolution(reason?: string): void {
  warn(reason ? `The problem has no solution. ${reason}` : 'The problem has no solution.');
}

export function estimateText({
  solutions,
  solutionsError,
  nodes,
  nodesError,
  probes,
  capped,
}: Estimate): string {
  const figure = (mean: number, error: number): string =>
    capped && mean > 0
      ? `more than ${rounded(mean)} (too many to estimate)`
      : `about ${rounded(mean)} (standard error ${rounded(error)})`;
  return [
    `solutions: ${figure(solutions, solutionsError)}`,
    `nodes: ${figure(nodes, nodesError)}`,
    `probes: ${probes}`,
  ].join('\n');
}

function rounded(value: number): string {
  return value < 1e15 ? `${Number(value.toPrecision(3))}` : value.toPrecision(3);
}
