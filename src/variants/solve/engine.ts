import type { Board, Candidate } from '../../board/board.js';
import { allValues, bitOf } from '../../board/value-masks.js';
import { LearningSearch } from '../../engine/sudoku/clause-learning.js';
import type { Model } from '../../engine/variants/model-writer.js';
import { SearchWithRefuter } from '../../engine/variants/with-refuter.js';
import type { Engine } from '../../solve/engines/registry.js';
import { type Shape, variantGeometryOf } from '../houses.js';
import { buildModel } from './model.js';

/** The model of the latest board. Related questions come one after another, so one is enough. */
let latest: { shape: Shape; model: Model } | undefined;

/**
 * Searches any checked board. Set-up is skipped when `rules`, `regions` and `box` are the same objects as in the
 * search before, so they must not be changed in place.
 */
export const variantEngine: Engine = (board, forbidden) =>
  // `learning` is several times as fast on a large grid, and a jigsaw with no other rule suits it as it is.
  board.size > 9 && board.regions && !board.rules?.length
    ? new LearningSearch(board, forbidden, undefined, variantGeometryOf(board))
    : new SearchWithRefuter(modelOf(board), candidatesOf(board, forbidden));

export function modelOf({ size, box, regions, rules }: Shape): Model {
  if (
    latest &&
    latest.shape.rules === rules &&
    latest.shape.regions === regions &&
    latest.shape.box === box
  ) {
    return latest.model;
  }
  const shape = { size, box, regions, rules };
  latest = { shape, model: buildModel(shape) };
  return latest.model;
}

export function candidatesOf({ size, cells }: Board, forbidden: readonly Candidate[] = []): number[] {
  const masks = cells.map((value) => (value ? bitOf(value) : allValues(size)));
  for (const { cell, value } of forbidden) masks[cell] &= ~bitOf(value);
  return masks;
}
