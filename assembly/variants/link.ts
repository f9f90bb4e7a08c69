// Derives from a model the lists that propagation walks.
import { MAX_VARIABLES, TRAIL_ENTRY_BYTES } from './layout';
import { MAX_DEPTH } from './learn/minimize';
import { peerLists, state } from './memory';
import { model, peerBitsOf } from './model';

/** Call once for each model. It uses the memory from `start` to `end`. */
export function link(start: i32, end: i32): void {
  state.trailStart = listConstraints((listPeers(start) + 15) & ~15);
  // Every change removes a value, which bounds the length of the trail.
  let valueCount = 0;
  for (let variable = 0; variable < model.variableCount; variable++)
    valueCount += popcnt(model.domains[variable]);
  state.causes = state.trailStart + TRAIL_ENTRY_BYTES * valueCount;
  state.clausesStart = state.causes + 8 * (MAX_DEPTH + 1) * MAX_VARIABLES;
  state.memoryEnd = end;
}

function listPeers(address: i32): i32 {
  for (let cell = 0; cell < model.cellCount; cell++) {
    peerLists[cell] = address;
    for (let first = 0; first < model.cellCount; first += 32) {
      for (let rest = load<i32>(peerBitsOf(cell) + (first >> 3)); rest; rest &= rest - 1) {
        if (first + ctz(rest) >= model.cellCount) break;
        store<u16>(address, first + ctz(rest));
        address += 2;
      }
    }
  }
  for (let variable = model.cellCount; variable <= model.variableCount; variable++)
    peerLists[variable] = address;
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
