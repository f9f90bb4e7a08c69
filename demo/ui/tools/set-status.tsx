import { counted } from 'dancing-grid/position';
import type { JSX } from 'preact';
import { setRules } from '../../state/pens.js';
import { solutionCount, trueCandidates } from '../../state/setting.js';
import { Button, Failure } from '../controls.js';
import { showTool } from '../page/tool-in-view.js';

export function startSetting(): void {
  setRules(true);
  showTool('keypad');
}

function countText(): string {
  if (!solutionCount.result) return solutionCount.status === 'running' ? 'Counting…' : '';
  const { count, complete } = solutionCount.result;
  if (count === 0) return complete ? 'No solution.' : 'No solution was found in time.';
  return `${complete ? '' : 'At least '}${counted(count, 'solution', 'en')}.`;
}

function candidatesText(): string {
  if (!solutionCount.result?.count) return '';
  if (!trueCandidates.result)
    return trueCandidates.status === 'running' ? 'Finding the true candidates…' : '';
  return trueCandidates.result.complete
    ? 'Each small digit is in some solution.'
    : 'Time ran out before the true candidates were found.';
}

export function SetStatus(): JSX.Element {
  return (
    <>
      <div class="row">
        <p role="status">
          <strong>{countText()}</strong> <span class="quiet">{candidatesText()}</span>
        </p>
        <Button onClick={() => setRules(false)}>Done</Button>
      </div>
      <Failure job={solutionCount} />
      <Failure job={trueCandidates} />
    </>
  );
}
