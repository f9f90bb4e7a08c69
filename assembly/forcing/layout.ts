// What this kernel adds to the layout of ../links.
//
//   memory:  registers │ ROOT │ items │ nodes │ colours │ hidden │ claims │ forced │ frames
import { OWN_FIELDS, OWN_REGISTERS } from '../frames';

// Here the LENGTH of an open item is its degree. Other items have LARGE added to it.
/** How many more options the item needs. Each use counts it down, past 0 too. */
export const NEED: i32 = 24;
/** The NEED at which the item can take no more. For a secondary item that is -1: its first use. */
export const FULL: i32 = 28;

export const FIRST_NODE: i32 = OWN_REGISTERS;
/** The address of an array with the colour of each node. */
export const COLORS: i32 = OWN_REGISTERS + 4;
/** The spare item, or 0. */
export const SPARE: i32 = OWN_REGISTERS + 8;
/** The end of a stack with a node of each hidden option. */
export const HIDDEN: i32 = OWN_REGISTERS + 12;
/** The end of a stack with the nodes of the options taken. */
export const CLAIMS: i32 = OWN_REGISTERS + 16;
/** The two ends of a queue of items whose degree has fallen to 1 or less. */
export const FORCED_HEAD: i32 = OWN_REGISTERS + 20;
export const FORCED_TAIL: i32 = OWN_REGISTERS + 24;
/** The frame below all others. It only remembers the state before the search. */
export const ROOT_FRAME: i32 = OWN_REGISTERS + 28;
/** The work done in this call of `advance`. */
export const WORK: i32 = OWN_REGISTERS + 32;
/** 1 if some item can take several options. */
export const COUNTING: i32 = OWN_REGISTERS + 36;

/** The node to try next. */
export const CURSOR: i32 = OWN_FIELDS;
/** 1 if the item was covered once for all of the frame's branches. */
export const COVERED: i32 = OWN_FIELDS + 4;
// Where the stacks and the queue stand before each branch.
export const SAVED_HIDDEN: i32 = OWN_FIELDS + 8;
export const SAVED_CLAIMS: i32 = OWN_FIELDS + 12;
export const SAVED_HEAD: i32 = OWN_FIELDS + 16;
export const SAVED_TAIL: i32 = OWN_FIELDS + 20;
export const FRAME_BYTES: i32 = OWN_FIELDS + 24;

/** The room that the stacks, the queue and the frames can take. */
export function stackBytes(items: i32, options: i32, entries: i32): i32 {
  return 4 * (options + 2 * entries + 2 * items + 1) + FRAME_BYTES * (options + 2);
}
