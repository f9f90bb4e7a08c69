// Derives from a model the lists that propagation walks.
import { Table } from '../table';
import { MAX_VALUES, MAX_VARIABLES, TRAIL_ENTRY_BYTES } from './layout';
import { MAX_DEPTH } from './learn/minimize';
import { peerLists, state, unsweptPeerLists } from './memory';
import { model, peerBitsOf } from './model';

/** Call once for each model. It uses the memory from `start` to `end`. */
export function link(start: i32, end: i32): void {
  state.trailStart = listConstraints((listPeers(start) + 15) & ~15);
  // Every change removes a value, which bounds the length of the trail.
  let valueCount = 0;
  for (let variable = 0; variable < model.variableCount; variable++)
    valueCount += popcnt(model.domains[variable]);
  state.valueActivities = changetype<Table<f32>>(state.trailStart + TRAIL_ENTRY_BYTES * valueCount);
  state.causes = changetype<i32>(state.valueActivities) + 4 * MAX_VALUES * model.variableCount;
  state.clausesStart = state.causes + 8 * (MAX_DEPTH + 1) * MAX_VARIABLES;
  state.memoryEnd = end;
}

/** Each cell's list starts with the peers that a sweep takes care of. */
function listPeers(address: i32): i32 {
  for (let variable = 0; variable <= model.variableCount; variable++) {
    peerLists[variable] = address;
    if (variable < model.cellCount) address = listPeersOf(variable, address, -1);
    unsweptPeerLists[variable] = address;
    if (variable < model.cellCount) address = listPeersOf(variable, address, 0);
  }
  return address;
}

/** Lists the swept peers if `swept` is -1, and the others if it is 0. */
function listPeersOf(cell: i32, address: i32, swept: i32): i32 {
  for (let first = 0; first < model.cellCount; first += 32) {
    const word = peerBitsOf(cell) + (first >> 3);
    const inGridHouses = load<i32>(word - model.peerBits + model.gridPeerBits);
    for (let rest = load<i32>(word) & ~(inGridHouses ^ swept); rest; rest &= rest - 1) {
      if (first + ctz(rest) >= model.cellCount) break;
      store<u16>(address, first + ctz(rest));
      address += 2;
    }
  }
  return address;
}

function listConstraints(address: i32): i32 {
  const bytes = 16 * ((model.constraintCount + 127) >> 7);
  state.queueBytes = bytes;
  state.queue = address;
  state.constraintBits = address + bytes;
  memory.fill(state.constraintBits, 0, bytes * model.variableCount);
  for (let number = 0; number < model.constraintCount; number++) {
    const constraint = model.constraints[number];
    for (let index = 0; index < constraint.length; index++) {
      const byte = state.constraintBits + bytes * constraint.at(index) + (number >> 3);
      store<u8>(byte, i32(load<u8>(byte)) | (1 << (number & 7)));
    }
  }
  return state.constraintBits + bytes * model.variableCount;
}
