// A line that an automaton must accept (Pesant, 2004). States count from 1, and 0 rejects. `table` has a row for
// each state: whether it accepts, and then the next state for each value.
import { Table } from '../../table';
import { lowestBit } from '../masks';
import { masks, scratch, state, supports } from '../memory';
import { Constraint, model } from '../model';

/** Lists the states that each cell can be reached in, then goes back and keeps the values that lead to acceptance. */
export function filterAutomaton(line: Constraint): bool {
  listReachedStates(line);
  const flags = model.stateFlags;
  const states = model.stateLists;
  for (let at = scratch[line.length]; at < scratch[line.length + 1]; at++) {
    flags[states[at]] = rowOf(line, states[at])[0] !== 0;
  }
  for (let index = line.length - 1; index >= 0; index--) {
    const start = scratch[index];
    let kept = start;
    let support = 0;
    for (let at = start; at < scratch[index + 1]; at++) {
      const row = rowOf(line, states[at]);
      let values = 0;
      for (let rest = masks[index]; rest; rest &= rest - 1) {
        values |= select(lowestBit(rest), 0, flags[row[ctz(rest) + 1]]);
      }
      support |= values;
      states[kept] = states[at];
      kept += i32(values !== 0);
    }
    supports[index] = support;
    setFlags(scratch[index + 1], scratch[index + 2], false);
    if (!support) return false;
    if (index) setFlags(start, kept, true);
  }
  return true;
}

function rowOf(line: Constraint, stateNumber: i32): Table<i32> {
  return changetype<Table<i32>>(line.table.addressOf((stateNumber - 1) * (model.size + 1)));
}

/** Leaves in `scratch` the index at which each cell's list starts. */
function listReachedStates(line: Constraint): void {
  const flags = model.stateFlags;
  const states = model.stateLists;
  let end = 1;
  states[0] = 1;
  scratch[0] = 0;
  flags[0] = true;
  for (let index = 0; index < line.length; index++) {
    const start = end;
    scratch[index + 1] = start;
    for (let at = scratch[index]; at < start; at++) {
      const row = rowOf(line, states[at]);
      for (let rest = masks[index]; rest; rest &= rest - 1) {
        const next = row[ctz(rest) + 1];
        states[end] = next;
        end += i32(!flags[next]);
        flags[next] = true;
      }
    }
    setFlags(start, end, false);
  }
  flags[0] = false;
  scratch[line.length + 1] = end;
  state.steps -= model.size * end;
}

function setFlags(start: i32, end: i32, flag: bool): void {
  for (let at = start; at < end; at++) model.stateFlags[model.stateLists[at]] = flag;
}
