import type { Equation, RuleRoles, Source, SumOutcome } from '../rule-roles.js';
import type { Step } from '../step.js';
import type { StepWords } from './step-words.js';

const MOST_RULES_NAMED = 3;

function sideText(cells: number[], words: StepWords): string {
  return cells.length > 1 ? words.ruleSteps.say('sum-of', { cells: words.cells(cells) }) : words.cells(cells);
}

function equationText({ cells, less, total }: Equation, words: StepWords): string {
  if (less.length > 0) {
    const parts = { left: sideText(cells, words), right: sideText(less, words), total };
    return words.ruleSteps.say(total === 0 ? 'equal-sides' : 'unequal-sides', parts);
  }
  if (cells.length > 1) return words.ruleSteps.say('cells-add-up', { cells: words.cells(cells), total });
  return words.ruleSteps.say('cell-equals', { cells: words.cells(cells), total: words.value(total) });
}

/** A noun phrase. */
export function sourceName(source: Source, words: StepWords): string {
  if ('rule' in source) return words.rules.name(source.rule);
  return words.ruleSteps.say('house-sum', {
    houses: words.houses(source.houses),
    equation: equationText(source, words),
  });
}

/** A sentence that says how innies and outies come about. */
export function houseSumText(source: Exclude<Source, { rule: number }>, words: StepWords): string {
  const { houses, rules } = source;
  const { size } = words.board;
  return words.ruleSteps.say('house-total', {
    houses: words.houses(houses),
    total: (houses.length * size * (size + 1)) / 2,
    rules:
      rules.length > MOST_RULES_NAMED
        ? words.ruleSteps.say('many-rules', { count: rules.length })
        : words.list(rules.map((rule) => words.rules.name(rule))),
    equation: equationText(source, words),
  });
}

/** `8 and 9`, or `1+6, 2+5 or 3+4`. */
export function combinationsText(combinations: number[][], joint: string, words: StepWords): string {
  if (combinations.length === 1) return words.values(combinations[0]);
  return words.list(
    combinations.map((values) => values.map((value) => words.value(value)).join(joint)),
    'or',
  );
}

/** Said if a value that is removed is in one of the combinations. */
export function ordersText(
  combinations: number[][],
  { eliminations }: Pick<Step, 'eliminations'>,
  words: StepWords,
): string | false {
  return (
    eliminations.some(({ value }) => combinations.flat().includes(value)) && words.ruleSteps.say('orders')
  );
}

function outcomeText(outcome: SumOutcome, equation: Equation, words: StepWords): string | false {
  switch (outcome.type) {
    case 'last':
      return false;
    case 'combinations':
      return words.ruleSteps.say('combinations', {
        combinations: combinationsText(outcome.combinations, '+', words),
      });
    case 'range': {
      const parts = { left: sideText(equation.cells, words), least: outcome.least, most: outcome.most };
      return words.sentences(
        words.ruleSteps.say(outcome.least === outcome.most ? 'exact' : 'range', parts),
        words.ruleSteps.say('no-fit'),
      );
    }
    case 'fit':
      return words.ruleSteps.say('no-fit');
    default: {
      const parts = {
        cells: words.cells(outcome.cells),
        others: outcome.others,
        limit: words.value(outcome.limit),
      };
      return words.ruleSteps.say(`${outcome.cells.length > 1 ? 'each' : 'one'}-${outcome.type}`, parts);
    }
  }
}

function openingText(source: Source, equation: Equation, words: StepWords): string {
  if (!('rule' in source)) return houseSumText(source, words);
  const demand = words.rules.demand(source.rule);
  const parts = { rule: words.rules.name(source.rule), equation: equationText(equation, words) };
  return words.sentences(demand, words.ruleSteps.say(demand ? 'equation' : 'rule-equation', parts));
}

/** Whether the equation is the rule's own, with no cell filled yet. */
function isWholeRule(index: number, { cells }: Equation, words: StepWords): boolean {
  const rule = words.board.rules?.[index];
  return (
    !words.rules.demand(index) && rule !== undefined && 'cells' in rule && rule.cells.length === cells.length
  );
}

export function sumText(
  roles: RuleRoles & { kind: 'rule-sum' },
  words: StepWords,
  step: Pick<Step, 'eliminations'>,
): string {
  const { source, equation, outcome } = roles;
  const orders = outcome.type === 'combinations' && ordersText(outcome.combinations, step, words);
  if (outcome.type === 'combinations' && 'rule' in source && isWholeRule(source.rule, equation, words)) {
    const parts = {
      rule: words.rules.name(source.rule),
      combinations: combinationsText(outcome.combinations, '+', words),
    };
    return words.sentences(words.ruleSteps.say('rule-combinations', parts), orders);
  }
  return words.sentences(openingText(source, equation, words), outcomeText(outcome, equation, words), orders);
}
