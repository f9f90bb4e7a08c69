// Says why values were removed, in terms of values that were removed earlier. It is asked only about the few
// changes that lead to a conflict, so propagation records no more than a reason.
import { filter } from '../filters/filter';
import { setsWith } from '../filters/value-sets';
import { ARC, AUTOMATON, CLAUSE, HOUSE, MODEL, REQUIRED_VALUES, VALUE_SETS } from '../layout';
import { rowsMeeting } from '../masks';
import { blamed, domains, masks, rootDomains, state, supports } from '../memory';
import { Arc, Constraint, isPeer, model } from '../model';
import { Reason, sourceOf, valueBitOf } from '../trail';
import { Clause } from './clause';

/** An explanation that has cost this much blames every other lost value, so that a huge constraint cannot stall a slice. */
const MAX_FILTERING_STEPS = 100_000;

/** The causes are written as a stack of pairs of words: a variable, and values that it had lost. */
export function pushCause(top: i32, variable: i32, values: i32): i32 {
  store<i32>(top, variable);
  store<i32>(top, values, 4);
  return top + select(8, 0, (values & rootDomains[variable]) !== 0);
}

/** Whether the reason is a filter, whose explanation needs the domains as they were before the change. */
export function isFilter(reason: Reason): bool {
  if (sourceOf(reason) < MODEL) return false;
  const kind = changetype<Constraint>(sourceOf(reason)).kind;
  return kind >= VALUE_SETS && kind <= AUTOMATON;
}

/** Pushes the causes of the removal of `values` from `variable`, and returns the new top of the stack. */
export function explain(top: i32, variable: i32, values: i32, reason: Reason): i32 {
  const source = sourceOf(reason);
  const bit = valueBitOf(reason);
  if (source < MODEL) return pushCause(top, source, ~bit);
  const constraint = changetype<Constraint>(source);
  if (constraint.kind === CLAUSE) {
    const clause = changetype<Clause>(source);
    for (let index = 0; index < i32(clause.length); index++) {
      if (clause.variableAt(index) !== variable)
        top = pushCause(top, clause.variableAt(index), clause.maskAt(index));
    }
  } else if (constraint.kind === HOUSE) {
    for (let index = 0; index < constraint.length; index++) {
      if (constraint.at(index) !== variable) top = pushCause(top, constraint.at(index), bit);
    }
  } else if (constraint.kind === ARC) {
    const arc = changetype<Arc>(source);
    top = pushCause(top, arc.source, rowsMeeting(arc.targetsOf, model.size, values));
  } else if (constraint.kind === REQUIRED_VALUES) {
    for (let index = 0; index < constraint.length; index++) {
      const member = constraint.at(index);
      if (member >= model.cellCount) top = pushCause(top, member, ~setsWith(member, ctz(bit)));
      else if (!isPeer(member, variable)) top = pushCause(top, member, bit);
    }
  } else {
    top = explainByFiltering(top, variable, values, constraint);
  }
  return top;
}

/**
 * Explains any filter with the filter itself. With `variable` held to the removed values, the constraint has no
 * solution. Each other variable in turn gets its lost values back: those that the filter then supports are causes
 * and are taken away again, and the rest stay. So there is never a solution, and the causes are few.
 */
function explainByFiltering(top: i32, variable: i32, values: i32, constraint: Constraint): i32 {
  const length = constraint.length;
  const stepsToStopAt = state.steps - MAX_FILTERING_STEPS;
  for (let index = 0; index < length; index++) {
    masks[index] = constraint.at(index) === variable ? values : domains[constraint.at(index)];
  }
  for (let index = 0; index < length; index++) {
    const member = constraint.at(index);
    const domain = masks[index];
    const widened = rootDomains[member] & ~blamed[member];
    if (member === variable || widened === domain) continue;
    if (state.steps < stepsToStopAt) {
      top = pushCause(top, member, widened & ~domain);
      continue;
    }
    masks[index] = widened;
    if (!filter(constraint)) continue;
    const causes = supports[index] & ~domain;
    masks[index] = widened & ~causes;
    top = pushCause(top, member, causes);
  }
  return top;
}
