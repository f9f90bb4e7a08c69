// Branch and bound on the linear relaxation. It takes the option with the largest fraction, and later bans it.
import { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import { Relaxation } from '../bounds/relaxation.js';
import { TOLERANCE } from '../bounds/simplex.js';
import type { Model } from '../problem/model.js';
import type { Best } from './best.js';
import { PartialSolution } from './partial-solution.js';

/** An option that was taken by choice: its place in the trail, and the lower bound before it was taken. */
interface Choice {
  place: number;
  bound: number;
}

/** The search starts again after this many dead ends, and then after several times as many. */
const FIRST_RUN = 20;
const RUN_GROWTH = 3;

/** Returns true, when nothing cheaper than `best` is left. */
export function* branchAndBound(model: Model, best: Best): Task<boolean> {
  const relaxation = yield* Relaxation.load(model, best.costs, best.unit);
  const { surcharges } = relaxation;
  const { values } = relaxation.simplex;
  const partial = new PartialSolution(model);
  const stepBudget = new StepBudget();
  const choices: Choice[] = [];
  let [runLength, deadEnds, bound, option] = [FIRST_RUN, 0, -Infinity, -1];
  if (!partial.start()) return true;
  for (; !best.isProven; partial.work = 0) {
    let isAlive = !partial.propagate();
    const place = partial.trail.length;
    // Taking an option that the relaxation already takes whole changes nothing in it.
    if (isAlive && !(values[option] > 1 - TOLERANCE)) {
      bound = yield* boundOf(partial, relaxation, best, choices.length === 0);
      isAlive = bound <= best.cutoff && bound < Infinity;
      if (isAlive && choices.length === 0) {
        best.raiseLowerBound(bound);
        best.root ??= {
          bound,
          surcharges: Array.from(partial.signs, (sign, option) => (sign ? 0 : surcharges[option])),
        };
      }
      if (isAlive) setCostlyOptions(partial, relaxation, best.cutoff - bound);
    }
    if (stepBudget.isDue(partial.work + partial.signs.length)) yield { found: 0 };
    option = -1;
    if (partial.trail.length > place) continue;
    if (isAlive && model.min.every((_, item) => partial.need(item) <= 0)) best.offer(partial.takenOptions());
    if (isAlive && bound <= best.cutoff) option = largestFraction(partial.signs, values);
    if (option >= 0) {
      choices.push({ place, bound });
      partial.set(option, 1);
      continue;
    }
    let choice = choices.pop();
    while (choice && choice.bound > best.cutoff) choice = choices.pop();
    if (!choice) break;
    const refuted = partial.trail[choice.place];
    if (++deadEnds > runLength && choices.length > 0) {
      // A better solution rules out more options at the root, and so changes the early choices.
      partial.undoTo(choices.splice(0)[0].place);
      [runLength, deadEnds] = [runLength * RUN_GROWTH, 0];
    } else {
      partial.undoTo(choice.place);
      partial.set(refuted, -1);
    }
  }
  return true;
}

function boundOf(
  partial: PartialSolution,
  relaxation: Relaxation,
  best: Best,
  isRoot: boolean,
): Task<number> {
  const { signs } = partial;
  const { lower, upper } = relaxation.simplex;
  for (let option = 0; option < signs.length; option++) {
    lower[option] = signs[option] > 0 ? 1 : 0;
    upper[option] = signs[option] ? lower[option] : relaxation.ceilings[option];
  }
  partial.work += 4 * signs.length + relaxation.entries / 2;
  // The simplex method has noise of less than half a unit in its costs.
  return relaxation.lowerBound(
    best.cutoff + best.unit / 2,
    isRoot ? (bound) => best.raiseLowerBound(bound) : undefined,
  );
}

/** Sets each option whose other sign would raise the bound by more than `gap`. */
function setCostlyOptions(partial: PartialSolution, { surcharges }: Relaxation, gap: number): void {
  const { signs } = partial;
  for (let option = 0; option < signs.length; option++) {
    if (signs[option] === 0 && Math.abs(surcharges[option]) > gap)
      partial.set(option, -Math.sign(surcharges[option]));
  }
}

/** The free option with the largest fraction or, failing that, one that is taken whole, or any; or -1. */
function largestFraction(signs: Int8Array, values: Float64Array): number {
  let largest = -1;
  let most = -Infinity;
  for (let option = 0; option < signs.length; option++) {
    const score = values[option] > 1 - TOLERANCE ? TOLERANCE : values[option];
    if (signs[option] !== 0 || score <= most) continue;
    largest = option;
    most = score;
  }
  return largest;
}
