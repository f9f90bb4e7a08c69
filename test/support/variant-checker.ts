// Says in the plainest way when each kind of rule holds, and solves by brute force. It shares nothing with the
// package. A puzzle is the JSON of docs/variants.md, or a Board.

const total = (values) => values.reduce((sum, value) => sum + value, 0);
const allDiffer = (values) => new Set(values).size === values.length;
const steps = (values) => values.slice(1).map((value, index) => [values[index], value]);
const inner = (values) => values.slice(1, -1);
const ends = (values) => [Math.min(values[0], values.at(-1)), Math.max(values[0], values.at(-1))];
const inRatio = (a, b, ratio) => a === b * ratio || b === a * ratio;
const runs = (values, length) => values.map((_, start) => values.slice(start, start + length));

export function valuesOfLine(line) {
  return [...line].map((symbol) => (symbol === '.' ? 0 : Number.parseInt(symbol, 36)));
}

/** Each cell's box or region, or nothing for a Latin square. */
function regionsOf({ size, box, regions }) {
  if (regions !== undefined) return regions;
  const rows = box?.rows ?? [5, 4, 3, 2].find((rows) => rows * rows <= size && size % rows === 0);
  const columns = size / rows;
  return Array.from(
    { length: size * size },
    (_, cell) => Math.floor(cell / size / rows) * rows + Math.floor((cell % size) / columns),
  );
}

/** Rules that name their cells. Each gets the values of `cells`. */
const LOCAL = {
  values: (_, rule, grid) => rule.values.includes(grid[rule.cell]),
  different: allDiffer,
  cage: (values, { sum }) => allDiffer(values) && (sum === undefined || total(values) === sum),
  sum: (values, { sum }) => total(values) === sum,
  'little-killer': (values, { sum }) => total(values) === sum,
  arrow: (values, { bulb }, grid) =>
    total(values) === bulb.reduce((number, cell) => number * 10 + grid[cell], 0),
  'double-arrow': (values) => total(ends(values)) === total(inner(values)),
  thermo: (values) => steps(values).every(([a, b]) => a < b),
  'slow-thermo': (values) => steps(values).every(([a, b]) => a <= b),
  greater: ([a, b]) => a > b,
  'white-dot': ([a, b], { difference = 1 }) => Math.abs(a - b) === difference,
  'black-dot': ([a, b], { ratio = 2 }) => inRatio(a, b, ratio),
  xv: ([a, b], { sum }) => a + b === sum,
  whisper: (values, { gap }) => steps(values).every(([a, b]) => Math.abs(a - b) >= gap),
  renban: (values) => allDiffer(values) && Math.max(...values) - Math.min(...values) === values.length - 1,
  nabner: (values) => steps(values.toSorted((a, b) => a - b)).every(([a, b]) => b - a >= 2),
  palindrome: (values) => values.join() === values.toReversed().join(),
  clone: (values, { twins }, grid) => twins.every((twin, index) => grid[twin] === values[index]),
  between: (values) => inner(values).every((value) => value > ends(values)[0] && value < ends(values)[1]),
  lockout(values, { gap }) {
    const [low, high] = ends(values);
    return high - low >= gap && inner(values).every((value) => value < low || value > high);
  },
  entropic(values, _rule, _grid, { size }) {
    const thirds = values.map((value) =>
      value - 1 < size / 3 ? 'low' : value - 1 < (2 * size) / 3 ? 'middle' : 'high',
    );
    return runs(thirds, 3).every(allDiffer);
  },
  modular: (values, { modulus }) =>
    runs(
      values.map((value) => value % modulus),
      modulus,
    ).every(allDiffer),
  zipper(values) {
    const sums = values.map((value, index) =>
      2 * index + 1 === values.length ? value : value + values.at(-1 - index),
    );
    return new Set(sums).size === 1;
  },
  'region-sum'(values, { cells }, _grid, puzzle) {
    const regions = regionsOf(puzzle);
    const sums = [];
    cells.forEach((cell, index) => {
      if (regions[cell] !== regions[cells[index - 1]]) sums.push(0);
      sums[sums.length - 1] += values[index];
    });
    return new Set(sums).size === 1;
  },
  quadruple(values, rule) {
    const times = (list, value) => list.filter((other) => other === value).length;
    return rule.values.every((value) => times(values, value) >= times(rule.values, value));
  },
  sandwich(values, { sum }, _grid, { size }) {
    const crusts = [...values.keys()].filter((index) => values[index] === 1 || values[index] === size);
    const [first, last] = crusts;
    return (
      crusts.length === 2 && values[first] !== values[last] && total(values.slice(first + 1, last)) === sum
    );
  },
  'x-sum': (values, { sum }) => values[0] <= values.length && total(values.slice(0, values[0])) === sum,
  skyscraper: (values, { count }) =>
    values.filter((value, index) => value > Math.max(0, ...values.slice(0, index))).length === count,
  index: (values, { cell, value }, grid) => values[grid[cell] - 1] === value,
  'pair-table': (values, { allowed }) =>
    steps(values).every((pair) => allowed.some((other) => `${other}` === `${pair}`)),
  'weighted-sum': (values, { weights, sum }) =>
    total(values.map((value, index) => value * weights[index])) === sum,
  automaton: (values, { transitions, accepting }) =>
    accepting.includes(values.reduce((state, value) => transitions[state]?.[value - 1], 0)),
};

