// What is on the grid, computed from the work.
import type { Position, Scene } from 'dancing-grid/assist';
import { assist } from './library.js';
import { valuesUpTo } from './symbols.js';
import { digitsOf, type Strike, type Work } from './work.js';

/** The strikes that hold in a position. */
export function strikesIn(position: Position, strikes: readonly Strike[]): Strike[] {
  const digits = digitsOf(position);
  return strikes.filter(({ under }) => under.every(({ cell, value }) => digits[cell] === value));
}

/** The package takes a cell's `marks` as all that it may hold. So they are every value that was not struck. */
function withStrikes<Shown extends Position>(position: Shown, strikes: readonly Strike[]): Shown {
  const holding = strikesIn(position, strikes);
  if (holding.length === 0) return position;
  const marks: number[][] = [];
  for (const { cell, value } of holding) {
    marks[cell] = (marks[cell] ?? valuesUpTo(position.givens.size)).filter((mark) => mark !== value);
  }
  return { ...position, marks: position.entries.map((_, cell) => marks[cell] ?? []) };
}

/** The position that the tree starts from. */
export function startOf({ givens, entries, strikes }: Work): Position {
  return withStrikes({ givens, entries }, strikes);
}

/** A scene for each number of sweeps of the tree's current node, from none to all. */
export function scenesOf(work: Work): Scene[] {
  if (!work.tree) return [startOf(work)];
  const { givens, strikes } = work;
  const scenes = assist()
    .scenesAt(work.tree)
    .map(({ marks: _, ...scene }): Scene => ({ ...scene, givens }));
  const { entries, newest, assumptions } = scenes[0];
  if (newest?.length) {
    const before = [...entries];
    for (const { cell } of newest) before[cell] = 0;
    scenes.unshift({ givens, entries: before, assumptions });
  }
  return scenes.map((scene) => withStrikes(scene, strikes));
}

export function sceneOf(work: Work): Scene {
  return scenesOf(work)[work.sweep];
}
