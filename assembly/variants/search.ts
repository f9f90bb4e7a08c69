// The loop: propagate, then recover from the conflict or else guess.
//
// It lists solutions as ../learning/search.ts does: it takes back its latest decision, asserts the opposite, and
// records the level that it is then on as `floor`, below which no backjump may go.
//
// A conflict can be treated in just that way too, which is plain backtracking. That meets about twice as
// many conflicts as learning does, but on a 9×9 each costs several times less, since it needs no
// reasons and can use nine/sweep.ts. So a long search of a 9×9 changes to backtracking. It still analyses one
// conflict in every few, only to keep the activities that guide its guesses up to date.
import { luby } from '../luby';
import { chooseVariable, chosenValue, decayActivities, resetActivities } from './choose';
import { analyze, bumpCauses } from './learn/analyze';
import { emptyStore, isStoreFull, keepNextClause, nextClause, reduceStore } from './learn/store';
import { Change, domains, propagated, rootDomains, State, state, usedValues } from './memory';
import { model } from './model';
import { propagate } from './propagate';
import { NO_REASON, narrow, reasonOf, undoTo } from './trail';

const OVER = -1;
/** These all count conflicts. */
const RESTART_UNIT = 100;
const FIRST_REDUCTION = 2000;
const REDUCTION_GROWTH = 300;
const CONFLICTS_BEFORE_BACKTRACKING = 100;
const CONFLICTS_PER_ANALYSIS = 16;

/** Begins a search of the linked model, from the cells' domains that the driver has written. */
export function start(wantsNewCandidates: bool, keepsLearning: bool): void {
  memory.fill(offsetof<State>('steps'), 0, offsetof<State>() - offsetof<State>('steps'));
  state.trailEnd = state.trailPropagated = state.trailStart;
  state.wantsNewCandidates = wantsNewCandidates;
  state.keepsLearning = keepsLearning;
  state.mayBacktrack = model.sweptCount > 0 && !keepsLearning;
  state.conflictsToRestart = RESTART_UNIT;
  state.conflictsToReduction = FIRST_REDUCTION;
  emptyStore();
  resetActivities();
  usedValues.clear(model.variableCount);
  memory.fill(state.queue, 0, state.queueBytes);
  // Every variable is narrowed from "anything", so that all of them are propagated.
  for (let variable = 0; variable < model.variableCount; variable++) {
    const domain = model.domains[variable] & (variable < model.cellCount ? domains[variable] : -1);
    domains[variable] = -1;
    propagated[variable] = -1;
    if (!narrow(variable, domain, NO_REASON)) {
      state.level = OVER;
      return;
    }
  }
}

export function isOver(): bool {
  return state.level === OVER;
}

/** Returns how many solutions it found. If that is `wanted`, the last of them is in `domains`. */
export function advance(budget: i32, wanted: i32): i32 {
  let found = 0;
  state.steps = budget;
  while (!isOver() && state.steps > 0 && found < wanted) {
    if (state.isAtSolution) leaveSolution();
    else if (!propagate()) recover();
    else if (!guess()) found++;
  }
  return found;
}

/** Returns false if there is nothing to guess, because this is a solution. */
function guess(): bool {
  const mustBeNew = state.hasSolution && !state.level;
  const variable = chooseVariable(mustBeNew);
  if (variable >= 0) {
    if (!state.level)
      memory.copy(changetype<i32>(rootDomains), changetype<i32>(domains), 4 * model.variableCount);
    state.level++;
    narrow(variable, chosenValue, NO_REASON);
  } else if (mustBeNew) {
    state.level = OVER;
  } else {
    state.isAtSolution = true;
  }
  return !state.isAtSolution;
}

function leaveSolution(): void {
  state.isAtSolution = false;
  if (!state.wantsNewCandidates) {
    closeBranch(state.level);
    return;
  }
  state.hasSolution = true;
  for (let cell = 0; cell < model.cellCount; cell++) usedValues[cell] |= domains[cell];
  state.floor = 0;
  undoTo(0);
}

function recover(): void {
  state.conflicts++;
  if (state.isBacktracking) {
    backtrack();
  } else if (state.level === state.floor) {
    closeBranch(state.level);
  } else if (state.mayBacktrack && state.conflicts > CONFLICTS_BEFORE_BACKTRACKING) {
    undoTo(state.floor);
    emptyStore();
    state.isBacktracking = true;
  } else if (--state.conflictsToReduction < 0 || isStoreFull()) {
    undoTo(state.floor);
    reduceStore();
    state.conflictsToReduction = FIRST_REDUCTION + REDUCTION_GROWTH * i32(sqrt(f32(++state.reductions)));
  } else if (--state.conflictsToRestart < 0) {
    undoTo(state.floor);
    state.conflictsToRestart = RESTART_UNIT * luby(++state.restarts);
  } else {
    learn();
  }
}

function backtrack(): void {
  const level = state.level;
  if (state.isSweeping) {
    state.isSweeping = state.conflicts % CONFLICTS_PER_ANALYSIS !== 0;
  } else if (level > state.floor) {
    bumpCauses();
    decayActivities();
    state.isSweeping = true;
  }
  closeBranch(level);
}

/** Nothing more is to be found under the decision of this level. */
function closeBranch(level: i32): void {
  if (level === 0) {
    state.level = OVER;
    return;
  }
  state.floor = level - 1;
  undoTo(state.floor);
  const decision = changetype<Change>(state.trailEnd);
  narrow(decision.variable, ~decision.after, NO_REASON);
}

function learn(): void {
  const learned = nextClause();
  const level = analyze(learned);
  decayActivities();
  if (level < 0) {
    closeBranch(state.floor);
    return;
  }
  undoTo(max(level, state.floor));
  if (learned.length > 1) keepNextClause();
  narrow(
    learned.variableAt(0),
    learned.maskAt(0),
    learned.length > 1 ? reasonOf(changetype<i32>(learned)) : NO_REASON,
  );
}
