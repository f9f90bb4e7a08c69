import type { Tree } from 'dancing-grid/assist';
import { counted } from 'dancing-grid/position';
import type { JSX } from 'preact';
import { canKeep, keepDigits, withoutTree } from '../model/edits.js';
import { ROLE_NAMES } from '../model/looks.js';
import { currentNode } from '../model/work.js';
import { isSolved } from '../state/drawing.js';
import { edit, scene, tree, work } from '../state/session.js';
import { stepSweeps } from '../state/sweeps.js';
import { solution, verdict } from '../state/verdict.js';
import { Button, Icon, Panel } from './controls.js';

const METHODS = ['naked-single', 'hidden-single-box', 'hidden-single-row', 'hidden-single-column'] as const;

/** Who is to blame for a contradiction that needed no assumption. */
function blame(tree: Tree): string {
  if (tree.current > 0) return '';
  if (solution.value) return 'One of your digits is wrong. A hint will find it.';
  return verdict.result?.status === 'none' ? 'A given is wrong.' : '';
}

function progress(tree: Tree, sweep: number): string {
  const { sweeps, status } = currentNode(tree);
  const { contradiction, newest = [] } = scene.value;
  const placed = `Sweep ${sweep} of ${sweeps.length} placed ${counted(newest.length, 'digit')}.`;
  if (sweep < sweeps.length) return sweep > 0 ? placed : 'Before the first sweep.';
  const start = sweep > 0 ? `${placed} ` : '';
  if (contradiction) return `${start}Contradiction: ${contradiction.text} ${blame(tree)}`;
  return start + (status === 'solved' ? 'The grid is full.' : 'No singles are left.');
}

export function SweepPanel(): JSX.Element | null {
  const { sweep } = work.value;
  if (!tree.value && (verdict.status === 'idle' || isSolved.value)) return null;
  const isAtEnd = !!tree.value && sweep === currentNode(tree.value).sweeps.length;
  const actions = (
    <>
      {tree.value && (
        <Button label="Previous sweep" disabled={sweep === 0} onClick={() => stepSweeps(-1)}>
          <Icon name="previous" />
        </Button>
      )}
      <Button label={tree.value && 'Next sweep'} disabled={isAtEnd} onClick={() => stepSweeps(1)}>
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
    <Panel title="Sweeps" actions={actions}>
      <p role="status" class={scene.value.contradiction && 'failure'}>
        {tree.value && progress(tree.value, sweep)}
      </p>
      {tree.value && (
        <>
          <Legend />
          <div class="row">
            {canKeep(work.value) && <Button onClick={() => edit(keepDigits)}>Keep these digits</Button>}
            <Button class="plain" onClick={() => edit(withoutTree)}>
              Clear the sweeps
            </Button>
          </div>
        </>
      )}
    </Panel>
  );
}

function Legend(): JSX.Element {
  return (
    <ul class="legend">
      {METHODS.map((method) => (
        <li key={method}>
          <span class="sample">
            <span class={`digit ${method}`} />
          </span>
          {ROLE_NAMES[method]}
        </li>
      ))}
    </ul>
  );
}
