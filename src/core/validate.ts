import type { Candidate } from '../board/board.js';
import { badOption } from './errors.js';

export function checkedNumber(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
  throw badOption(name, `a whole number from ${least} to ${most}`, value);
}

export function checkedCell(cell: unknown, size: number): number {
  return checkedNumber('cell', cell, 0, size * size - 1);
}

export function checkedCandidate(candidate: Candidate, size: number): Candidate {
  return {
    cell: checkedCell(candidate?.cell, size),
    value: checkedNumber('value', candidate?.value, 1, size),
  };
}

export function itemsOf<Item>(name: string, list: readonly Item[]): readonly Item[] {
  if (!Array.isArray(list)) throw badOption(name, 'an array', list);
  return list;
}

export function checkOneOf(name: string, value: unknown, allowed: readonly unknown[]): void {
  if (!allowed.includes(value)) throw badOption(name, `one of ${allowed.join(', ')}`, value);
}
