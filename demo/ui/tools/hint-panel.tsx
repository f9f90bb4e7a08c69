import type { JSX } from 'preact';
import { isSolved } from '../../state/drawing.js';
import {
  advanceHint,
  canHint,
  chain,
  hint,
  isFollowed,
  isLongChain,
  nextDegree,
  step,
  takeBackMistakes,
} from '../../state/hints.js';
import { tree } from '../../state/session.js';
import { solution } from '../../state/verdict.js';
import { isZoomed } from '../../state/zoom.js';
import { Button, Failure, JobButton, Panel } from '../controls.js';
import { Icon } from '../icon.js';
import { ChainSteps, conclusionText } from './chain-steps.js';

const NEXT = {
  where: 'Where to look',
  technique: 'Which technique',
  step: 'Show the step',
  apply: 'Apply it',
};

function hintText(): string | undefined {
  if (!canHint.value)
    return 'Hints are off under an assumption, since they would give away whether it is true.';
  if (isFollowed.value) return 'You have struck all that this step removes.';
  return step.value && isLongChain.value ? conclusionText(step.value) : hint.result?.text;
}

export function HintPanel(): JSX.Element | null {
  // It stays while there are sweeps, whose buttons must not move from under the pointer.
  if (!solution.value || (isSolved.value && !tree.value)) return null;
  const actions = (
    <>
      {step.value && (
        <Button
          class="small-screen"
          label={isZoomed.value ? 'Zoom out' : 'Look closer'}
          onClick={() => (isZoomed.value = !isZoomed.value)}
        >
          <Icon name={isZoomed.value ? 'zoomOut' : 'zoomIn'} />
        </Button>
      )}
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
    <Panel id="hint" title="Hint" actions={actions}>
      <p role="status" class={canHint.value ? undefined : 'quiet'}>
        {hintText()}
      </p>
      {hint.result?.kind === 'mistake' && <Button onClick={takeBackMistakes}>Take back what is wrong</Button>}
      {chain.value.length > 0 && !isFollowed.value && <ChainSteps />}
      <Failure job={hint} />
    </Panel>
  );
}
