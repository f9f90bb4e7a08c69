// Sudoku by conflict-driven clause learning, with the rules kept as groups and not spelled out as clauses.
// Read variable.ts, group.ts and clause.ts for the nouns, then search.ts and what it calls.
export { advance, isOver, start } from './search';
