// Conflict analysis: derives a clause that prevents the conflict. Every literal that it handles is false.
import { inline } from 'builtins';
import { bumpActivity } from './choose';
import { Clause } from './clause';
import { levelMarks, marked, state, trail } from './memory';
import { isClause, isPlacement, isRival, not, Variable } from './variable';

/** The variable is in the learned clause, or follows from those that are. */
const COVERED: u8 = 1;
const NOT_COVERED: u8 = 2;
/** How many reasons deep to look for a proof that a literal is redundant. Deeper cost more than it saved. */
const PROOF_DEPTH = 5;
const STEPS_PER_MARK = 12;

// These are used only during a call of `analyze`.
let learned = changetype<Clause>(0);
let markedCount = 0;
/** Marked variables of the present level, which have yet to be replaced by their causes. */
let pending = 0;

/**
 * Writes a clause that follows from the rules and that `conflict` violates. Only its first literal is of the
 * present level, so after a jump back the clause forces that literal. Its second is of the level to jump to.
 */
export function analyze(conflict: Clause, into: Clause): void {
  learned = into;
  resolve(conflict);
  addCommonRivals();
  dropRedundant();
  putEliminationsFirst();
  learned.glue = u8(min(clearLevelMarks(), 255));
  learned.idleness = 0;
  state.steps -= STEPS_PER_MARK * markedCount;
  while (markedCount) Variable.of(marked[--markedCount]).mark = 0;
}

/** Replaces literals by their causes, newest first, until one of this level is left: the first "UIP". */
function resolve(conflict: Clause): void {
  learned.length = 1;
  let reason = changetype<i32>(conflict);
  let position = state.trailLength;
  do {
    if (isClause(reason)) includeAll(changetype<Clause>(reason));
    else include(not(reason));
    do position--;
    while (!Variable.of(trail[position]).mark);
    reason = Variable.of(trail[position]).reason;
  } while (--pending);
  learned.put(0, not(trail[position]));
}

function includeAll(clause: Clause): void {
  clause.idleness = 0;
  for (let index = 0; index < i32(clause.length); index++) inline.always(include(clause.at(index)));
}

function include(literal: i32): void {
  const variable = Variable.of(literal);
  if (variable.mark || !variable.level) return;
  mark(literal, COVERED);
  bumpActivity(variable);
  if (i32(variable.level) === state.level) {
    pending++;
  } else {
    learned.push(literal);
    levelMarks[variable.level] = true;
  }
}

function mark(literal: i32, coverage: u8): void {
  Variable.of(literal).mark = coverage;
  marked[markedCount++] = u16(literal);
}

/**
 * Where one placement ruled out two or more of the clause's candidates, adds that placement, which makes them
 * redundant. The clause becomes a little weaker, but under half as long.
 */
function addCommonRivals(): void {
  const length: i32 = learned.length;
  for (let index = 1; index < length; index++) {
    const reason = Variable.of(learned.at(index)).reason;
    if (isRival(reason) && Variable.of(reason).ruledOutCount++) include(not(reason));
  }
  for (let index = 1; index < length; index++) {
    const reason = Variable.of(learned.at(index)).reason;
    if (isRival(reason)) Variable.of(reason).ruledOutCount = 0;
  }
}

/** Drops each literal that the others imply (Sörensson and Biere, 2009), and puts the deepest second. */
function dropRedundant(): void {
  const length: i32 = learned.length;
  learned.length = 1;
  for (let index = 1; index < length; index++) {
    const literal = learned.at(index);
    if (areCausesCovered(literal, PROOF_DEPTH)) continue;
    learned.push(literal);
    if (Variable.of(literal).level > Variable.of(learned.at(1)).level) {
      learned.put(learned.length - 1, learned.at(1));
      learned.put(1, literal);
    }
  }
}

/** Of the unwatched literals, "this is ruled out" is far less often false, so it makes the better substitute. */
function putEliminationsFirst(): void {
  let front = 2;
  for (let index = 2; index < i32(learned.length); index++) {
    const literal = learned.at(index);
    if (isPlacement(literal)) continue;
    learned.put(index, learned.at(front));
    learned.put(front++, literal);
  }
}

function areCausesCovered(literal: i32, depth: i32): bool {
  const reason = Variable.of(literal).reason;
  if (!isClause(reason)) return isRival(reason) && isCovered(not(reason), depth);
  const clause = changetype<Clause>(reason);
  for (let index = 0; index < i32(clause.length); index++) {
    const cause = clause.at(index);
    if (cause !== not(literal) && !isCovered(cause, depth)) return false;
  }
  return true;
}

function isCovered(literal: i32, depth: i32): bool {
  const variable = Variable.of(literal);
  if (!variable.level) return true;
  if (!variable.mark && depth && levelMarks[variable.level]) {
    mark(literal, areCausesCovered(literal, depth - 1) ? COVERED : NOT_COVERED);
  }
  return variable.mark === COVERED;
}

/** Returns how many levels were marked. */
function clearLevelMarks(): i32 {
  let count = 0;
  for (let level = 1; level < state.level; level++) {
    count += i32(levelMarks[level]);
    levelMarks[level] = false;
  }
  return count;
}
