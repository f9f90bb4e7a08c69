// Cells that must match one of up to 128 patterns, each of which allows a mask of values in every cell. `table` has
// a vector for each value of each cell, with a bit for each pattern that allows it (Demeulenaere and others, 2016).
import { lowestBit } from '../masks';
import { masks, state, supports } from '../memory';
import { Constraint, model } from '../model';

export function filterPatterns(line: Constraint): bool {
  let live = i32x4.splat(-1);
  for (let index = 0; index < line.length; index++) {
    const vectors = line.table.addressOf(4 * model.size * index);
    let matching = i32x4.splat(0);
    for (let rest = masks[index]; rest; rest &= rest - 1)
      matching = v128.or(matching, v128.load(vectors + 16 * ctz(rest)));
    live = v128.and(live, matching);
  }
  state.steps -= 4 * line.length;
  if (!v128.any_true(live)) return false;
  for (let index = 0; index < line.length; index++) {
    const vectors = line.table.addressOf(4 * model.size * index);
    let support = 0;
    for (let rest = masks[index]; rest; rest &= rest - 1) {
      support |= select(
        lowestBit(rest),
        0,
        v128.any_true(v128.and(live, v128.load(vectors + 16 * ctz(rest)))),
      );
    }
    supports[index] = support;
  }
  return true;
}
