// Builds a board's variables and groups. Until the groups have addresses they are numbered: first the
// cells, then `size` for each house, one for each value.
import { groupOf, memberOf, membershipIn } from './group';
import { HOUSES_PER_CELL } from './layout';
import {
  blanks,
  cells,
  firstGroup,
  forbidden,
  forced,
  givenValues,
  houses,
  MAX_HOUSES,
  scratch,
  state,
} from './memory';
import { FIRST_LITERAL, GROUPS_PER_VARIABLE, Variable } from './variable';

/** In `scratch`, in place of a number of members: a given satisfies this group, so it is not built. */
const GIVEN = -1;

/** Returns the address at which the groups end, or 0 if the givens break the rules. */
export function encode(size: i32): i32 {
  scratch.clear(GROUPS_PER_VARIABLE * size * size);
  if (!noteGivens(size)) return 0;
  makeVariables(size);
  const end = makeGroups(size);
  linkMemberships();
  return end;
}

function houseOf(cell: i32, index: i32): i32 {
  return houses[HOUSES_PER_CELL * cell + index];
}

function groupNumber(size: i32, cell: i32, value: i32, index: i32): i32 {
  return index ? (size + houseOf(cell, index - 1)) * size + value - 1 : cell;
}

function allowedValues(size: i32, cell: i32): i32 {
  let taken = forbidden[cell];
  for (let index = 0; index < HOUSES_PER_CELL; index++) taken |= givenValues[houseOf(cell, index)];
  return ~taken & ((1 << size) - 1);
}

function noteGivens(size: i32): bool {
  givenValues.clear(MAX_HOUSES);
  for (let cell = 0; cell < size * size; cell++) {
    const value: i32 = cells[cell];
    if (!value) continue;
    const bit = 1 << (value - 1);
    if (!(allowedValues(size, cell) & bit)) return false;
    for (let index = 0; index < HOUSES_PER_CELL; index++) givenValues[houseOf(cell, index)] |= bit;
    for (let index = 0; index < GROUPS_PER_VARIABLE; index++) {
      scratch[groupNumber(size, cell, value, index)] = GIVEN;
    }
  }
  return true;
}

/** Leaves in `scratch` how many members each group has. */
function makeVariables(size: i32): void {
  let literal = FIRST_LITERAL;
  for (let cell = 0; cell < size * size; cell++) {
    if (cells[cell]) continue;
    for (let values = allowedValues(size, cell); values; values &= values - 1) {
      const value = ctz(values) + 1;
      const variable = Variable.of(literal);
      variable.cell = u16(cell);
      variable.value = u8(value);
      variable.likelihood = 0;
      variable.divisor = 1;
      variable.activity = 0;
      variable.mark = variable.ruledOutCount = 0;
      for (let index = 0; index < GROUPS_PER_VARIABLE; index++) {
        const number = groupNumber(size, cell, value, index);
        variable.setMembership(index, membershipIn(number, scratch[number]));
        scratch[number] += 1;
      }
      literal += 2;
    }
  }
  state.literalsEnd = literal;
}

/** Packs the groups after the variables, and leaves their addresses in `scratch`. */
function makeGroups(size: i32): i32 {
  let group = firstGroup();
  for (let number = 0; number < GROUPS_PER_VARIABLE * size * size; number++) {
    const count = scratch[number];
    if (count === GIVEN) continue;
    group.live = (1 << count) - 1;
    group.mostActivity = 0;
    group.members.length = u16(count);
    if (count < 2) forced[state.forcedCount++] = group;
    if (number < size * size) blanks[state.blankCount++] = group;
    scratch[number] = changetype<i32>(group);
    group = group.next;
  }
  state.openCount = state.blankCount;
  return changetype<i32>(group);
}

/** Turns the number in each membership into an address, and lists the variable in that group. */
function linkMemberships(): void {
  for (let literal = FIRST_LITERAL; literal < state.literalsEnd; literal += 2) {
    const variable = Variable.of(literal);
    for (let index = 0; index < GROUPS_PER_VARIABLE; index++) {
      const numbered = variable.membership(index);
      const membership = membershipIn(scratch[changetype<i32>(groupOf(numbered))], memberOf(numbered));
      variable.setMembership(index, membership);
      groupOf(membership).members.put(memberOf(membership), literal);
    }
  }
}
