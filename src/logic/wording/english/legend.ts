/** The legend of a picture, which also names the four passes of a sweep. */
export const legend = {
  /** The accessible name of a picture that has no title. */
  untitled: '{size}×{size} Sudoku',
  given: 'Given',
  entry: 'Entry',
  'earlier-entry': 'Earlier entry',
  'naked-single': 'Naked single',
  'hidden-single-box': 'Only place in box',
  'hidden-single-row': 'Only place in row',
  'hidden-single-column': 'Only place in column',
  assumption: 'Assumed',
  placement: 'Placed',
  pattern: 'In the pattern',
  elimination: 'Removed',
  'strong-link': 'If not this, then that',
  'weak-link': 'If this, then not that',
  house: 'House to look at',
  cell: 'Cell to look at',
  contradiction: 'Contradiction',
};

export type LegendKey = keyof typeof legend;
