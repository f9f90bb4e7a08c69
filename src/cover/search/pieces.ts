import { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import { boundsOf, type Item, type Option, type Problem } from '../problem/problem.js';

/** Some of a problem's solutions: those below a node of its search tree. The numbers are option indexes. */
export interface Piece {
  taken: number[];
  banned: number[];
  /** Narrows it to some of the node's branches: solutions with at least one of these, and at most `max`. */
  oneOf?: { options: number[]; max: number };
}

/** What is left to solve in a piece: the problem itself if the piece is all of it, or else its remainder. */
export function* problemIn(problem: Problem, piece: Piece): Task<Problem> {
  const isEverything = piece.taken.length === 0 && piece.banned.length === 0 && !piece.oneOf;
  return isEverything ? problem : yield* remainderOf(problem, piece);
}

/** Stands for the colour of a secondary item that was taken with none, and so matches nothing. */
const EXCLUSIVE = Symbol();

/** Each option's `data` is its index in the whole problem. */
function* remainderOf(problem: Problem, { taken, banned, oneOf }: Piece): Task<Problem<number>> {
  const items = [...problem.items];
  const colors = new Map<number, string | symbol>();
  for (const index of taken) {
    const option = problem.options[index];
    for (const [at, item] of option.items.entries()) {
      if (items[item].secondary) colors.set(item, option.colors?.[at] ?? EXCLUSIVE);
      else items[item] = usedOnce(items[item]);
    }
  }
  const extra = oneOf ? items.push({ name: '', min: 1, max: oneOf.max }) - 1 : -1;
  const withExtra = new Set(oneOf?.options);
  const gone = new Set([...taken, ...banned]);
  const fits = (option: Option): boolean =>
    option.items.every((item, at) =>
      items[item].secondary
        ? !colors.has(item) || colors.get(item) === option.colors?.[at]
        : items[item].max !== 0,
    );

  const options: Option<number>[] = [];
  const stepBudget = new StepBudget();
  for (const [index, option] of problem.options.entries()) {
    if (stepBudget.isDue(20 + 4 * option.items.length)) yield { found: 0 };
    if (gone.has(index) || !fits(option)) continue;
    options.push({
      items: withExtra.has(index) ? [...option.items, extra] : option.items,
      colors: option.colors,
      data: index,
    });
  }
  return { items, options };
}

function usedOnce(item: Item): Item {
  const [min, max] = boundsOf(item);
  return { name: item.name, min: Math.max(min - 1, 0), max: max - 1 };
}
