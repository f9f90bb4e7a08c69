import { LearningSearch } from '../../engine/sudoku/clause-learning.js';
import type { Engine } from './registry.js';

/**
 * What `auto` uses wherever the 9×9 SIMD kernel does not apply. Learning costs nothing until the first
 * conflict, so an easy puzzle gains nothing from trying a simpler engine first.
 */
export const learningEngine: Engine = (board, forbidden) => new LearningSearch(board, forbidden);
