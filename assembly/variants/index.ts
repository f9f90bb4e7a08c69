// Variant Sudoku by lazy clause generation (Ohrimenko, Stuckey and Codish, 2009), on bit masks.
// Read layout.ts and model.ts for the data structures, then search.ts and what it calls.
export { link } from './link';
export { advance, isOver, start } from './search';
