// A sum of a few open cells, by following every partial sum. Those are the bits of one word, counted from the least
// that the terms can make, so adding a value is a shift. It does not look for repeats.
import { lowestBit } from '../masks';
import { state, supports } from '../memory';
import { Term } from './term';

/** Narrows `supports`. If the partial sums do not fit in a word, it leaves them as they are. */
export function filterExactly(termCount: i32, total: i32): bool {
  for (let number = 0; number < termCount; number++)
    total -= Term.at(number).weight * cheapestOf(Term.at(number));
  if (total < 0) return false;
  if (total > 63) return true;
  state.steps -= 6 * termCount;
  const partialSums = changetype<i32>(Term.at(termCount));
  let reached: u64 = 1;
  for (let number = 0; number < termCount; number++) {
    store<u64>(partialSums + 8 * number, reached);
    reached = addTerm(Term.at(number), reached);
  }
  let wanted = reached & (u64(1) << total);
  if (!wanted) return false;
  for (let number = termCount - 1; number >= 0; number--) {
    wanted = keepUsefulValues(Term.at(number), load<u64>(partialSums + 8 * number), wanted);
  }
  return true;
}

/** The value that adds least. */
function cheapestOf(term: Term): i32 {
  return select(ctz(supports[term.index]), 31 - clz(supports[term.index]), term.weight > 0);
}

function addTerm(term: Term, reached: u64): u64 {
  const cheapest = cheapestOf(term);
  let next: u64 = 0;
  for (let rest = supports[term.index]; rest; rest &= rest - 1) {
    const step = term.weight * (ctz(rest) - cheapest);
    next |= select<u64>(reached << step, 0, step < 64);
  }
  return next;
}

/** Keeps the values that lead from a `reached` sum to a `wanted` one, and returns the sums that they lead from. */
function keepUsefulValues(term: Term, reached: u64, wanted: u64): u64 {
  const cheapest = cheapestOf(term);
  let useful: u64 = 0;
  let kept = 0;
  for (let rest = supports[term.index]; rest; rest &= rest - 1) {
    const step = term.weight * (ctz(rest) - cheapest);
    const sums = select<u64>((wanted >> step) & reached, 0, step < 64);
    useful |= sums;
    kept |= select(lowestBit(rest), 0, sums !== 0);
  }
  supports[term.index] = kept;
  return useful;
}
