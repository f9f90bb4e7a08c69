// Sudoku by conflict-driven clause learning, with the rules kept as groups and not written as clauses.
// Read variable.ts, group.ts and clause.ts for the data structures, then search.ts and what it calls.
export { advance, isOver as done, start } from './search';
