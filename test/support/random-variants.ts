// Random puzzles that mix rules, made with the plain checker alone.
import { bruteForceSolutions, GLOBAL_KINDS, LOCAL_KINDS, ruleHolds } from './variant-checker.js';

/** A seeded source of choices. */
export function chooser(seed) {
  let state = seed >>> 0;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor(((Math.imul(state ^ (state >>> 15), 2246822519) >>> 0) / 2 ** 32) * limit);
  };
  const shuffled = (items) =>
    items
      .map((item) => [below(1e9), item])
      .sort((a, b) => a[0] - b[0])
      .map(([, item]) => item);
  return {
    below,
    shuffled,
    between: (least, most) => least + below(most - least + 1),
    pick: (items) => items[below(items.length)],
  };
}

const range = (length, first = 0) => Array.from({ length }, (_, index) => first + index);

/** A rule of one kind, with random cells and clues. Lines may cross themselves. */
export function randomRule(kind, size, random) {
  const { between, below, pick, shuffled } = random;
  const values = range(size, 1);
  const distance = (a, b) => Math.hypot(Math.floor(a / size) - Math.floor(b / size), (a % size) - (b % size));
  const walk = (length, reach = 1.5, mayCross = false) => {
    const cells = [below(size * size)];
    while (cells.length < length) {
      const near = range(size * size).filter(
        (cell) => cell !== cells.at(-1) && distance(cell, cells.at(-1)) <= reach,
      );
      const next = pick(mayCross ? near : near.filter((cell) => !cells.includes(cell)));
      if (next === undefined) return walk(length, reach, mayCross);
      cells.push(next);
    }
    return cells;
  };
  const line = (least = 2) => walk(between(least, 5), 1.5, below(5) === 0);
  const set = () => walk(between(1, size), 1);
  const pair = () => walk(2, 1);
  const [index, isRow] = [below(size), below(2)];
  const straight = range(size).map((at) => (isRow ? index * size + at : at * size + index));
  const outside = () => (below(6) ? pick([straight, straight.toReversed()]) : walk(size - below(2)));
  const withSum = (cells) => ({ cells, sum: between(cells.length, cells.length * size) });
  const corner = below(size - 1) * size + below(size - 1);
  const makers = {
    values: () => ({ cell: below(size * size), values: shuffled(values).slice(below(size)) }),
    diagonal: () => ({ direction: pick(['falling', 'rising']) }),
    'non-consecutive': () => pick([{}, { exceptDots: true }]),
    'all-black-dots': () => pick([{}, { ratio: 3 }]),
    different: () => ({ cells: set() }),
    renban: () => ({ cells: set() }),
    nabner: () => ({ cells: walk(between(2, 3)) }),
    cage: () => (below(6) ? withSum(set()) : { cells: set() }),
    sum: () => withSum(line(1)),
    'little-killer': () => withSum(range(size - index).map((at) => index + at * (size + 1))),
    arrow() {
      const [cells, bulbLength] = below(4) ? [line(), 1] : [walk(between(5, 7)), 2];
      return { bulb: cells.slice(0, bulbLength), cells: cells.slice(bulbLength) };
    },
    greater: () => ({ cells: pair() }),
    'white-dot': () => ({ cells: pair(), ...pick([{}, { difference: 2 }]) }),
    'black-dot': () => ({ cells: pair(), ...pick([{}, { ratio: 3 }]) }),
    xv: () => ({ cells: pair(), sum: pick([5, 10]) }),
    whisper: () => ({ cells: line(), gap: between(2, size / 2) }),
    lockout: () => ({ cells: line(), gap: between(0, size / 2) }),
    modular: () => ({ cells: line(), modulus: between(2, 4) }),
    clone: () => ({ cells: walk(2), twins: walk(2) }),
    quadruple: () => ({
      cells: [0, 1, size, size + 1].map((by) => corner + by),
      values: range(between(1, 4)).map(() => pick(values)),
    }),
    sandwich: () => ({ cells: outside(), sum: below((size * (size - 1)) / 2) }),
    'x-sum': () => ({ cells: outside(), sum: between(1, (size * (size + 1)) / 2) }),
    skyscraper: () => ({ cells: outside(), count: pick(values) }),
    index() {
      const cells = outside();
      const at = below(cells.length);
      return below(2)
        ? { cell: cells[at], cells, value: at + 1 }
        : { cell: below(size * size), cells, value: pick(values) };
    },
    'pair-table': () => ({
      cells: line(),
      allowed: values.flatMap((a) => values.map((b) => [a, b])).filter(() => below(3)),
    }),
    'weighted-sum'() {
      const cells = line(1);
      return { cells, weights: cells.map(() => between(-2, 3)), sum: between(-size, 3 * size) };
    },
    automaton: () => ({
      cells: line(),
      transitions: range(3).map(() => values.map(() => between(-1, 2))),
      accepting: [0, 2],
    }),
  };
  return { kind, ...(makers[kind]?.() ?? (GLOBAL_KINDS.includes(kind) ? {} : { cells: line() })) };
}

const JIGSAWS = { 4: '0001011122232333', 6: '000011020111222231423333444535445555' };

/**
 * A 4×4 or 6×6 with boxes, regions or neither, and a mix of rules that includes `kind` where it can. Most have
 * from one to a few hundred solutions.
 */
export function randomVariant(seed, size, kind = undefined) {
  const random = chooser(seed);
  const shapes = [
    {},
    {},
    { box: { rows: size / 2, columns: 2 } },
    { regions: [...JIGSAWS[size]].map(Number) },
    { regions: null },
  ];
  const puzzle = { size, ...random.pick(shapes), rules: [] };
  const isPossible = (name) =>
    name !== 'windoku' && !(puzzle.regions === null && /^region|^disjoint/.test(name));
  const kinds = [kind, ...random.shuffled(LOCAL_KINDS).slice(0, random.between(1, 4))];
  if (random.below(4) === 0) kinds.push(random.pick(GLOBAL_KINDS));
  const [global, local] = [GLOBAL_KINDS, LOCAL_KINDS].map((list) =>
    kinds.filter((name) => list.includes(name) && isPossible(name)),
  );

  const order = random.shuffled(range(size, 1));
  const globalRules = global.map((name) => randomRule(name, size, random));
  const solve = (rules) => random.pick(bruteForceSolutions({ ...puzzle, rules }, 30, order));
  const grid = solve(globalRules) ?? solve([]);
  for (const name of local) {
    let rule = randomRule(name, size, random);
    for (let tries = 0; tries < 100 && !ruleHolds(rule, grid, puzzle); tries++)
      rule = randomRule(name, size, random);
    puzzle.rules.push(rule);
  }
  puzzle.rules.push(...globalRules);
  const given = random
    .shuffled(range(size * size))
    .slice(0, size === 4 ? random.below(3) : random.between(8, 12));
  return { ...puzzle, givens: grid.map((value, cell) => (given.includes(cell) ? value : '.')).join('') };
}
