// Checks a board that may have regions and rules. Nothing in it is ignored: what is not understood is an error.
import { type Board, type Box, cellName, defaultBox, MAX_SIZE, MIN_SIZE } from '../board/board.js';
import type { Rule, RuleKind } from '../board/rule.js';
import { DancingGridError, type ErrorCode } from '../core/errors.js';
import { checkSymbols, isBox } from '../text/options.js';
import { type Field, isWhole, listOf, quoted, text, whole } from './rules/fields.js';
import { DEFINITIONS, definitionOf } from './rules/registry.js';

export const MAX_RULES = 2000;

/** What a board says about itself, which no solver reads. */
export const NOTES = { title: text, author: text, ruleset: text, warnings: listOf(text, 0, 100) };

export function refuse(message: string, code: ErrorCode = 'bad-puzzle'): never {
  throw new DancingGridError(code, message);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isEmpty(value: unknown): boolean {
  return !value || (Array.isArray(value) && value.length === 0);
}

export function checkField(name: string, field: Field, value: unknown, size: number): void {
  const problem = field(value, size);
  if (problem) refuse(`"${name}" ${problem}.`);
}

export function checkRuleCount(count: number): void {
  if (count > MAX_RULES)
    refuse(`A puzzle may have at most ${MAX_RULES} rules, and this has more.`, 'too-large');
}

/** A copy that shares no array with the original. `box` may be missing, and `regions` may have nulls. */
export function checkedVariantBoard(input: Omit<Board, 'box'> & { box?: Box }): Board {
  const { size, cells, symbols, regions, rules = [] } = input;
  checkField('size', whole(MIN_SIZE, MAX_SIZE), size, size);
  checkField('cells', listOf(whole(0), size * size, size * size), cells, size);
  checkSymbols(symbols);
  const board: Board = { size, box: checkedBox(input), cells: cells.slice() };
  if (symbols) board.symbols = symbols;
  if (regions !== undefined) board.regions = checkedRegions(regions, size);
  if (!Array.isArray(rules)) refuse(`"rules" must be a list, not ${quoted(rules)}.`);
  checkRuleCount(rules.length);
  board.rules = Array.from(rules, (rule, index) => checkedRule(rule, index, board));
  for (const name of Object.keys(NOTES) as (keyof typeof NOTES)[]) {
    if (input[name] === undefined) continue;
    checkField(name, NOTES[name], input[name], size);
    Object.assign(board, { [name]: copyOf(input[name]) });
  }
  return board;
}

function checkedBox({ size, box, regions }: Pick<Board, 'size' | 'regions'> & { box?: Box }): Box {
  const isOneRow = regions !== undefined && (box === undefined || (box?.rows === 1 && box.columns === size));
  const chosen = box ?? defaultBox(size);
  if (isBox(chosen) && chosen.rows * chosen.columns === size)
    return { rows: chosen.rows, columns: chosen.columns };
  if (isOneRow) return { rows: 1, columns: size };
  return refuse(
    defaultBox(size)
      ? `"box" must be { rows, columns }, each 2 or more, with rows × columns = ${size}.`
      : `A ${size}×${size} has no boxes, so it needs "regions": a region for each cell, or null for a Latin square.`,
  );
}

function checkedRegions(regions: readonly number[] | null, size: number): number[] | null {
  if (regions === null) return null;
  checkField(
    'regions',
    listOf(() => false, size * size, size * size),
    regions,
    size,
  );
  if (regions.every((region) => region === null)) return null;
  const counts = new Array<number>(size).fill(0);
  for (const [cell, region] of regions.entries()) {
    if (!isWhole(region, 0, size - 1)) {
      const expected = `a whole number from 0 to ${size - 1}`;
      refuse(
        `In "regions", the region of ${cellName(cell, size)} must be ${expected}, not ${quoted(region)}.`,
      );
    }
    counts[region]++;
  }
  const wrong = counts.findIndex((count) => count > 0 && count !== size);
  if (wrong >= 0) {
    const name = `region ${wrong}, which holds ${cellName(regions.indexOf(wrong), size)},`;
    refuse(`In "regions", ${name} has ${counts[wrong]} cells; each region needs ${size}.`);
  }
  return regions.slice();
}

function checkedRule(rule: unknown, index: number, board: Board): Rule {
  if (!isObject(rule)) refuse(`Rule ${index} must be an object with a "kind", not ${quoted(rule)}.`);
  const kind = rule.kind as RuleKind;
  if (typeof kind !== 'string' || !Object.hasOwn(DEFINITIONS, kind)) {
    refuse(
      `Rule ${index} has the unknown kind ${quoted(kind)}. The kinds are ${Object.keys(DEFINITIONS).join(', ')}.`,
    );
  }
  const fields: Record<string, Field> = DEFINITIONS[kind].fields;
  for (const key in rule) {
    if (key === 'kind' || Object.hasOwn(fields, key)) continue;
    const known = ['kind', ...Object.keys(fields)].join(', ');
    refuse(`Rule ${index} (${kind}) has the unknown key ${quoted(key)}. Its keys are ${known}.`);
  }
  const copy = { kind } as Rule & Record<string, unknown>;
  for (const key in fields) {
    const problem = fields[key](rule[key], board.size);
    if (problem) refuse(`Rule ${index} (${kind}): "${key}" ${problem}.`);
    if (rule[key] !== undefined) copy[key] = copyOf(rule[key]);
  }
  const problem = definitionOf(copy).problem?.(copy, board);
  if (problem) refuse(`Rule ${index} (${kind}) ${problem}.`);
  return copy;
}

/** Several times as fast as `structuredClone`, for the nested lists of numbers that rules hold. */
function copyOf(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  return Array.isArray(value[0]) ? value.map(copyOf) : value.slice();
}