const DOTS = ['white-dot', 'black-dot'];
const differ = (a, b) => a !== b;

/** Rules about the whole grid. Each gets two cells, and returns what their values must obey, if anything. */
const GLOBAL = {
  diagonal: ({ both }, { direction }, { size }) =>
    both((row, column) => (direction === 'falling' ? row === column : row + column === size - 1)) && differ,
  windoku: ({ both }) =>
    [1, 5].some((top) =>
      [1, 5].some((left) =>
        both((row, column) => row >= top && row < top + 3 && column >= left && column < left + 3),
      ),
    ) && differ,
  'disjoint-groups': ({ haveSamePlace }) => haveSamePlace() && differ,
  'anti-knight': ({ down, across }) => down * across === 2 && differ,
  'anti-king': ({ down, across }) => Math.max(down, across) === 1 && differ,
  'non-consecutive': ({ areUnmarked }, { exceptDots }) =>
    areUnmarked(exceptDots ? DOTS : []) && ((a, b) => Math.abs(a - b) !== 1),
  'all-dots': ({ areUnmarked }) =>
    areUnmarked(DOTS) && ((a, b) => Math.abs(a - b) !== 1 && !inRatio(a, b, 2)),
  'all-black-dots': ({ areUnmarked }, { ratio = 2 }) =>
    areUnmarked(DOTS) && ((a, b) => !inRatio(a, b, ratio)),
  'all-xv': ({ areUnmarked }) => areUnmarked(['xv']) && ((a, b) => a + b !== 5 && a + b !== 10),
};

export const LOCAL_KINDS = Object.keys(LOCAL);
export const GLOBAL_KINDS = Object.keys(GLOBAL);

function pairOf(one, other, puzzle, regions) {
  const { size, rules = [] } = puzzle;
  const places = [one, other].map((cell) => [Math.floor(cell / size), cell % size]);
  const [down, across] = [0, 1].map((axis) => Math.abs(places[0][axis] - places[1][axis]));
  const placeInRegion = (cell) => regions.slice(0, cell).filter((region) => region === regions[cell]).length;
  return {
    down,
    across,
    both: (test) => places.every(([row, column]) => test(row, column)),
    haveSamePlace: () => placeInRegion(one) === placeInRegion(other),
    areUnmarked: (kinds) =>
      down + across === 1 &&
      !rules.some(
        (rule) => kinds.includes(rule.kind) && rule.cells.includes(one) && rule.cells.includes(other),
      ),
  };
}

/** For each cell, the tests of a grid that can be made once that cell and all before it are filled. */
function testsOf(puzzle, rules, withHouses) {
  const regions = regionsOf(puzzle);
  const tests = Array.from({ length: puzzle.size ** 2 }, () => []);
  for (const rule of rules.filter(({ kind }) => !GLOBAL[kind])) {
    const last = Math.max(...[rule.cell, rule.bulb, rule.cells, rule.twins].flat().filter(Number.isInteger));
    tests[last].push((grid) =>
      LOCAL[rule.kind](
        rule.cells?.map((cell) => grid[cell]),
        rule,
        grid,
        puzzle,
      ),
    );
  }
  const globalRules = rules.filter(({ kind }) => GLOBAL[kind]);
  if (!withHouses && globalRules.length === 0) return tests;
  tests.forEach((own, cell) => {
    for (let earlier = 0; earlier < cell; earlier++) {
      const pair = pairOf(earlier, cell, puzzle, regions);
      const shareHouse =
        pair.down === 0 || pair.across === 0 || (regions && regions[cell] === regions[earlier]);
      const relations = globalRules.map((rule) => GLOBAL[rule.kind](pair, rule, puzzle));
      for (const obeys of [withHouses && shareHouse && differ, ...relations]) {
        if (obeys) own.unshift((grid) => obeys(grid[earlier], grid[cell]));
      }
    }
  });
  return tests;
}

/** Whether one rule of a puzzle holds in a full grid. */
export function ruleHolds(rule, grid, puzzle) {
  return testsOf(puzzle, [rule], false).every((tests) => tests.every((test) => test(grid)));
}

const givensOf = (puzzle) => puzzle.cells ?? valuesOfLine(puzzle.givens ?? '');

/** Whether `grid` is full, keeps the givens, and obeys the rows, columns, regions and rules. */
export function isVariantSolution(puzzle, grid) {
  const givens = givensOf(puzzle);
  const fits = (value, cell) => value >= 1 && value <= puzzle.size && (givens[cell] || value) === value;
  if (grid.length !== puzzle.size ** 2 || !grid.every(fits)) return false;
  return testsOf(puzzle, puzzle.rules ?? [], true).every((tests) => tests.every((test) => test(grid)));
}

/** Up to `limit` solutions. Values are tried in the given `order`. Quick only up to 6×6. */
export function bruteForceSolutions(
  puzzle,
  limit = Infinity,
  order = Array.from({ length: puzzle.size }, (_, at) => at + 1),
) {
  const givens = givensOf(puzzle);
  const tests = testsOf(puzzle, puzzle.rules ?? [], true);
  const [grid, found] = [[], []];
  const fill = (cell) => {
    if (cell === tests.length) return void found.push([...grid]);
    for (const value of givens[cell] ? [givens[cell]] : order) {
      grid[cell] = value;
      if (found.length < limit && tests[cell].every((test) => test(grid))) fill(cell + 1);
    }
  };
  fill(0);
  return found;
}
