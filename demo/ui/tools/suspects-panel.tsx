import type { CheckResult, Repair } from 'dancing-grid/assist';
import { cellName, symbolOf } from 'dancing-grid/position';
import type { JSX } from 'preact';
import { givens } from '../../state/session.js';
import { applyRepair, faults, showsEverySuspect, suspects, undecided } from '../../state/suspects.js';
import { Button, Failure, Panel } from '../controls.js';

function repairName({ cell, from, to }: Repair): string {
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
export function SuspectsPanel(): JSX.Element | null {
  if (faults.status === 'idle' || faults.status === 'cancelled') return null;
  const { result } = faults;
  const more = (result?.repairs.length ?? 0) - suspects.value.length;
  const cancel = faults.status === 'running' && (
    <Button class="busy" onClick={() => faults.cancel()}>
      Cancel
    </Button>
  );
  return (
    <Panel id="suspects" title="Suspects" actions={cancel}>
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
