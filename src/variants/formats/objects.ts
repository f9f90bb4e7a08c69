// Puzzles that are objects: a Board, a Position, the package's JSON or f-puzzles', perhaps under the key `puzzle`.
import type { Board, Position } from '../../board/board.js';
import { RULES_NAME } from '../../text/formats/variants.js';
import { checkedVariantBoard, checkField, isEmpty, isObject, refuse } from '../checked-board.js';
import { listOf, optional, whole } from '../rules/fields.js';
import { isFpuzzles, readFpuzzles } from './fpuzzles/read.js';
import { readPuzzleJson } from './json.js';

export function unplayed(givens: Board): Position {
  return { givens, entries: new Array<number>(givens.cells.length).fill(0) };
}

/** A key that is no part of a puzzle, but whose name says that it holds rules. */
function isRuleKey(key: string): boolean {
  return !/^(?:rules|regions)$/.test(key) && (/^(?:rule|region)$/.test(key) || RULES_NAME.test(key));
}

function hasVariantKeys(object: Record<string, unknown>): boolean {
  return object.rules !== undefined || object.regions !== undefined;
}

/**
 * Whether an object in a text is for `readObject`. The rest are left to the classic formats, which allow any other
 * keys and any symbols.
 */
export function isVariantRecord(object: Record<string, unknown>): boolean {
  const { puzzle, givens, cells, rules, regions } = object;
  const inner = [puzzle, givens].find(isObject);
  if (isFpuzzles(object) || regions !== undefined || (inner && isVariantRecord(inner))) return true;
  if (Array.isArray(rules))
    return rules.length > 0 || typeof givens === 'string' || (!puzzle && !cells && 'size' in object);
  // With a key such as `rule` or `constraints`, or with `rules` that are an object, it must be refused.
  return isObject(rules) || (typeof givens === 'string' && Object.keys(object).some(isRuleKey));
}

/** Returns nothing for a classic Board, and for an object that is no puzzle. */
export function readObject(object: Record<string, unknown>): Position | undefined {
  if ('cells' in object) {
    // A Board may carry other fields of its owner's, unless they would be rules that were ignored.
    const stray = Object.keys(object).find((key) => isRuleKey(key) && !isEmpty(object[key]));
    if (stray)
      refuse(`The board has the unknown key "${stray}". Rules go in "rules", and regions in "regions".`);
    return hasVariantKeys(object) ? unplayed(checkedVariantBoard(object as unknown as Board)) : undefined;
  }
  if (isFpuzzles(object)) return readFpuzzles(object);
  if (isObject(object.puzzle)) {
    if (hasVariantKeys(object)) refuse('"rules" and "regions" belong inside "puzzle", not beside it.');
    return readObject(object.puzzle);
  }
  if (isObject(object.givens)) {
    if (hasVariantKeys(object)) refuse('In a position, "rules" and "regions" belong inside "givens".');
    const givens = readObject(object.givens)?.givens;
    return givens && checkedPlay(object as unknown as Position, givens);
  }
  const isJson = hasVariantKeys(object) || typeof object.givens === 'string' || 'size' in object;
  return isJson ? unplayed(readPuzzleJson(object)) : undefined;
}

function checkedPlay(position: Position, givens: Board): Position {
  const { size, cells } = givens;
  checkField('entries', listOf(whole(0), cells.length, cells.length), position.entries, size);
  checkField(
    'marks',
    optional(listOf(listOf(whole(1), 0), cells.length, cells.length)),
    position.marks,
    size,
  );
  return { ...position, givens };
}
