import fc from 'fast-check';
import { Random } from '../../src/core/random.js';

/** Whether some options solve a problem, straight from the definition. It shares nothing with the engines. */
export function isCover({ items, options }, chosen) {
  const uses = items.map(() => []);
  for (const index of chosen) {
    const option = options[index];
    if (option.items.every((item) => items[item].secondary)) return false;
    for (const [at, item] of option.items.entries()) uses[item].push(option.colors?.[at] ?? null);
  }
  return items.every(({ secondary, min = 1, max = 1 }, item) => {
    const colors = uses[item];
    if (!secondary) return colors.length >= min && colors.length <= max;
    return colors.length < 2 || colors.every((color) => color !== null && color === colors[0]);
  });
}

/** Tries every subset of the options. Solutions are like `0+7`, sorted. */
export function bruteForce(problem) {
  const found = [];
  for (let subset = 0; subset < 2 ** problem.options.length; subset++) {
    const chosen = [...problem.options.keys()].filter((index) => (subset >> index) & 1);
    if (isCover(problem, chosen)) found.push(chosen.join('+'));
  }
  return found.sort();
}

export function listed(solutions) {
  return Array.from(solutions, (solution) => solution.options.join('+')).sort();
}

const itemKinds = fc.oneof(
  { weight: 3, arbitrary: fc.constant({}) },
  { weight: 2, arbitrary: fc.constant({ secondary: true }) },
  { weight: 2, arbitrary: fc.tuple(fc.nat(2), fc.nat(2)).map(([min, slack]) => ({ min, max: min + slack })) },
);

/** Problems with secondary items, colours and multiplicities, few enough in options for brute force. */
export const smallProblems = fc.array(itemKinds, { maxLength: 6 }).chain((kinds) => {
  const items = kinds.map((kind, index) => ({ name: `i${index}`, ...kind }));
  const option = fc
    .tuple(
      fc.shuffledSubarray([...items.keys()], { maxLength: Math.min(3, items.length) }),
      fc.array(fc.constantFrom(null, 'red', 'red', 'blue'), { minLength: 3, maxLength: 3 }),
    )
    .map(([chosen, colors]) => ({
      items: chosen,
      colors: chosen.map((item, at) => (items[item].secondary ? colors[at] : null)),
      data: null,
    }));
  return fc.array(option, { maxLength: 11, size: 'max' }).map((options) => ({ items, options }));
});

export { queens as queensText } from './cover-families.js';

/** `items` items, each with `choices` options of its own, and so `choices ** items` solutions. */
export function independentChoices(items, choices) {
  return {
    items: Array.from({ length: items }, (_, item) => ({ name: `i${item}` })),
    options: Array.from({ length: items * choices }, (_, data) => ({ items: [data % items], data })),
  };
}

/** Too large for brute force, and large enough to need several words and tables. One solution is planted. */
export function mediumProblem(seed) {
  const random = new Random(seed);
  const primary = 8 + random.below(random.below(4) ? 16 : 90);
  const slack = random.below(2);
  const items = Array.from({ length: primary + random.below(12) }, (_, item) => {
    if (item >= primary) return { name: `s${item}`, secondary: true };
    const bounds = slack && !random.below(6) ? { min: random.below(3), max: 2 } : {};
    return { name: `p${item}`, ...bounds };
  });
  const options = Array.from({ length: 30 + random.below(300) }, () => {
    const chosen = random.shuffle([...items.keys()]).slice(0, 3 + (primary >> 3) + random.below(3));
    const colors = chosen.map((item) => (item < primary ? null : [null, 'a', 'b'][random.below(3)]));
    return { items: chosen, colors, data: null };
  });
  for (let item = 0; item < primary; item += 2) {
    options.push({ items: item + 1 < primary ? [item, item + 1] : [item], data: null });
  }
  return { items, options };
}

/**
 * Dense in solutions and in every feature, so that searches branch, learn and merge. Brute force is out of reach,
 * so `allCovers` gives the answers.
 */
export function variedProblem(seed) {
  const random = new Random(seed);
  const primary = 5 + random.below(12);
  const items = Array.from({ length: primary + random.below(7) }, (_, item) => {
    if (item >= primary) return { name: `s${item}`, secondary: true };
    const min = random.below(3);
    return { name: `p${item}`, ...(random.below(5) ? {} : { min, max: min + random.below(3) }) };
  });
  const costs = [
    () => random.below(4),
    () => random.below(2000) - 1000,
    () => random.below(50) / 10,
    () => Math.sqrt(random.below(9)),
    () => 1e12 + random.below(9),
  ];
  const cost = costs[random.below(costs.length)];
  const options = Array.from({ length: 2 * primary + random.below(25) }, () => {
    const chosen = random.shuffle([...items.keys()]).slice(0, 2 + random.below(3));
    const colors = chosen.map((item) => (item < primary ? null : [null, 'a', 'a', ''][random.below(4)]));
    return { items: chosen, colors, cost: cost(), data: null };
  });
  return { items, options };
}

/** Every solution, by trying each option in and out. It only cuts off choices that already break a bound. */
export function allCovers(problem) {
  const { items, options } = problem;
  const last = items.map((_, item) => options.findLastIndex((option) => option.items.includes(item)));
  const uses = items.map(() => []);
  const isOver = (item) =>
    uses[item].length > (items[item].max ?? 1) &&
    uses[item].some((color) => color === null || color !== uses[item][0]);
  const isShort = (item) => !items[item].secondary && uses[item].length < (items[item].min ?? 1);
  const found = [];
  (function extend(chosen, next) {
    if (
      next > 0 &&
      options[next - 1].items.some((item) => isOver(item) || (last[item] < next && isShort(item)))
    )
      return;
    if (next === options.length) return isCover(problem, chosen) && found.push(chosen);
    extend(chosen, next + 1);
    for (const [at, item] of options[next].items.entries())
      uses[item].push(options[next].colors?.[at] ?? null);
    extend([...chosen, next], next + 1);
    for (const item of options[next].items) uses[item].pop();
  })([], 0);
  return found;
}

export function costOf({ options }, chosen) {
  return chosen.reduce((sum, option) => sum + (options[option].cost ?? 0), 0);
}
