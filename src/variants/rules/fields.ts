// The types of field that rules have.
import { cellName } from '../../board/board.js';
import { MAX_SUM } from '../constraints/constraint.js';

/** Says what is wrong with a field's value, worded to follow the field's name, or returns false. */
export type Field = (value: unknown, size: number) => string | false;

/** A value as an error message quotes it. */
export function quoted(value: unknown): string {
  if (typeof value === 'object' && value) return Array.isArray(value) ? 'a list' : 'an object';
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : String(value);
}

function mustBe(expected: string, value: unknown): string {
  return value === undefined
    ? `is missing; it must be ${expected}`
    : `must be ${expected}, not ${quoted(value)}`;
}

export function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function whole(least: number, most?: number): Field {
  return (value, size) =>
    !isWhole(value, least, most ?? size) && mustBe(`a whole number from ${least} to ${most ?? size}`, value);
}

export function optional(field: Field): Field {
  return (value, size) => value !== undefined && field(value, size);
}

export function oneOf(...allowed: unknown[]): Field {
  return (value) => !allowed.includes(value) && mustBe(allowed.map(quoted).join(' or '), value);
}

export const text: Field = (value) => typeof value !== 'string' && mustBe('text', value);

export const cell: Field = (value, size) =>
  !isWhole(value, 0, size * size - 1) && mustBe(`a cell of the grid, from 0 to ${size * size - 1}`, value);

/** A sum that no cells can reach is no error: the puzzle then has no solution. */
export const sum = whole(0, MAX_SUM);

/** By default a list may be twice as long as the grid has cells, since a line may cross itself. */
export function listOf(item: Field, least: number, most?: number): Field {
  return (value, size) => {
    if (!Array.isArray(value)) return mustBe('a list', value);
    const limit = most ?? 2 * size * size;
    if (value.length < least || value.length > limit) {
      return `must have ${least === limit ? least : `from ${least} to ${limit}`} items, not ${value.length}`;
    }
    for (let index = 0; index < value.length; index++) {
      const problem = item(value[index], size);
      if (problem) return `at index ${index} ${problem}`;
    }
    return false;
  };
}

/** Cells in order. One may come twice, as on a line that is a loop. */
export const path = listOf(cell, 1);

export function distinctCells(least = 1, most?: number): Field {
  const list = listOf(cell, least, most);
  return (value, size) => {
    const problem = list(value, size);
    if (problem) return problem;
    const repeated = firstRepeated(value as number[]);
    return repeated !== undefined && `has cell ${repeated} (${cellName(repeated, size)}) twice`;
  };
}

export function firstRepeated(cells: readonly number[]): number | undefined {
  for (let index = 1; index < cells.length; index++) {
    if (cells.indexOf(cells[index]) < index) return cells[index];
  }
  return undefined;
}

export const cellSet = distinctCells();
export const twoCells = distinctCells(2, 2);
