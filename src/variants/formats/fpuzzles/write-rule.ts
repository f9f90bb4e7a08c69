// What each kind of rule adds to the JSON of f-puzzles.
import { type Board, cellName } from '../../../board/board.js';
import type { Rule, RuleOf } from '../../../board/rule.js';
import { extraHousesOf, variantGeometryOf } from '../../houses.js';
import { nearestTo, outsideClueOf, sideNeighbours } from '../../places.js';
import { parityOf } from '../../rules/kinds/cells.js';
import { INDEXED_HOUSES, LINE_KINDS, OUTSIDE_KINDS } from './entries.js';
import { DIRECTIONS, nameAt } from './grid.js';
import { ratiosIn, SWITCHES } from './read.js';
import type { Entry } from './values.js';

/** A key, and an entry to add to its list, or `true` to switch it on. */
type Addition = [key: string, entry: Entry | string | true];

/** False if f-puzzles cannot express the rule. */
type Additions = Addition[] | false;

/** f-puzzles and SudokuPad do not draw these lines themselves, so each also gets a drawing. */
const LINE_COLOURS: Record<string, string> = {
  slowthermometer: '#9DB8E8',
  lockout: '#AABEEF',
  renban: '#F067F0',
  whispers: '#67F067',
  regionsumline: '#2ECBFF',
  entropicline: '#FFCCAA',
  modularline: '#33BBAA',
  nabner: '#C9C883',
  doublearrow: '#A0A0A0',
  zipperline: '#C0A0F0',
};

function namesOf(cells: readonly number[], { size }: Board): string[] {
  return cells.map((cell) => cellName(cell, size).toUpperCase());
}

function keyOf(kinds: Record<string, string>, { kind }: Rule): string | undefined {
  return Object.keys(kinds).find((key) => kinds[key] === kind);
}

/** Given pencil marks go straight into `grid`, the objects of the cells. */
export function additionsFor(rule: Rule, board: Board, grid: Entry[]): Additions {
  const cells = 'cells' in rule ? namesOf(rule.cells, board) : [];
  switch (rule.kind) {
    case 'values':
      return writeValues(rule, grid[rule.cell], board);
    case 'cage':
      return rule.sum !== 0 && [['killercage', { cells, value: rule.sum?.toString() }]];
    case 'different':
      return [[cells.length === board.size ? 'extraregion' : 'killercage', { cells }]];
    case 'windoku':
      return extraHousesOf(rule, board).map((house) => [
        'extraregion',
        { cells: namesOf(house.cells, board) },
      ]);
    case 'sum':
    case 'little-killer':
      return writeSum(rule, cells, board);
    case 'arrow': {
      const line = namesOf([nearestTo(rule.cells[0], rule.bulb, board.size), ...rule.cells], board);
      return [['arrow', { cells: namesOf(rule.bulb, board), lines: [line] }]];
    }
    case 'greater':
      return [['thermometer', { lines: [cells.reverse()] }]];
    case 'white-dot':
      return [['difference', { cells, value: rule.difference?.toString() }]];
    case 'black-dot':
      return [['ratio', { cells, value: rule.ratio?.toString() }]];
    case 'xv':
      return [['xv', { cells, value: rule.sum === 10 ? 'X' : 'V' }]];
    case 'quadruple':
      return [['quadruple', { cells, values: rule.values }]];
    case 'clone':
      return [['clone', { cells, cloneCells: namesOf(rule.twins, board) }]];
    case 'index':
      return writeIndex(rule, board);
    case 'sandwich':
    case 'x-sum':
    case 'skyscraper':
      return writeOutside(rule, board);
    default:
      return 'cells' in rule ? writeLine(rule, cells, board) : writeGlobal(rule, board);
  }
}

function writeValues({ cell, values }: RuleOf<'values'>, object: Entry, board: Board): Additions {
  const parity = parityOf(values, board.size);
  if (parity) return [[parity, { cell: namesOf([cell], board)[0] }]];
  const allowed = ((object.givenPencilMarks ?? values) as number[]).filter((value) => values.includes(value));
  object.givenPencilMarks = allowed;
  return allowed.length > 0 && [];
}

