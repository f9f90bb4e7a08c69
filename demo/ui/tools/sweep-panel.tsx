import type { Tree } from 'dancing-grid/assist';
import { counted } from 'dancing-grid/position';
import type { JSX } from 'preact';
import { ROLE_NAMES } from '../../model/looks.js';
import { candidateName } from '../../model/symbols.js';
import { assumeCandidate, canKeep, keepDigits, withoutTree } from '../../model/tree-edits.js';
import { currentNode } from '../../model/work.js';
import { isSolved } from '../../state/drawing.js';
import { edit, scene, tree, work } from '../../state/session.js';
import { singleAfterStrikes, stepSweeps } from '../../state/sweeps.js';
import { solution, verdict } from '../../state/verdict.js';
import { Button, Panel } from '../controls.js';
import { Icon } from '../icon.js';

const LEGEND = [
  'naked-single',
  'hidden-single-box',
  'hidden-single-row',
  'hidden-single-column',
  'assumption',
] as const;

/** Who is to blame for a contradiction that needed no assumption. */
function blame(tree: Tree): string {
  if (tree.current > 0) return '';
  if (solution.value) return 'One of your digits or strikes is wrong. A hint will find it.';
  return verdict.result?.status === 'none' ? 'A given is wrong.' : '';
}

function progress(tree: Tree, sweep: number): string {
  const { sweeps, status } = currentNode(tree);
  const { contradiction, newest = [] } = scene.value;
  const placed = `Sweep ${sweep} of ${sweeps.length} placed ${counted(newest.length, 'digit')}.`;
  if (sweep < sweeps.length) return sweep > 0 ? placed : 'Before the first sweep.';
  const start = sweep > 0 ? `${placed} ` : '';
  if (contradiction) return `${start}Contradiction: ${contradiction.text} ${blame(tree)}`;
  if (singleAfterStrikes.value) return `${start}What you struck under this assumption leaves a single.`;
  return start + (status === 'solved' ? 'The grid is full.' : 'No singles are left.');
}

export function SweepPanel(): JSX.Element | null {
  const { sweep } = work.value;
  if (!tree.value && (verdict.status === 'idle' || isSolved.value)) return null;
  const single = singleAfterStrikes.value;
  const isAtEnd = !!tree.value && sweep === currentNode(tree.value).sweeps.length;
  const actions = (
    <>
      {tree.value && (
        <Button repeats label="Previous sweep" disabled={sweep === 0} onClick={() => stepSweeps(-1)}>
          <Icon name="previous" />
        </Button>
      )}
      <Button
        repeats={!!tree.value}
        label={tree.value && 'Next sweep'}
        disabled={isAtEnd}
        onClick={() => stepSweeps(1)}
      >
        {tree.value ? <Icon name="next" /> : 'Place the singles'}
      </Button>
      {tree.value && (
        <Button label="Last sweep" disabled={isAtEnd} onClick={() => stepSweeps(Infinity)}>
          <Icon name="last" />
        </Button>
      )}
    </>
  );
  return (
    <Panel id="sweeps" title="Sweeps" actions={actions}>
      <p role="status" class={scene.value.contradiction && 'failure'}>
        {tree.value && progress(tree.value, sweep)}
      </p>
      {tree.value && (
        <>
          <div class="row">
            {single && (
              <Button onClick={() => edit((work) => assumeCandidate(work, single))}>
                Assume {candidateName(single, work.value.givens)}
              </Button>
            )}
            {canKeep(work.value) && <Button onClick={() => edit(keepDigits)}>Keep these digits</Button>}
            <Button class="plain" onClick={() => edit(withoutTree)}>
              Clear the sweeps
            </Button>
          </div>
          <Legend />
        </>
      )}
    </Panel>
  );
}

function Legend(): JSX.Element {
  return (
    <ul class="legend">
      {LEGEND.map((role) => (
        <li key={role}>
          <span class="sample">
            <span class={`digit ${role}`} />
          </span>
          {ROLE_NAMES[role]}
        </li>
      ))}
    </ul>
  );
}
