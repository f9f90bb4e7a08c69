import { badOption } from './errors.js';

export function checkedNumber(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
  throw badOption(name, `a whole number from ${least} to ${most}`, value);
}

export function itemsOf<Item>(name: string, list: readonly Item[]): readonly Item[] {
  if (!Array.isArray(list)) throw badOption(name, 'an array', list);
  return list;
}

export function checkOneOf(name: string, value: unknown, allowed: readonly unknown[]): void {
  if (!allowed.includes(value)) throw badOption(name, `one of ${allowed.join(', ')}`, value);
}
