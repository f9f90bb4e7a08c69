// The matrix in memory. A pointer is a byte address, and a field is an offset from one.
//
//   ROOT ⇄  A  ⇄  B  ⇄  C      D        items: the open primary ones form a ring; D is secondary
//           ⇅     ⇅     ⇅      ⇅
//           a ──────────→ c ───→ d       option "A C D": a ring of nodes, one for each of its items
//           ⇅     ⇅
//           a ──→ b                      option "A B"
//
// Each item heads a ring of the nodes that mention it, in the order in which the options were given.
//
//   memory:  registers │ ROOT │ items │ nodes │ the search's stacks

// Fields of nodes and items alike. The ITEM of an item is itself.
export const UP: i32 = 0;
export const DOWN: i32 = 4;
export const ITEM: i32 = 8;

// A node also points to the next in its option. Options never change, so they need no links back.
export const RIGHT: i32 = 12;
/** What to report when the node's option is part of a solution. */
export const LABEL: i32 = 16;
export const NODE_BYTES: i32 = 20;

// An item also has its number of options, and its neighbours in the ring of open items.
export const LENGTH: i32 = 12;
export const PREVIOUS: i32 = 16;
export const NEXT: i32 = 20;
export const ITEM_BYTES: i32 = 32;

/** The initial LENGTH of a secondary item, so that it never looks short of options. */
export const LARGE: i32 = 1 << 30;

// The matrix's one register. The rest of the space below ROOT is for those of a search.
export const END_OF_NODES: i32 = 4;
export const ROOT: i32 = 128;

export function itemAt(index: i32): i32 {
  return ROOT + (index + 1) * ITEM_BYTES;
}

export function nodeAt(items: i32, index: i32): i32 {
  return itemAt(items) + index * NODE_BYTES;
}
