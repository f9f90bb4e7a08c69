// Rules that relate two cells: dots, whispers, thermometers and the like.
import type { Candidate } from '../../../board/board.js';
import { allValues, highestValue, lowestValue, valuesOf } from '../../../board/value-masks.js';
import type { Constraint } from '../../../variants/constraints/constraint.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { RuleRoles } from '../../rule-roles.js';
import { type Finding, finder } from '../finding.js';
import { openConstraints, optionsOf, unsupported } from './rule-grid.js';

const RATING = 1.4;

interface PairDeduction {
  rule: number;
  neighbours: Set<number>;
  eliminations: Candidate[];
}

/** The pairs of a rule that meet in a cell make one step, whether that cell limits the others or they limit it. */
function pairDeductions(grid: LogicGrid): PairDeduction[] {
  const options = optionsOf(grid);
  const found = new Map<string, PairDeduction>();
  for (const propagator of openConstraints(grid)) {
    const { cells, kind, rule } = propagator.constraint;
    if (kind !== 'pair') continue;
    for (const candidate of unsupported(grid, cells, propagator.supports(propagator.optionsIn(options)))) {
      const neighbour = cells[0] + cells[1] - candidate.cell;
      for (const key of [`${rule} from ${neighbour}`, `${rule} to ${candidate.cell}`]) {
        const deduction = found.get(key) ?? { rule, neighbours: new Set(), eliminations: [] };
        deduction.neighbours.add(neighbour);
        deduction.eliminations.push(candidate);
        found.set(key, deduction);
      }
    }
  }
  return [...found.values()];
}

export const rulePair = finder({
  techniques: ['rule-pair'],
  rating: RATING,
  find: (grid) =>
    pairDeductions(grid).map(({ rule, neighbours: cells, eliminations }) => ({
      technique: 'rule-pair',
      rating: RATING,
      eliminations,
      reasoning: () => {
        const options = optionsOf(grid);
        const neighbours = [...cells].map((cell) => ({ cell, values: valuesOf(options[cell]) }));
        return {
          roles: { kind: 'rule-pair', rule, neighbours },
          cells: [...cells, ...eliminations.map(({ cell }) => cell)],
          candidates: grid.candidatesIn([...cells]),
          rules: [rule],
        };
      },
    })),
});

interface RisingLine {
  rule: number;
  cells: number[];
}

/** Joins the pairs of one rule that say "less than", where each starts at the end of the one before. */
function risingLinesOf(constraints: readonly Constraint[], size: number): RisingLine[] {
  const lines: RisingLine[] = [];
  for (const constraint of constraints) {
    if (constraint.kind !== 'pair') continue;
    const { rule, cells, allowed } = constraint;
    if (allowed.some((mask, index) => mask !== (allValues(size) & ~allValues(index + 1)))) continue;
    const last = lines.at(-1);
    if (last?.rule === rule && last.cells.at(-1) === cells[0]) last.cells.push(cells[1]);
    else lines.push({ rule, cells: [...cells] });
  }
  return lines;
}

/** Counts up from the least value of each cell or, for `at-most`, down from the greatest. */
function* limitsAlong(
  grid: LogicGrid,
  line: RisingLine,
  side: 'at-least' | 'at-most',
): Generator<Finding<'rising-values'>> {
  const options = optionsOf(grid);
  const [cells, step] = side === 'at-least' ? [line.cells, 1] : [[...line.cells].reverse(), -1];
  const extremeOf = (cell: number): number =>
    step > 0 ? lowestValue(options[cell]) : highestValue(options[cell]);
  for (const [start, first] of cells.entries()) {
    const limits = cells
      .map((cell, index) => ({ cell, value: extremeOf(first) + step * (index - start), place: index + 1 }))
      .filter(({ cell, value, place }) => place > start && step * (value - extremeOf(cell)) > 0);
    const eliminations = limits.flatMap(({ cell, value }) =>
      grid.candidatesIn([cell], step > 0 ? allValues(value - 1) : ~allValues(value)),
    );
    if (eliminations.length === 0) continue;
    const isByPlace = start === 0 && extremeOf(first) === (step > 0 ? 1 : grid.size);
    const anchor = isByPlace ? {} : { anchor: { cell: first, value: extremeOf(first) } };
    const roles: RuleRoles = { kind: 'rising-values', rule: line.rule, side, ...anchor, limits };
    const reasoning = { roles, cells, candidates: [], rules: [line.rule] };
    yield { technique: 'rising-values', rating: RATING, eliminations, reasoning: () => reasoning };
  }
}

export const risingValues = finder({
  techniques: ['rising-values'],
  rating: RATING,
  *find(grid) {
    for (const line of risingLinesOf(grid.ruleset?.constraints ?? [], grid.size)) {
      yield* limitsAlong(grid, line, 'at-least');
      yield* limitsAlong(grid, line, 'at-most');
    }
  },
});
