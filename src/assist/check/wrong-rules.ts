// Finds the rules of a variant that may have been copied wrongly.
import type { Board } from '../../board/board.js';
import type { Rule } from '../../board/rule.js';
import { listed } from '../../core/english.js';
import type { Task } from '../../core/task.js';
import { cellsOfRule, ruleLabel, ruleName } from '../../variants/describe.js';
import type { Field } from '../../variants/rules/fields.js';
import { definitionOf } from '../../variants/rules/registry.js';
import type { WeightedExplanation } from './explanation.js';
import { CHANCE } from './slips/chances.js';
import type { FaultyPuzzle } from './suspects.js';

const NUMBER_FIELDS = ['sum', 'count', 'value', 'difference', 'ratio', 'gap', 'modulus'];
/** A number is tried this far above and below what was typed, if its field allows it. */
const MAX_DISTANCE = 300;

interface Correction {
  rule: Rule;
  /** Follows "with": `sum 12`. */
  text: string;
}

/** One explanation for each rule that alone can be the fault. */
export function* explainByRules(faulty: FaultyPuzzle): Task<WeightedExplanation[]> {
  const { puzzle, isSolvable, solver } = faulty;
  const rules = puzzle.rules ?? [];
  const explanations: WeightedExplanation[] = [];
  for (const [index, rule] of rules.entries()) {
    if (!(yield* solver.pauseIfDue())) break;
    const others = rules.filter((_, other) => other !== index);
    const withoutIt = isSolvable
      ? 0
      : (yield* solver.solve({ ...puzzle, rules: others }, 2)).solutions.length;
    // Without a dot, a rule that says "all dots are given" forbids more, so the dot can be at fault all the same.
    if (!isSolvable && withoutIt === 0 && !isDot(rule)) continue;
    const corrections: Correction[] = [];
    for (const correction of correctionsOf(rule, puzzle)) {
      if (!(yield* solver.pauseIfDue())) break;
      const corrected = rules.map((other) => (other === rule ? correction.rule : other));
      if (yield* solver.hasOneSolution({ ...puzzle, rules: corrected })) corrections.push(correction);
    }
    if (withoutIt === 0 && corrections.length === 0) continue;
    explanations.push({
      kind: 'wrong-rule',
      text: textOf(ruleName(rule, puzzle), corrections, withoutIt),
      changes: [],
      rule: index,
      corrections: corrections.map((correction) => correction.rule),
      chance: corrections.length > 0 ? CHANCE.wrongClue : CHANCE.extraRule / withoutIt ** 4,
    });
  }
  return explanations;
}

function isDot({ kind }: Rule): boolean {
  return kind === 'white-dot' || kind === 'black-dot' || kind === 'xv';
}

/** The rules for which this one is easily mistaken. */
function* correctionsOf(rule: Rule, board: Board): Generator<Correction> {
  const { fields, problem } = definitionOf(rule);
  for (const [name, typed] of Object.entries(rule).filter(([name]) => NUMBER_FIELDS.includes(name))) {
    const field = (fields as Record<string, Field>)[name];
    for (const number of numbersNear(
      typed as number,
      name === 'sum' ? highestSum(rule, board) : board.size,
    )) {
      const corrected = { ...rule, [name]: number };
      if (!field(number, board.size) && !problem?.(corrected, board))
        yield { rule: corrected, text: `${name} ${number}` };
    }
  }
  if (rule.kind === 'thermo' || rule.kind === 'slow-thermo' || rule.kind === 'greater') {
    yield { rule: { ...rule, cells: [...rule.cells].reverse() }, text: 'its direction reversed' };
  }
  if (rule.kind === 'white-dot' || rule.kind === 'black-dot') {
    const other: Rule = { kind: rule.kind === 'white-dot' ? 'black-dot' : 'white-dot', cells: rule.cells };
    yield { rule: other, text: `a ${ruleLabel(other, board)} there` };
  }
}

function highestSum(rule: Rule, { size }: Board): number {
  return rule.kind === 'weighted-sum' ? Infinity : size * cellsOfRule(rule).length;
}

/** Those up to `most`, nearest first. */
function numbersNear(typed: number, most: number): number[] {
  const middle = Math.min(typed, most);
  const distances = Array.from({ length: MAX_DISTANCE }, (_, index) => index + 1);
  const numbers = [middle, ...distances.flatMap((distance) => [middle - distance, middle + distance])];
  return numbers.filter((number) => number !== typed && number <= most);
}

function textOf(name: string, corrections: readonly Correction[], solutionsWithout: number): string {
  const opening = `${name[0].toUpperCase()}${name.slice(1)} may be wrong.`;
  const choices = listed(
    corrections.map(({ text }) => text),
    'or',
  );
  if (choices) return `${opening} With ${choices}, the puzzle has exactly one solution.`;
  return `${opening} Without it, the puzzle has ${solutionsWithout === 1 ? 'exactly one solution' : 'several solutions'}.`;
}
