// For an app's own grid. This entry loads no WebAssembly and never searches.
export { applyStep } from '../assist/apply-step.js';
export { candidates, clashes, houses, peers } from '../assist/position/queries.js';
export { SavedFormat } from '../assist/position/saved-format.js';
export { type Candidate, cellName, type Position } from '../board/board.js';
export type { Clash } from '../board/clashes.js';
export type { House } from '../board/houses.js';
export { symbolOf } from '../board/symbols.js';
export { counted } from '../core/english.js';
