// The names that programs give to a JSON field or to a column.

export const PUZZLE_NAME = /^(?:puzzles?|quiz(?:zes)?|givens|questions?|problems?|unsolved)$/i;

export const SOLUTION_NAME = /solution|(?<!un)solved|answer/i;

export const PROGRESS_NAME = /progress|state|current|entries/i;
