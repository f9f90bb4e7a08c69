import type { JSX } from 'preact';
import { type Lane, lanesFor, RACE_LIMIT_MS, race } from '../race/race.js';
import { Job } from '../state/job.js';
import { givens } from '../state/session.js';
import { Failure, JobButton, Panel } from './controls.js';

const racing = new Job<Lane[]>(givens);

function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 2 });
}

function outcome({ lap, failure }: Lane, bestMs: number): string {
  if (!lap) return failure ?? '';
  if (lap.ms === undefined) return `stopped after ${RACE_LIMIT_MS / 1000} s`;
  const time = lap.ms < 1 ? `${rounded(lap.ms * 1000)} µs` : `${rounded(lap.ms)} ms`;
  return lap.ms === bestMs ? time : `${time}, ${rounded(lap.ms / bestMs)}× as long`;
}

function conclusion(lanes: Lane[]): string {
  if (racing.status !== 'done') return racing.status === 'cancelled' ? 'The race was cancelled.' : '';
  const answers = lanes.flatMap(({ lap }) => (lap?.answer ? [lap.answer] : []));
  if (answers.length < 2) return `${answers.length > 0 ? 'Only one' : 'No'} engine finished in time.`;
  if (new Set(answers).size > 1) return 'The engines disagree, which is a bug in dancing-grid.';
  return `The ${answers.length} engines that finished gave the same answer.`;
}

export function RacePanel(): JSX.Element {
  const lanes = racing.result ?? lanesFor(givens.value);
  const bestMs = Math.min(...lanes.map(({ lap }) => lap?.ms ?? Infinity));
  const actions = (
    <JobButton
      job={racing}
      onClick={() => racing.run((signal, report) => race(givens.value, signal, report))}
    >
      Race
    </JobButton>
  );
  return (
    <Panel title="Race the engines" actions={actions}>
      <p class="quiet">
        Each solves this puzzle and checks that it is unique, on your own machine. A longer bar is faster.
      </p>
      <ul class="lanes">
        {lanes.map((lane) => (
          <li key={lane.name}>
            <span>{lane.title}</span> <span class="quiet">{outcome(lane, bestMs)}</span>
            <span class="bar" style={{ '--share': lane.lap?.ms ? bestMs / lane.lap.ms : 0 }} />
          </li>
        ))}
      </ul>
      <p class="quiet" role="status">
        {conclusion(lanes)}
      </p>
      <Failure job={racing} />
    </Panel>
  );
}
