// The puzzle's title, how many solutions it has, and how long that took to find out.
import { counted } from 'dancing-grid/position';
import type { JSX } from 'preact';
import { isVariant, queries } from '../../model/library.js';
import { durationText } from '../../model/symbols.js';
import { isSolved } from '../../state/drawing.js';
import { givens, scene, work } from '../../state/session.js';
import { faults } from '../../state/suspects.js';
import {
  rating,
  search,
  showsSolution,
  solution,
  type Timing,
  timing,
  verdict,
} from '../../state/verdict.js';
import { Button, JobButton } from '../controls.js';
import { showTool } from '../page/tool-in-view.js';
import { CollectionBar } from './collection-bar.js';

type Tone = 'good' | 'bad' | 'unsure';

const ENGINE_NAMES: Record<Timing['engine'], string> = {
  bands: 'the SIMD engine',
  learning: 'clause learning',
  variants: 'the variant engine',
};

function summary(): [Tone, string] {
  if (verdict.status === 'idle') return ['unsure', 'Type the givens, or paste a puzzle.'];
  if (verdict.status === 'running') return ['unsure', 'Searching…'];
  if (!verdict.result) return ['unsure', verdict.failure ?? 'The search was cancelled.'];
  const { result } = verdict;
  if (result.status === 'multiple') return ['unsure', 'More than one solution.'];
  if (result.status === 'none') {
    // A rule that nothing can meet is a clash with no cells.
    const clash = queries()
      .clashes(givens.value)
      .some(({ cells }) => cells.length > 0);
    return ['bad', `No solution${clash ? ': givens clash' : ''}.`];
  }
  if (isSolved.value) return ['good', 'Solved.'];
  if (!work.value.tree && queries().clashes(scene.value).length > 0) {
    return ['bad', 'One solution, but your digits clash.'];
  }
  return ['good', 'One solution.'];
}

export function Verdict(): JSX.Element {
  const [tone, text] = summary();
  const { size, cells, ruleset, warnings = [] } = givens.value;
  const facts = [`${size}×${size}`, counted(cells.filter(Boolean).length, 'given')];
  const rated = rating.result;
  // The scale of ratings is made for classic puzzles.
  if (rated?.status === 'unique')
    facts.push(isVariant(givens.value) ? rated.level : `${rated.level}, rated ${rated.rating.toFixed(1)}`);
  const timed = timing.result;
  return (
    <section id="verdict" aria-label="Puzzle">
      <div class="title">
        <h2>{work.value.title}</h2>
        <p class="quiet">{facts.join(' · ')}</p>
      </div>
      <CollectionBar />
      <div class="row">
        <p class={`status ${tone}`} role="status">
          {text}
        </p>
        {solution.value && !isSolved.value && (
          <Button onClick={() => (showsSolution.value = !showsSolution.value)}>
            {showsSolution.value ? 'Hide' : 'Show'} the solution
          </Button>
        )}
        {faults.status !== 'idle' && (
          <Button class="small-screen" onClick={() => showTool('suspects')}>
            Suspects
          </Button>
        )}
        {verdict.status !== 'idle' && !verdict.result && (
          <JobButton job={verdict} onClick={() => search()}>
            Search again
          </JobButton>
        )}
      </div>
      {warnings.map((text) => (
        <p key={text} class="warning quiet">
          {text}
        </p>
      ))}
      {ruleset && (
        <details class="quiet">
          <summary>What the setter wrote, which the solver does not read</summary>
          <p class="prose">{ruleset}</p>
        </details>
      )}
      <p class="timing quiet">
        {timed &&
          `${timed.ms > 0 ? durationText(timed.ms) : 'Under 1 ms'} in a worker, by ${ENGINE_NAMES[timed.engine]}`}
      </p>
    </section>
  );
}
