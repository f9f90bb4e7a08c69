// What `solve --stats` adds to an answer.
import type { Effort } from '../../solve/effort.js';
import type { Answer } from '../run/answer.js';
import type { SolveLayoutFlags } from './solve-results.js';

function atLeast({ complete }: Effort, count: number): string {
  return `${complete ? '' : 'at least '}${count}`;
}

function totals(effort: Effort): string {
  return `${atLeast(effort, effort.updates)} updates, ${effort.nodes} nodes`;
}

/** A row for each level of the search. The last columns count its nodes by their number of branches. */
function profileTable({ profile }: Effort): string[] {
  const branches = profile[0]?.lengths.map((_, length) => `${length}-way`) ?? [];
  const header = ['level', 'nodes', 'updates', ...branches];
  const rows = profile.map(({ nodes, updates, lengths }, at) =>
    [at + 1, nodes, updates, ...lengths].map(String),
  );
  const widths = header.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column].length)),
  );
  return [header, ...rows].map((row) => row.map((text, column) => text.padStart(widths[column])).join('  '));
}

/** Layouts that have no room for the profile get only the totals, in a comment. */
export function withEffort(answer: Answer, effort: Effort, { format }: SolveLayoutFlags): Answer {
  return {
    ...answer,
    json: () => ({ ...answer.json(), effort }),
    csv: () => ({
      ...answer.csv?.(),
      updates: atLeast(effort, effort.updates),
      nodes: atLeast(effort, effort.nodes),
    }),
    text() {
      if (format === 'line') return `${answer.text()} # ${totals(effort)}`;
      if (format === 'svg') return `${answer.text()}\n<!-- ${totals(effort)} -->`;
      return [answer.text(), '', ...profileTable(effort), totals(effort)].join('\n');
    },
  };
}
