import { counted } from 'dancing-grid/position';
import type { Effort } from 'dancing-grid/pure';
import type { JSX } from 'preact';
import { isVariant } from '../../model/library.js';
import { Job } from '../../state/job.js';
import { givens } from '../../state/session.js';
import { fullSolver } from '../../state/workers.js';
import { Failure, JobButton, Panel } from '../controls.js';

const LIMIT_MS = 3000;

const effort = new Job<Effort>(givens);

function measure(): void {
  const puzzle = givens.value;
  effort.run(async (signal) =>
    (await fullSolver()).effort(puzzle, { signal, timeoutMs: LIMIT_MS, limit: Infinity }),
  );
}

function totals({ updates, nodes, solutions, complete }: Effort): string {
  const figures = `${counted(updates, 'update', 'en')}, ${counted(nodes, 'node', 'en')} and ${counted(solutions, 'solution', 'en')}`;
  if (complete) return `${figures}.`;
  return `At least ${figures}: the time limit of ${LIMIT_MS / 1000} s cut the search short.`;
}

export function EffortPanel(): JSX.Element {
  const { result } = effort;
  const actions = (
    <JobButton job={effort} onClick={measure} disabled={isVariant(givens.value)}>
      Count
    </JobButton>
  );
  return (
    <Panel id="effort" title="Knuth’s updates" actions={actions}>
      <p class="quiet">
        How often Dancing Links unlinks a node in a full search of this puzzle, and how wide that search is at
        each level. It is the same on every machine.
        {isVariant(givens.value) && ' It is defined only for classic puzzles.'}
      </p>
      <p role="status">{result && totals(result)}</p>
      {result && result.profile.length > 0 && <Profile nodes={result.profile.map((level) => level.nodes)} />}
      <Failure job={effort} />
    </Panel>
  );
}

function Profile({ nodes }: { nodes: number[] }): JSX.Element {
  const most = Math.max(1, ...nodes);
  const peak = `${counted(most, 'node', 'en')} at level ${nodes.indexOf(most) + 1}`;
  const columns = nodes.map((count, level) => `M${level} 1V${1 - count / most}h.85V1z`);
  return (
    <figure class="profile">
      <svg
        role="img"
        aria-label={`Search profile: at most ${peak}`}
        viewBox={`0 0 ${nodes.length} 1`}
        preserveAspectRatio="none"
      >
        <path d={columns.join('')} />
      </svg>
      <figcaption class="quiet">
        <span>Level 1</span> <span>Widest: {peak}</span> <span>{nodes.length}</span>
      </figcaption>
    </figure>
  );
}
