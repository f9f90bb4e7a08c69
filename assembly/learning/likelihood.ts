// How likely each candidate is to be right, so that the search can try the best first.
//
// The likelihoods in a group should add up to 1, and scaling each group in turn brings that about (Sinkhorn,
// 1964). Alone, that leaves them too even, so each is also multiplied by 1 / (1 - cp)³. With c = 1 the fixed points
// would be those of belief propagation, whose own iteration oscillates on a Sudoku grid. This c is about the largest
// at which it still converges.
import { Group } from './group';
import { firstGroup, holds, isGroup, state } from './memory';
import { FIRST_LITERAL, not, Variable } from './variable';

const CONFIDENCE: f32 = 0.8;
/** Keeps sums from 0, and numbers from the slow subnormal range. */
const LEAST: f32 = 1e-6;
const STEPS_PER_LITERAL = 2;

/** One round, from where the last left off. Nothing may be waiting to propagate. */
export function refineLikelihoods(): void {
  for (let literal = FIRST_LITERAL; literal < state.literalsEnd; literal += 2) {
    if (!holds[literal] && !holds[not(literal)]) sharpen(Variable.of(literal));
  }
  for (let group = firstGroup(); isGroup(group); group = group.next) {
    if (!group.isSettled) normalize(group);
  }
  state.steps -= STEPS_PER_LITERAL * state.literalsEnd;
}

/** Removes the factor of the last round, and applies this round's. */
function sharpen(variable: Variable): void {
  const complement: f32 = 1 - CONFIDENCE * variable.likelihood;
  const divisor = complement * complement * complement;
  variable.likelihood = (variable.likelihood * variable.divisor) / divisor + LEAST;
  variable.divisor = divisor;
}

function normalize(group: Group): void {
  let sum: f32 = 0;
  for (let rest = group.live; rest; rest &= rest - 1) sum += Variable.of(group.first(rest)).likelihood;
  for (let rest = group.live; rest; rest &= rest - 1) Variable.of(group.first(rest)).likelihood /= sum;
}

export function likeliestIn(group: Group): i32 {
  let best = group.first(group.live);
  for (let rest = group.live; rest; rest &= rest - 1) {
    const literal = group.first(rest);
    if (Variable.of(literal).likelihood > Variable.of(best).likelihood) best = literal;
  }
  return best;
}
