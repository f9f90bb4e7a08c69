// What follows when some cells must hold a value: the cells of a house, or of a cage whose every set has it.
import { setsWith, valuesInAllSets } from './filters/value-sets';
import { isSingle, lowestBit } from './masks';
import { domains, scratch, state } from './memory';
import { Constraint, model, peerBitsOf } from './model';
import { narrow, reasonOf } from './trail';

/** Most puzzles are solved within this many, and sooner without pointing and claiming in their houses. */
const CONFLICTS_BEFORE_POINTING = 50;

/** Places the hidden singles. */
export function propagateHouse(house: Constraint): bool {
  let once = 0;
  let twice = 0;
  let placed = 0;
  for (let index = 0; index < house.length; index++) {
    const domain = domains[house.at(index)];
    twice |= once & domain;
    once |= domain;
    placed |= select(domain, 0, isSingle(domain));
  }
  const missing = ~once & ((1 << house.length) - 1);
  if (missing) return narrow(house.at(0), lowestBit(missing), reasonOf(changetype<i32>(house), ctz(missing)));
  for (let hidden = once & ~twice & ~placed, index = 0; hidden; index++) {
    const bit = lowestBit(domains[house.at(index)] & hidden);
    if (!bit) continue;
    // A second value that has only this cell is found missing on the next run.
    hidden &= ~domains[house.at(index)];
    narrow(house.at(index), bit, reasonOf(changetype<i32>(house), ctz(bit)));
  }
  return true;
}

/**
 * A cell that sees every place of a required value cannot hold it, and a cage that has every place must. This is
 * pointing and claiming, for any rules. `parameter` is the number of cells; a cage's variable comes after them.
 */
export function propagateRequiredValues(group: Constraint): bool {
  const cellCount = group.parameter;
  if (cellCount === group.length && state.conflicts < CONFLICTS_BEFORE_POINTING) return true;
  let once = 0;
  let twice = 0;
  let thrice = 0;
  let often = 0;
  for (let index = 0; index < cellCount; index++) {
    const domain = domains[group.at(index)];
    often |= thrice & domain;
    thrice |= twice & domain;
    twice |= once & domain;
    once |= domain;
  }
  // A value with four places or more in a house has no common peers worth the search.
  let required = twice & (cellCount < group.length ? valuesInAllSets(group.at(cellCount)) : ~often);
  for (; required; required &= required - 1) if (!removeFromCommonPeers(group, ctz(required))) return false;
  return true;
}

function removeFromCommonPeers(group: Constraint, valueIndex: i32): bool {
  let count = 0;
  for (let index = 0; index < group.parameter; index++) {
    scratch[count] = peerBitsOf(group.at(index));
    count += (domains[group.at(index)] >> valueIndex) & 1;
  }
  state.steps -= 2 * group.length;
  const reason = reasonOf(changetype<i32>(group), valueIndex);
  for (let offset = 0; offset < model.peerBytes; offset += 8) {
    let common: i64 = -1;
    for (let index = 0; index < count; index++) common &= load<i64>(scratch[index] + offset);
    for (; common; common &= common - 1) {
      const variable = 8 * offset + i32(ctz(common));
      const allowed = variable < model.cellCount ? ~(1 << valueIndex) : setsWith(variable, valueIndex);
      if (domains[variable] & ~allowed && !narrow(variable, allowed, reason)) return false;
    }
  }
  return true;
}
