// The loop: propagate, then learn from the conflict or else guess.
//
// To list solutions it adds no clause against those it has seen. It takes back its latest decision, asserts
// the opposite, and records the level that it is then on as `floor`: no backjump may go below it. A conflict at
// that level does the same again, as in plain backtracking (Gebser, Kaufmann, Neumann and Schaub, 2007).
import { luby } from '../luby';
import { analyze } from './analyze';
import { chooseLiteral, decayActivities } from './choose';
import { Clause } from './clause';
import { encode } from './encode';
import { refineLikelihoods } from './likelihood';
import { holds, levelMarks, MAX_LEVELS, State, state } from './memory';
import { hasPerfectMatchings } from './pigeonhole';
import { propagate } from './propagate';
import { emptyStore, isStoreFull, keepNextClause, nextClause, reduceStore } from './store';
import { decide, imply, latestDecision, undoTo } from './trail';
import { NO_REASON, not, Reason, Variable } from './variable';

const OVER = -1;
/** These four count conflicts. The first restart comes early, because the likelihoods are first computed then. */
const FIRST_RESTART = 50;
const RESTART_UNIT = 500;
const FIRST_REDUCTION = 1500;
const REDUCTION_GROWTH = 250;
const ROUNDS_PER_RESTART = 24;

/** Begins a search of the board that the driver has written. It will use no memory from `end` on. */
export function start(size: i32, end: i32): void {
  memory.fill(0, 0, offsetof<State>());
  state.clausesStart = encode(size);
  if (!state.clausesStart) state.level = OVER;
  state.watchesEnd = end;
  emptyStore();
  holds.clear(state.literalsEnd);
  levelMarks.clear(MAX_LEVELS);
  state.activityIncrement = 1;
  state.conflictsToRestart = FIRST_RESTART;
  state.conflictsToReduction = FIRST_REDUCTION;
}

export function isOver(): bool {
  return state.level === OVER;
}

/** Returns how many solutions it found. If that is `wanted`, the last of them is in `cells`. */
export function advance(budget: i32, wanted: i32): i32 {
  let found = 0;
  state.steps = budget;
  while (!isOver() && state.steps > 0 && found < wanted) {
    const conflict = propagate();
    if (conflict) {
      recover(conflict);
    } else if (state.isAtSolution) {
      state.isAtSolution = false;
      closeBranch();
    } else if (state.roundsDue) {
      state.roundsDue--;
      refineLikelihoods();
    } else if (!guess()) {
      found++;
      state.isAtSolution = true;
    }
  }
  return found;
}

/** Returns false if there is nothing to guess, because the board is full. */
function guess(): bool {
  const literal = chooseLiteral();
  if (literal) decide(literal);
  return literal !== 0;
}

function recover(conflict: Clause): void {
  if (state.level === state.floor) {
    closeBranch();
  } else if (--state.conflictsToReduction < 0 || isStoreFull()) {
    undoTo(state.floor);
    reduceStore();
    if (!hasPerfectMatchings()) closeBranch();
    state.conflictsToReduction = FIRST_REDUCTION + REDUCTION_GROWTH * i32(sqrt(f32(++state.reductions)));
  } else if (--state.conflictsToRestart < 0) {
    undoTo(state.floor);
    state.conflictsToRestart = RESTART_UNIT * luby(++state.restarts);
    state.roundsDue = ROUNDS_PER_RESTART;
  } else {
    learnFrom(conflict);
  }
}

/** Nothing more is to be found under the latest decision. */
function closeBranch(): void {
  if (state.level === 0) {
    state.level = OVER;
    return;
  }
  const decision = latestDecision();
  state.floor = state.level - 1;
  undoTo(state.floor);
  imply(not(decision), NO_REASON);
}

function learnFrom(conflict: Clause): void {
  const learned = nextClause();
  analyze(conflict, learned);
  decayActivities();
  if (learned.length === 1) {
    undoTo(state.floor);
    imply(learned.at(0), NO_REASON);
  } else {
    undoTo(max(i32(Variable.of(learned.at(1)).level), state.floor));
    keepNextClause();
    imply(learned.at(0), changetype<Reason>(learned));
  }
}
