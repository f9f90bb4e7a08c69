// The cells that a zoomed grid keeps in view: whichever of the selection, the hint and the sweep changed last.
import { computed, signal } from '@preact/signals';
import type { Board } from 'dancing-grid';
import type { Contradiction, HouseId } from 'dancing-grid/assist';
import { claimsOf } from '../model/chain.js';
import { queries } from '../model/library.js';
import { arrows } from './drawing.js';
import { hint } from './hints.js';
import { chosenPen, selected } from './pens.js';
import { givens, scene, tree, work } from './session.js';
import { toCompare } from './suspects.js';

export const isZoomed = signal(false);

/** The most important comes first, since they may not all fit. */
export const followedCells = signal<readonly number[]>([]);

export function cellsOfHouse({ kind, index }: HouseId, board: Board): readonly number[] {
  const found = queries()
    .houses(board)
    .find((house) => house.kind === kind && house.index === index);
  return found?.cells ?? [];
}

export function cellsOfContradiction(contradiction: Contradiction, board: Board): readonly number[] {
  if ('cells' in contradiction) return contradiction.cells;
  return 'cell' in contradiction ? [contradiction.cell] : cellsOfHouse(contradiction.house, board);
}

const hintedCells = computed(() => {
  if (!hint.result) return [];
  const { current, earlier } = arrows.value;
  if (earlier)
    return claimsOf(current)
      .flatMap(({ cells }) => cells)
      .reverse();
  const { step, cells, houses } = hint.result;
  const changed = [...(step?.placements ?? []), ...(step?.eliminations ?? [])].map(({ cell }) => cell);
  return [...changed, ...cells, ...houses.flatMap((house) => cellsOfHouse(house, givens.value))];
});

const placeInTree = computed(() => tree.value && `${tree.value.current} ${work.value.sweep}`);

function sweptCells(): readonly number[] {
  const { contradiction, newest = [], assumptions = [] } = scene.value;
  if (contradiction) return cellsOfContradiction(contradiction, givens.value);
  return [...newest, ...assumptions.slice(-1)].map(({ cell }) => cell);
}

function follow(cells: readonly number[]): void {
  if (cells.length > 0) followedCells.value = cells;
}

selected.subscribe((cell) => follow(cell === undefined ? [] : [cell]));
toCompare.subscribe((cell) => follow(cell === undefined || chosenPen.peek() === 'given' ? [] : [cell]));
hintedCells.subscribe(follow);
placeInTree.subscribe(() => follow(sweptCells()));
