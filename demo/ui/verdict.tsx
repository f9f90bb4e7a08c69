// The puzzle's title, whether it is sound and, if it is not, what to do about it.
import type { CheckResult, Repair } from 'dancing-grid/assist';
import { cellName, clashes, counted, symbolOf } from 'dancing-grid/position';
import type { JSX } from 'preact';
import { isSolved, undecided } from '../state/drawing.js';
import { collection, openFromCollection } from '../state/opening.js';
import { givens, scene, work } from '../state/session.js';
import {
  applyRepair,
  faults,
  judge,
  rating,
  showsEverySuspect,
  showsSolution,
  solution,
  suspects,
  verdict,
} from '../state/verdict.js';
import { Button, Failure, Icon, JobButton, Panel } from './controls.js';

type Tone = 'good' | 'bad' | 'unsure';

function summary(): [Tone, string] {
  if (verdict.status === 'idle') return ['unsure', 'Type the givens, or paste a puzzle.'];
  if (verdict.status === 'running') return ['unsure', 'Searching…'];
  if (!verdict.result) return ['unsure', verdict.failure ?? 'The search was cancelled.'];
  const { result } = verdict;
  if (result.status === 'multiple') return ['unsure', 'More than one solution.'];
  if (result.status === 'none')
    return ['bad', `No solution${result.clashes.length > 0 ? ': givens clash' : ''}.`];
  if (isSolved.value) return ['good', 'Solved.'];
  if (!work.value.tree && clashes(scene.value).length > 0)
    return ['bad', 'One solution, but your digits clash.'];
  return ['good', 'One solution.'];
}

export function Verdict(): JSX.Element {
  const [tone, text] = summary();
  const { size, cells } = givens.value;
  const facts = [`${size}×${size}`, counted(cells.filter(Boolean).length, 'given')];
  const rated = rating.result;
  if (rated?.status === 'unique') facts.push(`${rated.level}, rated ${rated.rating.toFixed(1)}`);
  return (
    <section class="verdict" aria-label="Puzzle">
      <div class="heading">
        <h2>{work.value.title}</h2>
        <CollectionButtons />
      </div>
      <p class="quiet">{facts.join(' · ')}</p>
      <div class="row">
        <p class={`status ${tone}`} role="status">
          {text}
        </p>
        {solution.value && !isSolved.value && (
          <Button onClick={() => (showsSolution.value = !showsSolution.value)}>
            {showsSolution.value ? 'Hide' : 'Show'} the solution
          </Button>
        )}
        {verdict.status !== 'idle' && !verdict.result && (
          <JobButton job={verdict} onClick={() => judge()}>
            Search again
          </JobButton>
        )}
      </div>
    </section>
  );
}

function CollectionButtons(): JSX.Element | null {
  const from = collection.value;
  if (!from) return null;
  const { index, boards } = from;
  return (
    <>
      <span class="quiet">of {boards.length.toLocaleString('en')}</span>
      <Button
        label="Previous puzzle"
        disabled={index === 0}
        onClick={() => openFromCollection(from, index - 1)}
      >
        <Icon name="previous" />
      </Button>
      <Button
        label="Next puzzle"
        disabled={index === boards.length - 1}
        onClick={() => openFromCollection(from, index + 1)}
      >
        <Icon name="next" />
      </Button>
    </>
  );
}

export function repairName({ cell, from, to }: Repair): string {
  const board = givens.value;
  const place = cellName(cell, board.size);
  if (!from) return `Add ${symbolOf(to, board)} at ${place}`;
  if (!to) return `Remove ${symbolOf(from, board)} from ${place}`;
  return `Change ${place} from ${symbolOf(from, board)} to ${symbolOf(to, board)}`;
}

function findings({ repairs, conflict, complete }: CheckResult): string {
  const cutShort = complete ? '' : ' Time ran out before all were tried.';
  if (repairs.length > 0)
    return `Each change alone leaves one solution. Compare them with your original.${cutShort}`;
  if (conflict)
    return `No single change helps. The ${conflict.length} highlighted givens contradict each other.`;
  if (!complete) return 'Time ran out before a suspect was found.';
  const where =
    undecided.value.length > 0 ? 'The solutions differ in the highlighted cells.' : 'More givens are needed.';
  return `No single change makes it unique. ${where}`;
}

/** It comes and goes as givens are typed, so it stands below the keypad, which must not move. */
export function Suspects(): JSX.Element | null {
  if (faults.status === 'idle' || faults.status === 'cancelled') return null;
  const { result } = faults;
  const more = (result?.repairs.length ?? 0) - suspects.value.length;
  const cancel = faults.status === 'running' && (
    <Button class="busy" onClick={() => faults.cancel()}>
      Cancel
    </Button>
  );
  return (
    <Panel title="Suspects" actions={cancel}>
      <p class="quiet" role="status">
        {result ? findings(result) : faults.status === 'running' && 'Looking for a mistyped given…'}
      </p>
      <Failure job={faults} />
      <div class="row suspects">
        {suspects.value.map((repair) => (
          <Button key={repairName(repair)} onClick={() => applyRepair(repair)}>
            {repairName(repair)}
          </Button>
        ))}
        {more > 0 && (
          <Button class="plain" onClick={() => (showsEverySuspect.value = true)}>
            Show {more} more
          </Button>
        )}
      </div>
    </Panel>
  );
}
