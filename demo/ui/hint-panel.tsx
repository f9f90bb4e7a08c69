import type { JSX } from 'preact';
import { isSolved } from '../state/drawing.js';
import { advanceHint, canHint, hint, nextDegree } from '../state/hints.js';
import { tree } from '../state/session.js';
import { solution } from '../state/verdict.js';
import { Button, Failure, Icon, JobButton, Panel } from './controls.js';

const NEXT = {
  where: 'Where to look',
  technique: 'Which technique',
  step: 'Show the step',
  apply: 'Apply it',
};

export function HintPanel(): JSX.Element | null {
  // It stays while there are sweeps, whose buttons must not move from under the pointer.
  if (!solution.value || (isSolved.value && !tree.value)) return null;
  const actions = (
    <>
      {hint.result && (
        <Button class="plain" label="Hide the hint" onClick={() => hint.clear()}>
          <Icon name="close" />
        </Button>
      )}
      <JobButton job={hint} onClick={advanceHint} disabled={!canHint.value}>
        {NEXT[nextDegree.value]}
      </JobButton>
    </>
  );
  return (
    <Panel title="Hint" actions={actions}>
      <p role="status">{hint.result?.text}</p>
      <Failure job={hint} />
    </Panel>
  );
}
