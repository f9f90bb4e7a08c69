import { badOption } from '../../core/errors.js';
import {
  badProblem,
  boundsOf,
  checkList,
  checkSize,
  type Item,
  type Option,
  type Problem,
  quoted,
  withCost,
} from './problem.js';

/** An item of an option: its name or, for a secondary item, its name with a colour. */
export type ItemUse = string | { name: string; color: string };

export interface NamedProblem<NamedOption> {
  /** A bare name is covered exactly once. Given only `min`, `max` is Infinity; given only `max`, `min` is 0. */
  primary: readonly (string | { name: string; min?: number; max?: number })[];
  secondary?: readonly string[];
  options: readonly NamedOption[];
}

export interface OptionWithData<Data> {
  items: readonly ItemUse[];
  data: Data;
  /** What `cheapest` adds up. The default is 0. */
  cost?: number;
}

/** A problem from the names of its items. An option that is a bare list has that list as its `data`. */
export function fromNames<Data>(named: NamedProblem<OptionWithData<Data>>): Problem<Data>;
export function fromNames<Uses extends readonly ItemUse[]>(named: NamedProblem<Uses>): Problem<Uses>;
export function fromNames(named: NamedProblem<Omit<OptionWithData<never>, 'data'>>): Problem<undefined>;
export function fromNames(named: NamedProblem<unknown>): Problem {
  const primary = checkList(named?.primary, 'primary');
  const secondary = checkList(named.secondary ?? [], 'secondary');
  checkSize('items', primary.length + secondary.length);
  checkSize('options', checkList(named.options, 'options').length);
  const items = [
    ...Array.from(primary, primaryItem),
    ...Array.from(secondary, (name) => ({ name, secondary: true })),
  ];
  const indexes = new Map<string, number>();
  for (const [index, item] of items.entries()) {
    boundsOf(item);
    if (indexes.has(item.name)) throw badProblem(`Item ${quoted(item.name)} is named twice.`);
    indexes.set(item.name, index);
  }
  let size = 0;
  const options = Array.from(named.options, (option, index) => {
    const {
      items: uses,
      data,
      cost,
    } = Array.isArray(option) ? { items: option, data: option } : Object(option);
    size += checkList(uses, `The items of option ${index}`).length;
    checkSize('entries', size);
    return withCost(namedOption({ items: uses, data }, index, indexes), cost);
  });
  return { items, options };
}

function primaryItem(item: NamedProblem<unknown>['primary'][number]): Item {
  if (typeof item !== 'object' || item === null) return { name: item };
  const isBounded = item.min !== undefined || item.max !== undefined;
  const [min, max] = boundsOf(isBounded ? { ...item, min: item.min ?? 0, max: item.max ?? Infinity } : item);
  // JSON has no Infinity.
  return { name: item.name, min, max: Math.max(min, Math.min(max, Number.MAX_SAFE_INTEGER)) };
}

function namedOption(
  { items: uses, data }: OptionWithData<unknown>,
  index: number,
  indexes: Map<string, number>,
): Option {
  const items = Array.from(uses, (use) => {
    const name = typeof use === 'object' ? use?.name : use;
    const item = indexes.get(name);
    if (item === undefined) {
      const hint = typeof name === 'string' ? '' : ` An item's name must be a string, not ${quoted(name)}.`;
      throw badProblem(`Option ${index} has ${quoted(name)}, which is not an item.${hint}`);
    }
    if (typeof use === 'object' && typeof use.color !== 'string') {
      throw badProblem(`Option ${index} must give item ${quoted(name)} a string as its \`color\`.`);
    }
    return item;
  });
  if (uses.every((use) => typeof use === 'string')) return { items, data };
  return { items, colors: uses.map((use) => (typeof use === 'string' ? null : use.color)), data };
}

export interface MatrixOptions<Data> {
  /** How many columns, at the right, are secondary. */
  secondary?: number;
  /** One for each row. The default is the row's index. */
  data?: readonly Data[];
  /** One for each row, for `cheapest`. The default is 0. */
  cost?: readonly number[];
}

/** A problem from rows of 0 and 1, or of false and true. Each row is an option, and each column an item. */
export function fromMatrix<Data = number>(
  rows: readonly ArrayLike<number | boolean>[],
  { secondary = 0, data, cost }: MatrixOptions<Data> = {},
): Problem<Data> {
  checkSize('options', checkList(rows, 'A matrix').length);
  const width = rows[0]?.length ?? 0;
  checkSize('items', width);
  if (!Number.isInteger(secondary) || secondary < 0 || secondary > width) {
    throw badOption('secondary', `a number of columns from 0 to ${width}`, secondary);
  }
  for (const [name, list] of Object.entries({ data, cost })) {
    if (list === undefined || list?.length === rows.length) continue;
    throw badOption(name, `an array with a value for each of the ${rows.length} rows`, list);
  }
  const items = Array.from({ length: width }, (_, column) =>
    column < width - secondary ? { name: `${column}` } : { name: `${column}`, secondary: true },
  );
  let size = 0;
  const options = Array.from(rows, (row, index) => {
    const ones = onesOf(row, index, width);
    size += ones.length;
    checkSize('entries', size);
    return withCost({ items: ones, data: data ? data[index] : (index as Data) }, cost?.[index]);
  });
  return { items, options };
}

function onesOf(row: ArrayLike<number | boolean>, index: number, width: number): number[] {
  if (typeof row?.length !== 'number') throw badProblem(`Row ${index} must be an array, not ${quoted(row)}.`);
  if (row.length !== width)
    throw badProblem(`Row ${index} has ${row.length} columns, but row 0 has ${width}.`);
  const ones: number[] = [];
  for (let column = 0; column < width; column++) {
    const cell = row[column];
    if (cell === 1 || cell === true) ones.push(column);
    else if (cell !== 0 && cell !== false) {
      throw badProblem(`Row ${index}, column ${column} must be 0 or 1, not ${quoted(cell)}.`);
    }
  }
  return ones;
}
