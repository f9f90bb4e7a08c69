// All that a search remembers between calls is here, so that the driver can copy it aside and back.
import { Table } from '../table';
import { DOMAINS, TABLE_BYTES } from './layout';

/** One narrowing of one domain. */
@unmanaged
export class Change {
  before!: i32;
  after!: i32;
  reason!: i32;
  /** The change to the same variable before this one. */
  previous: Change = changetype<Change>(0);
  variable!: u16;
  level!: u16;
}

@unmanaged
export class State {
  // `link` sets these, and they last as long as the model.
  /** For each variable, `queueBytes` of bits: the constraints that it is in. */
  constraintBits!: i32;
  /** A bit for each constraint that has yet to see a change. */
  queue!: i32;
  queueBytes!: i32;
  trailStart!: i32;
  clausesStart!: i32;
  memoryEnd!: i32;
  /** Room for the stack of learn/explain.ts. */
  causes!: i32;
  /** `MAX_VALUES` for each variable. */
  valueActivities!: Table<f32>;

  /** What is left of the budget. */
  steps!: i32;
  /** The number of decisions in force, or -1 once the search is over. */
  level!: i32;
  /** No jump goes below this level: the levels up to it are the record of which solutions have been seen. */
  floor!: i32;
  trailEnd!: i32;
  /** The changes before this address have been propagated. */
  trailPropagated!: i32;
  clausesEnd!: i32;
  watchesStart!: i32;

  conflicts!: i32;
  restarts!: i32;
  conflictsToRestart!: i32;
  reductions!: i32;
  conflictsToReduction!: i32;
  /** What a variable's activity gains when it takes part in a conflict. */
  activityIncrement!: f32;
  /** The search leaves a solution only at its next step, so that the driver can read it. */
  isAtSolution!: bool;
  /** Whether it lists only solutions that use a candidate which no earlier one used. */
  wantsNewCandidates!: bool;
  hasSolution!: bool;
  /** The driver has asked it never to change to backtracking. */
  keepsLearning!: bool;
  mayBacktrack!: bool;
  /** Whether it has stopped learning, and whether it is then recording no reasons: see search.ts. */
  isBacktracking!: bool;
  isSweeping!: bool;
}

export const state = changetype<State>(0);

// Tables with a word for each variable.
export const domains = changetype<Table<i32>>(DOMAINS);
/** Its domain when its changes were last propagated. */
export const propagated = changetype<Table<i32>>(DOMAINS + TABLE_BYTES);
/** Its domain before the first decision. What is missing there needs no explanation. */
export const rootDomains = changetype<Table<i32>>(DOMAINS + 2 * TABLE_BYTES);
export const latestChanges = changetype<Table<Change>>(DOMAINS + 3 * TABLE_BYTES);
/** Where its list of peers starts. The next variable's starts where it ends. */
export const peerLists = changetype<Table<i32>>(DOMAINS + 4 * TABLE_BYTES);
/** Where, in that list, the peers start that share no row, column or region with it. */
export const unsweptPeerLists = changetype<Table<i32>>(DOMAINS + 21 * TABLE_BYTES);
export const watchLists = changetype<Table<i32>>(DOMAINS + 5 * TABLE_BYTES);
export const watchCounts = changetype<Table<i32>>(DOMAINS + 6 * TABLE_BYTES);
export const watchCapacities = changetype<Table<i32>>(DOMAINS + 7 * TABLE_BYTES);
/** How often it took part in conflicts, with recent ones counting most. */
export const activities = changetype<Table<f32>>(DOMAINS + 8 * TABLE_BYTES);
/** The greatest activity of any of its values. */
export const activityBounds = changetype<Table<f32>>(DOMAINS + 9 * TABLE_BYTES);
/** The values that it has had in solutions. */
export const usedValues = changetype<Table<i32>>(DOMAINS + 10 * TABLE_BYTES);

// For the analysis of a conflict. The first three are all 0 outside it.
/** The removed values that the conflict depends on. */
export const blamed = changetype<Table<i32>>(DOMAINS + 11 * TABLE_BYTES);
/** The removed values that are known to follow from those, and known not to. */
export const implied = changetype<Table<i32>>(DOMAINS + 12 * TABLE_BYTES);
export const notImplied = changetype<Table<i32>>(DOMAINS + 13 * TABLE_BYTES);
export const blamedVariables = changetype<Table<i32>>(DOMAINS + 14 * TABLE_BYTES);

// A filter's input and output, with a word for each of its constraint's variables.
export const masks = changetype<Table<i32>>(DOMAINS + 15 * TABLE_BYTES);
export const supports = changetype<Table<i32>>(DOMAINS + 16 * TABLE_BYTES);
/** Four tables' worth, for any function to use until it returns. */
export const scratch = changetype<Table<i32>>(DOMAINS + 17 * TABLE_BYTES);
