// The format of Knuth's programs dlx1, dlx2, dlx3 and dlx5:
//
//   | a comment
//   A 2|B 1:3|C | x y      the items: primary ones, some with multiplicities, then secondary ones
//   A B x:red |7           an option, which gives x a colour and costs 7
import { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import {
  badProblem,
  checkSize,
  type Item,
  type Option,
  type Problem,
  quoted,
  withCost,
} from '../problem/problem.js';
import { badWord, ItemNames, type Line, linesOf } from './lines.js';

const STEPS_PER_WORD = 50;

/** Each option's `data` is its line, with single spaces. */
export function* readDlx(source: string | Uint8Array): Task<Problem<string>> {
  const items: Item[] = [];
  const options: Option<string>[] = [];
  const stepBudget = new StepBudget();
  let names: ItemNames | undefined;
  let size = 0;
  for (const line of linesOf(source)) {
    if (stepBudget.isDue(STEPS_PER_WORD * line.words.length)) yield { found: 0 };
    if (names) {
      size += line.words.length;
      checkSize('entries', size);
      checkSize('options', options.push(readOption(line, names)));
    } else {
      names = new ItemNames(line, (word, at, secondary) => {
        const item = readItem(word, secondary, (message) => badWord(line, at, message));
        items.push(item);
        return item.name;
      });
    }
  }
  if (!names) throw badProblem('Found no line that names the items. A line that starts with | is a comment.');
  return { items, options };
}

function readItem(word: string, secondary: boolean, error: (message: string) => Error): Item {
  const [, low, high, name] = /^(?:(?:(\d*):)?(\d+)\|)?([^:|]+)$/.exec(word) ?? [];
  if (!name) throw error(`${quoted(word)} is not an item. Write name, count|name or min:max|name.`);
  if (!high) return secondary ? { name, secondary } : { name };
  if (secondary) throw error(`item ${quoted(name)} is secondary, so it cannot have a multiplicity.`);
  const [min, max] = [low ?? high, high].map((digits) => Math.min(Number(digits), Number.MAX_SAFE_INTEGER));
  if (max < 1 || min > max)
    throw error(`item ${quoted(name)} needs a max of at least ${Math.max(min, 1)}, not ${max}.`);
  return { name, min, max };
}

function readOption(line: Line, names: ItemNames): Option<string> {
  const { words } = line;
  const items: number[] = [];
  let colors: (string | null)[] | undefined;
  let cost: number | undefined;
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (word[0] === '|') {
      cost = (cost ?? 0) + (/^\|\d+$/.test(word) ? Number(word.slice(1)) : Number.NaN);
      if (Number.isSafeInteger(cost)) continue;
      throw badWord(
        line,
        at,
        `${quoted(word)} is not a cost. Write | and a whole number below 2^53, as in |7.`,
      );
    }
    const colon = word.indexOf(':');
    const name = colon < 0 ? word : word.slice(0, colon);
    const item = names.use(name, line, at);
    items.push(item);
    colors?.push(null);
    if (colon < 0) continue;
    if (item < names.primary)
      throw badWord(line, at, `item ${quoted(name)} is primary, so it cannot have a colour.`);
    if (colon === word.length - 1)
      throw badWord(line, at, `item ${quoted(name)} has no colour after its colon.`);
    colors ??= items.map(() => null);
    colors[items.length - 1] = word.slice(colon + 1);
  }
  const data = words.join(' ');
  return withCost(colors ? { items, colors, data } : { items, data }, cost);
}
