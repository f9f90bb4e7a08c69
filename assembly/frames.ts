// What the two kernels for general exact cover have in common, so that one driver can read them both.
//
// Both branch in the same way. An open item still needs k options and has n left, in some order. One of
// those n is the first that a solution uses, and it must be among the first n - k + 1. So branch j takes
// option j and bans those before it. The number n - k + 1 is the item's degree; at 0 it is a dead end.
//
// When no item is open, the options taken are a solution. If others can still be added, the search goes on
// with the spare item (see `GeneralMatrix` in src/engine), and each node below is a solution too.

// Both export `advance`, which with a budget of 1 visits at most one node, `nextBranch` and `rewind`.

// Registers.
/** The deepest frame, or 0. */
export const TOP: i32 = 8;
/** 1 if the search is at a node that it has not visited yet. If this and TOP are both 0, the search is over. */
export const DESCENDING: i32 = 12;
/** The first register that is a kernel's own. */
export const OWN_REGISTERS: i32 = 16;

// A frame is a node whose branches are being tried.
export const PARENT: i32 = 0;
export const DEGREE: i32 = 4;
/** Branches not yet begun. */
export const REMAINING: i32 = 8;
/** The option being tried, as a record with a LABEL field. 0 before the first. */
export const CHOICE: i32 = 12;
/** The first field that is a kernel's own. */
export const OWN_FIELDS: i32 = 16;
