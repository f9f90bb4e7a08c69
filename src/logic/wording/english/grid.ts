/** Lists, and the names of the parts of a grid. */
export const grid = {
  /** Between the items of a list, between clauses, and between sentences. */
  comma: ', ',
  semicolon: '; ',
  space: ' ',
  and: '{items} and {last}',
  or: '{items} or {last}',
  nor: '{items} nor {last}',
  cell: 'r{row}c{column}',
  row: 'row {number}',
  column: 'column {number}',
  box: 'box {number}',
  rows: 'rows {numbers}',
  columns: 'columns {numbers}',
  boxes: 'boxes {numbers}',
  region: 'region {number}',
  regions: 'regions {numbers}',
  'falling-diagonal': 'the falling diagonal',
  'rising-diagonal': 'the rising diagonal',
  window: 'window {number}',
  'disjoint-group': 'disjoint group {number}',
  'extra-region': 'the extra region at {cell}',
  is: '{cell} is {value}',
  'is-not': '{cell} is not {value}',
  'is-in': '{value} is in {cells}',
  'is-not-in': '{value} is not in {cells}',
};

/** Why a sweep cannot go on. */
export const contradictions = {
  clash: 'The {value} is repeated in {house}, at {cells}.',
  'no-candidate': 'No digit fits {cell}.',
  'no-place': 'There is no place for {value} in {house}.',
  'breaks-rule': 'The {value} in {cell} breaks {rule}.',
  'no-way': 'No digit in {cell} can satisfy {rule}.',
};
