// All that a search remembers between calls is here, so that the driver can copy it aside and back.

import { Table } from '../table';
import { Watch } from './clause';
import { Group } from './group';
import { CELLS, FORBIDDEN, HOUSES, HOUSES_PER_CELL, MAX_CELLS, MAX_SIZE, TABLES } from './layout';
import { GROUPS_PER_VARIABLE, Variable } from './variable';

@unmanaged
export class State {
  /** The literals run from `FIRST_LITERAL` up to this, which is not one of them. */
  literalsEnd!: i32;
  blankCount!: i32;
  /** What is left of the budget. */
  steps!: i32;

  /** The number of decisions in force, or -1 once the search is over. */
  level!: i32;
  /** No jump goes below this level: the levels up to it are the record of which solutions have been seen. */
  floor!: i32;
  trailLength!: i32;
  /** How much of the trail has been propagated through the learned clauses. */
  trailPropagated!: i32;
  forcedCount!: i32;
  forcedPicked!: i32;
  /** The entries of `blanks` from this index on are all settled. */
  openCount!: i32;

  clausesStart!: i32;
  clausesEnd!: i32;
  watchesStart!: i32;
  watchesEnd!: i32;

  restarts!: i32;
  conflictsToRestart!: i32;
  reductions!: i32;
  conflictsToReduction!: i32;
  /** What a variable's activity gains when it takes part in a conflict. */
  activityIncrement!: f32;
  /** Rounds of `refineLikelihoods` to run before the next decision. */
  roundsDue!: i32;
  /** The search leaves a solution only at its next step, since leaving may write to `cells`. */
  isAtSolution!: bool;
}

export const state = changetype<State>(0);
export const forbidden = changetype<Table<i32>>(FORBIDDEN);
export const houses = changetype<Table<u8>>(HOUSES);
export const cells = changetype<Table<u8>>(CELLS);

export const MAX_HOUSES = HOUSES_PER_CELL * MAX_SIZE;
export const MAX_LEVELS = 2 * MAX_CELLS;
const MAX_GROUPS = GROUPS_PER_VARIABLE * MAX_CELLS;
const MAX_LITERALS = 2 * MAX_CELLS * MAX_SIZE + 2;

// Tables of words come first, then those of half-words and bytes, so that all are aligned.
const SCRATCH = TABLES;
const GIVEN_VALUES = SCRATCH + 4 * MAX_GROUPS;
const FORCED = GIVEN_VALUES + 4 * MAX_HOUSES;
const BLANKS = FORCED + 4 * (MAX_GROUPS + 1);
const LEVEL_STARTS = BLANKS + 4 * MAX_CELLS;
const OPEN_COUNTS = LEVEL_STARTS + 4 * MAX_LEVELS;
const WATCHES = OPEN_COUNTS + 4 * MAX_LEVELS;
const TRAIL = WATCHES + 4 * MAX_LITERALS;
const MARKED = TRAIL + MAX_LITERALS;
const HOLDS = MARKED + MAX_LITERALS;
const LEVEL_MARKS = HOLDS + MAX_LITERALS;

/** A word for each group, for any function to use until it returns. */
export const scratch = changetype<Table<i32>>(SCRATCH);
/** For each house, the mask of its givens. */
export const givenValues = changetype<Table<i32>>(GIVEN_VALUES);
/** A queue of the groups that have come down to one live member. */
export const forced = changetype<Table<Group>>(FORCED);
/** The groups of the cells that have no given. */
export const blanks = changetype<Table<Group>>(BLANKS);
/** `trailLength` and `openCount`, as they were when each decision was made. */
export const levelStarts = changetype<Table<i32>>(LEVEL_STARTS);
export const openCounts = changetype<Table<i32>>(OPEN_COUNTS);
/** For each literal, the first in its list of watches. */
export const watches = changetype<Table<Watch | null>>(WATCHES);
/** The literals that hold, oldest first. */
export const trail = changetype<Table<u16>>(TRAIL);
/** For each literal, whether it is on the trail. */
export const holds = changetype<Table<bool>>(HOLDS);
/** The literals and the levels that the analysis of a conflict has met. */
export const marked = changetype<Table<u16>>(MARKED);
export const levelMarks = changetype<Table<bool>>(LEVEL_MARKS);

/** The groups lie between the variables and the learned clauses. */
export function firstGroup(): Group {
  return changetype<Group>(Variable.of(state.literalsEnd));
}

export function isGroup(group: Group): bool {
  return changetype<i32>(group) < state.clausesStart;
}
