import type { CheckResult, Repair } from 'dancing-grid/assist';
import { cellName, counted, symbolOf } from 'dancing-grid/position';
import type { JSX } from 'preact';
import { correctionName, type Explanation } from '../../model/explanations.js';
import { chosenPen, selected } from '../../state/pens.js';
import { givens } from '../../state/session.js';
import {
  confirm,
  confirmed,
  considered,
  explanations,
  faults,
  forgetConfirmed,
  listed,
  showsEveryExplanation,
  toCompare,
  undecided,
  undoSlip,
} from '../../state/suspects.js';
import { Button, Failure, Panel } from '../controls.js';
import { showTool } from '../page/tool-in-view.js';

function repairName({ cell, from, to }: Repair): string {
  const board = givens.value;
  const place = cellName(cell, board.size);
  if (!from) return `Add ${symbolOf(to, board)} at ${place}`;
  if (!to) return `Remove ${symbolOf(from, board)} from ${place}`;
  return `Change ${place} from ${symbolOf(from, board)} to ${symbolOf(to, board)}`;
}

function actionName({ changes, rule }: Explanation): string {
  if (rule !== undefined) return 'Remove the rule';
  return changes.length === 1 ? repairName(changes[0]) : `Change these ${changes.length} cells`;
}

function findings({ conflict, complete }: CheckResult): string {
  const count = explanations.value.length;
  const cutShort = complete ? '' : ' Time ran out before all were tried.';
  if (count > 1)
    return `${count} readings fit, likeliest first. Only your paper can tell which is right.${cutShort}`;
  if (count > 0) return `One reading fits. Compare it with your paper.${cutShort}`;
  if (conflict?.length === 0) return 'The rules contradict each other, whatever the givens are.';
  if (conflict)
    return `No common slip explains it. The ${conflict.length} highlighted givens contradict each other.`;
  if (!complete) return 'Time ran out before a suspect was found.';
  const where = undecided.value.length > 0 ? 'The solutions differ in the highlighted cells.' : '';
  return `No common slip explains it. ${where}`;
}

/** It comes and goes as givens are typed, so it stands below the keypad, which must not move. */
export function SuspectsPanel(): JSX.Element | null {
  if (faults.status === 'idle' || (faults.status === 'cancelled' && !faults.result)) return null;
  const { result } = faults;
  const more = explanations.value.length - listed.value.length;
  const cancel = faults.status === 'running' && (
    <Button class="busy" onClick={() => faults.cancel()}>
      Cancel
    </Button>
  );
  return (
    <Panel id="suspects" title="Suspects" actions={cancel}>
      {toCompare.value !== undefined && <Comparison cell={toCompare.value} />}
      <p class="quiet" role="status">
        {result ? findings(result) : faults.status === 'running' && 'Looking for a copying mistake…'}
      </p>
      <Failure job={faults} />
      {listed.value.length > 0 && <ul class="explanations">{listed.value.map(explanationItem)}</ul>}
      <div class="row">
        {more > 0 && (
          <Button class="plain" onClick={() => (showsEveryExplanation.value = true)}>
            Show {more} more
          </Button>
        )}
        {confirmed.value.length > 0 && (
          <Button class="plain" onClick={forgetConfirmed}>
            Doubt the {counted(confirmed.value.length, 'checked cell')} again
          </Button>
        )}
      </div>
    </Panel>
  );
}

function Comparison({ cell }: { cell: number }): JSX.Element {
  const board = givens.value;
  const value = board.cells[cell];
  const retype = (): void => {
    selected.value = cell;
    chosenPen.value = 'given';
    showTool('keypad');
  };
  return (
    <div class="comparison">
      <p role="status">
        Does your paper have <strong>{value ? symbolOf(value, board) : 'a blank'}</strong> in{' '}
        <strong>{cellName(cell, board.size)}</strong>?
      </p>
      <div class="row">
        <Button onClick={() => confirm(cell)}>This one is right</Button>
        <Button onClick={retype}>No, retype it</Button>
      </div>
    </div>
  );
}

function explanationItem(explanation: Explanation): JSX.Element {
  const enter = (): void => {
    considered.value = explanation;
  };
  return (
    <li key={explanation.text} onPointerEnter={enter} onFocusIn={enter}>
      <p>{explanation.text}</p>
      <div class="row">
        {explanation.corrections?.map((corrected, index) => (
          <Button key={JSON.stringify(corrected)} onClick={() => undoSlip(explanation, index)}>
            Make it {correctionName(givens.value.rules?.[explanation.rule ?? -1] ?? {}, corrected)}
          </Button>
        ))}
        <Button onClick={() => undoSlip(explanation)}>{actionName(explanation)}</Button>
      </div>
    </li>
  );
}
