import type { Rule } from '../../board/rule.js';
import { cellsOfRule } from '../../variants/describe.js';
import { ruleDemands, ruleNames } from './english/rules.js';
import { type Parts, Phrases } from './phrases.js';
import type { Words } from './words.js';

/** Names the rules of a board, by their index, and says what they demand. */
export class RuleWords {
  readonly #words: Words;
  readonly #names: Phrases<keyof typeof ruleNames>;
  readonly #demands: Phrases<keyof typeof ruleDemands>;

  constructor(words: Words) {
    this.#words = words;
    this.#names = new Phrases('ruleNames', ruleNames, words.wording);
    this.#demands = new Phrases('ruleDemands', ruleDemands, words.wording);
  }

  name(index: number): string {
    const rule = this.#ruleAt(index);
    if ('name' in rule && rule.name) return this.#names.say('named', this.#partsOf(rule));
    return this.#names.say(
      rule.kind === 'cage' && rule.sum === undefined ? 'plain-cage' : rule.kind,
      this.#partsOf(rule),
    );
  }

  /** A sentence, unless the rule's name says it all. */
  demand(index: number): string | undefined {
    const rule = this.#ruleAt(index);
    if (!(rule.kind in ruleDemands)) return undefined;
    return this.#demands.say(rule.kind as keyof typeof ruleDemands, {
      ...this.#partsOf(rule),
      rule: this.name(index),
    });
  }

  #ruleAt(index: number): Rule {
    return this.#words.board.rules?.[index] as Rule;
  }

  /** The numbers and names among the rule's fields, with its digits in the board's own symbols. */
  #partsOf(rule: Rule): Parts {
    const words = this.#words;
    const [cell, second] = cellsOfRule(rule)
      .slice(0, 2)
      .map((each) => words.cell(each));
    return {
      difference: 1,
      ratio: 2,
      ...Object.fromEntries(
        Object.entries(rule).filter(([, field]) => ['number', 'string'].includes(typeof field)),
      ),
      ...('value' in rule && { value: words.value(rule.value) }),
      ...('values' in rule && { values: words.values(rule.values) }),
      ...('sum' in rule && { numeral: rule.sum === 5 ? 'V' : 'X' }),
      cell,
      second,
    };
  }
}
