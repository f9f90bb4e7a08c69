// Takes values out of f-puzzles JSON, where any field may hold anything. `name` is the field's key.
import { isObject, refuse } from '../../checked-board.js';
import { quoted } from '../../rules/fields.js';

export type Entry = Record<string, unknown>;

export function listIn(value: unknown, name: string): unknown[] {
  return Array.isArray(value) ? value : refuse(`"${name}" must be a list, not ${quoted(value)}.`);
}

export function objectsIn(value: unknown, name: string): Entry[] {
  return listIn(value, name).map((item) =>
    isObject(item) ? item : refuse(`"${name}" must hold objects, not ${quoted(item)}.`),
  );
}

/** A number may be written as text, and text as a number. A missing value is empty. */
export function textIn(value: unknown, name: string): string {
  if (value && typeof value === 'object') refuse(`"${name}" cannot hold ${quoted(value)}.`);
  return `${value ?? ''}`;
}

export function numberIn(value: unknown, name = 'value'): number | undefined {
  const text = textIn(value, name).trim();
  if (!/^\d*$/.test(text)) refuse(`the value ${quoted(value)} is not a whole number.`);
  return text ? Number(text) : undefined;
}

export function numbersIn(list: unknown, name: string): number[] {
  return listIn(list || [], name).map((item) => numberIn(item, name) ?? 0);
}

export function isOn(object: Entry, name: string): boolean {
  return textIn(object[name] || '', name) !== '';
}