function writeLine(rule: Rule, cells: string[], { size }: Board): Additions {
  const key = keyOf(LINE_KINDS, rule);
  if (!key || (rule.kind === 'modular' && rule.modulus !== 3)) return false;
  if (rule.kind === 'lockout' && rule.gap !== Math.floor(size / 2)) return false;
  const additions: Addition[] = [
    [key, { lines: [cells], value: rule.kind === 'whisper' ? `${rule.gap}` : undefined }],
  ];
  const style = { outlineC: LINE_COLOURS[key], fromConstraint: key };
  if (!style.outlineC) return additions;
  additions.push(['line', { lines: [cells], width: 0.3, ...style }]);
  const ends = { 'slow-thermo': [0], lockout: [0, -1], 'double-arrow': [0, -1] }[rule.kind as string] ?? [];
  for (const end of ends) {
    const shape = {
      cells: [cells.at(end)],
      baseC: '#FFFFFF',
      width: 0.65,
      height: 0.65,
      angle: 45,
      ...style,
    };
    additions.push([rule.kind === 'lockout' ? 'rectangle' : 'circle', shape]);
  }
  return additions;
}

/** f-puzzles has no sum that allows repeats, except along a diagonal. In one house, a cage says the same. */
function writeSum({ cells, sum }: RuleOf<'sum' | 'little-killer'>, names: string[], board: Board): Additions {
  const clue = outsideClueOf(cells, board.size, true);
  const direction = [...DIRECTIONS].find(([, step]) => `${step}` === `${clue?.step}`)?.[0];
  if (clue && direction) {
    return [
      ['littlekillersum', { cell: nameAt(clue.row, clue.column), cells: names, direction, value: `${sum}` }],
    ];
  }
  const isInOneHouse = variantGeometryOf(board).houses.some(
    (house) => house.cells.filter((cell) => cells.includes(cell)).length === cells.length,
  );
  return isInOneHouse && sum > 0 && [['killercage', { cells: names, value: `${sum}` }]];
}

function writeOutside(rule: RuleOf<'sandwich' | 'x-sum' | 'skyscraper'>, { size }: Board): Additions {
  const clue = outsideClueOf(rule.cells, size, false);
  if (!clue) return false;
  const key = keyOf(OUTSIDE_KINDS, rule) as string;
  const [cell, value] = [nameAt(clue.row, clue.column), `${'sum' in rule ? rule.sum : rule.count}`];
  const drawing: Addition = [
    'text',
    { cells: [cell], value, fontC: '#000000', size: 0.7, fromConstraint: key },
  ];
  return [[key, { cell, value }], ...(rule.kind === 'sandwich' ? [] : [drawing])];
}

function writeIndex({ cell, cells, value }: RuleOf<'index'>, board: Board): Additions {
  const key = Object.keys(INDEXED_HOUSES).find((key) => `${INDEXED_HOUSES[key](cell, board)}` === `${cells}`);
  if (!key || cells[value - 1] !== cell) return false;
  const entry = { cells: namesOf([cell], board) };
  return [
    [key, entry],
    ['cage', { ...entry, outlineC: '#C77C7C', fromConstraint: key }],
  ];
}

function writeGlobal(rule: Rule, board: Board): Additions {
  const { size, rules = [] } = board;
  const key = Object.keys(SWITCHES).find((key) => JSON.stringify(SWITCHES[key]) === JSON.stringify(rule));
  if (key) return [[key, true]];
  if (rule.kind === 'all-xv') return [['negative', 'xv']];
  if (rule.kind === 'non-consecutive') {
    // In f-puzzles every dot is an exception, so a nabner line restores the rule there.
    const dots = rules.flatMap((dot) =>
      dot.kind === 'white-dot' || dot.kind === 'black-dot' ? [dot.cells] : [],
    );
    const restored = dots.filter(
      ([one, other]) => !rule.exceptDots && sideNeighbours(one, size).includes(other),
    );
    return [
      ['nonconsecutive', true],
      ...restored.map((pair): Addition => ['nabner', { lines: [namesOf(pair, board)] }]),
    ];
  }
  // f-puzzles forbids exactly the ratios that the black dots have.
  const forbidden = rules.flatMap((other) =>
    other.kind === 'all-dots' ? [2] : other.kind === 'all-black-dots' ? [other.ratio ?? 2] : [],
  );
  if (`${[...new Set(forbidden)].sort()}` !== `${ratiosIn(rules).sort()}`) return false;
  return rule.kind === 'all-dots'
    ? [
        ['nonconsecutive', true],
        ['negative', 'ratio'],
      ]
    : [['negative', 'ratio']];
}
