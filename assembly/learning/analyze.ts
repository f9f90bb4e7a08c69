// From a conflict to a clause that prevents it. Every literal met here is false, as those of the conflict are.
import { inline } from 'builtins';
import { reward } from './choose';
import { Clause } from './clause';
import { levelMarks, marked, state, trail } from './memory';
import { isClause, isPlacement, isRival, not, Variable } from './variable';

/** The variable is in the lesson, or follows from those that are. */
const COVERED: u8 = 1;
const NOT_COVERED: u8 = 2;
/** How many reasons deep to look for a proof that a literal is redundant. Deeper cost more than it saved. */
const PROOF_DEPTH = 5;
const STEPS_PER_MARK = 12;

// These mean nothing between calls of `analyze`.
let lesson = changetype<Clause>(0);
let markedCount = 0;
/** Marked variables of the present level, which have yet to be replaced by their causes. */
let pending = 0;

/**
 * Writes a clause that follows from the rules and that `conflict` violates. Only its first literal is of the
 * present level, so after a jump back the clause forces that literal. Its second is of the level to jump to.
 */
export function analyze(conflict: Clause, into: Clause): void {
  lesson = into;
  resolve(conflict);
  blameRivals();
  dropRedundant();
  putDenialsFirst();
  lesson.glue = u8(min(clearLevelMarks(), 255));
  lesson.idleness = 0;
  state.steps -= STEPS_PER_MARK * markedCount;
  while (markedCount) Variable.of(marked[--markedCount]).mark = 0;
}

/** Replaces literals by their causes, newest first, until one of this level is left: the first "UIP". */
function resolve(conflict: Clause): void {
  lesson.length = 1;
  let reason = changetype<i32>(conflict);
  let position = state.trailLength;
  do {
    if (isClause(reason)) includeAll(changetype<Clause>(reason));
    else include(not(reason));
    do position--;
    while (!Variable.of(trail[position]).mark);
    reason = Variable.of(trail[position]).reason;
  } while (--pending);
  lesson.put(0, not(trail[position]));
}

function includeAll(clause: Clause): void {
  clause.idleness = 0;
  for (let index = 0; index < i32(clause.length); index++) inline.always(include(clause.at(index)));
}

function include(literal: i32): void {
  const variable = Variable.of(literal);
  if (variable.mark || !variable.level) return;
  mark(literal, COVERED);
  reward(variable);
  if (i32(variable.level) === state.level) {
    pending++;
  } else {
    lesson.push(literal);
    levelMarks[variable.level] = true;
  }
}

function mark(literal: i32, verdict: u8): void {
  Variable.of(literal).mark = verdict;
  marked[markedCount++] = u16(literal);
}

/**
 * Where one placement ruled out two or more of the lesson's candidates, brings in that placement, which makes
 * them redundant. The clause says a little less, but is under half as long.
 */
function blameRivals(): void {
  const length: i32 = lesson.length;
  for (let index = 1; index < length; index++) {
    const reason = Variable.of(lesson.at(index)).reason;
    if (isRival(reason) && Variable.of(reason).victims++) include(not(reason));
  }
  for (let index = 1; index < length; index++) {
    const reason = Variable.of(lesson.at(index)).reason;
    if (isRival(reason)) Variable.of(reason).victims = 0;
  }
}

/** Drops each literal that the others account for (Sörensson and Biere, 2009), and puts the deepest second. */
function dropRedundant(): void {
  const length: i32 = lesson.length;
  lesson.length = 1;
  for (let index = 1; index < length; index++) {
    const literal = lesson.at(index);
    if (areCausesCovered(literal, PROOF_DEPTH)) continue;
    lesson.push(literal);
    if (Variable.of(literal).level > Variable.of(lesson.at(1)).level) {
      lesson.put(lesson.length - 1, lesson.at(1));
      lesson.put(1, literal);
    }
  }
}

/** Of the unwatched literals, "this is ruled out" is far less often false, so it makes the better substitute. */
function putDenialsFirst(): void {
  let front = 2;
  for (let index = 2; index < i32(lesson.length); index++) {
    const literal = lesson.at(index);
    if (isPlacement(literal)) continue;
    lesson.put(index, lesson.at(front));
    lesson.put(front++, literal);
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

/** Returns how many there were. */
function clearLevelMarks(): i32 {
  let count = 0;
  for (let level = 1; level < state.level; level++) {
    count += i32(levelMarks[level]);
    levelMarks[level] = false;
  }
  return count;
}
