/** What a hint says besides the step. */
export const hints = {
  where: 'Look at {places}.',
  titled: '{title}: {text}',
  solved: 'The puzzle is solved.',
  multiple: 'The puzzle has more than one solution, so logic cannot finish it. A given may be missing.',
  none: 'The puzzle has no solution. A given may be wrong.',
  'gave-up': 'Time ran out.',
  'wrong-entry': 'The {value} in {cell} is wrong. Erase it before going on.',
  'wrong-entries': 'The entries in {cells} are wrong. Erase them before going on.',
  'wrong-marks':
    'The pencil marks in {cells} leave out the value that belongs there. Work them out again before going on.',
};
