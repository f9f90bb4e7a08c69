import { type Board, isVariant } from './board.js';

/** No classic 9×9 with fewer is unique, as McGuire, Tugemann and Civario proved in 2012. */
const FEWEST_GIVENS_OF_NINE = 17;

/** No puzzle of this shape with fewer givens has one solution. Two values that no given uses could swap places. */
export function fewestGivens(shape: Board): number {
  if (isVariant(shape)) return 0;
  return shape.size === 9 ? FEWEST_GIVENS_OF_NINE : shape.size - 1;
}
