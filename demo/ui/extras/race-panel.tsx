import type { JSX } from 'preact';
import { boardOf, RACE_EXAMPLE } from '../../examples.js';
import { isVariant } from '../../model/library.js';
import { durationText, rounded } from '../../model/symbols.js';
import { type Lane, lanesFor, RACE_LIMIT_MS, race } from '../../race/race.js';
import { Job } from '../../state/job.js';
import { openSample } from '../../state/opening.js';
import { givens } from '../../state/session.js';
import { Button, Failure, JobButton, Panel } from '../controls.js';

const racing = new Job<Lane[]>(givens);

function start(): void {
  racing.run((signal, report) => race(givens.value, signal, report));
}

function outcome({ lap, failure }: Lane, bestMs: number): string {
  if (!lap) return failure ?? '';
  if (lap.ms === undefined) return `stopped after ${RACE_LIMIT_MS / 1000} s`;
  const time = durationText(lap.ms);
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
    <>
      <Button class="plain" onClick={() => openSample(boardOf(RACE_EXAMPLE), RACE_EXAMPLE.title).then(start)}>
        Try a 25×25
      </Button>
      <JobButton job={racing} onClick={start} disabled={isVariant(givens.value)}>
        Race
      </JobButton>
    </>
  );
  return (
    <Panel id="race" title="Race the engines" actions={actions}>
      <p class="quiet">
        {isVariant(givens.value) && 'These engines race only on classic puzzles. '}
        Each solves this puzzle and checks that it is unique, on your own machine, after a warm-up. A longer
        bar is faster.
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
