/** The reasoning of each step. */
export const steps = {
  place: 'So {claims}.',
  remove: 'So remove {removals}.',
  removal: '{values} from {cells}',

  'full-house': '{cell} is the last empty cell of {house}, which still lacks {value}.',
  'only-in': 'In {house}, {value} can go only in {cells}.',
  'hidden-single':
    'In {house}, {value} can go only in {cell}: every other empty cell there shares a row, column or box with the {value} in {blockers}.',
  'naked-single': 'Every value but {value} is ruled out of {cell}.',
  intersection: 'Wherever it goes it is in {cover}, so the rest of {cover} cannot hold it.',
  leaves: 'That leaves {value} one place in {house}.',
  'naked-subset': '{cells} can hold only {values}. Between them they use those values up for {houses}.',
  'hidden-subset':
    'In {house}, the values {values} can go only in {cells}, so those cells have no room for anything else.',

  fish: 'In {base}, the value {value} can go only in {cover}. Each needs one, so {base} use up {value} for {cover}.',
  'finned-fish':
    'In {base}, the value {value} can go only in {cover}, or in the fin, {fins}. Either the fin holds {value}, or {base} use up {value} for {cover}. A cell of {cover} that sees the whole fin loses {value} both ways.',
  'strong-links':
    'Look at where {value} can go: {links}. It cannot be in {joints}, which see each other. It must then be at one end, {start} or {end}, and a cell that sees both ends cannot hold it.',
  'strong-link': 'in {house}, only in {from} or {to}',
  joint: 'both {one} and {other}',
  'next-joint': '{joints}, nor in {joint}',
  'cell-is': '{cell} is {values}.',
  pincer: 'If it is {values}, {claim}.',
  wing: 'In every case {value} is in {holders}, so a cell that sees them all cannot hold it.',
  'w-wing':
    '{pincers} are each {linked} or {value}. In {house}, {linked} can go only in {bridge}, and each of those sees one of them. They cannot both be {linked}, so one of them is {value}, and a cell that sees both is not.',
  'set-of-one': '{cells} is {values}',
  set: '{cells} hold all but one of {values}',
  'singly-linked-sets':
    '{first}. {second}. Only one of these two groups can hold {restricted}, as its places see each other. The other then holds all its remaining values, which puts {values} in one group or the other.',
  'doubly-linked-sets':
    '{first}. {second}. Neither {restricted} can be in both groups, as their places see each other. Each group must then take one of them, and all its remaining values too.',

  'no-given-corner': 'No corner of this rectangle is a given.',
  swap: 'If {cells} held only {values}, those two could be swapped, and the puzzle would have a second solution.',
  bug: 'Without {extras}, every empty cell would have two candidates, and every candidate two places in each house. Such a grid never has just one solution.',
  'values-in': '{values} in {cell}',
  'avoid-1': 'To avoid that, {cells} must be {extras}.',
  'avoid-2': 'To avoid that, {cells} must be {extras}, and a cell that sees them all cannot be.',
  'avoid-3':
    'To avoid that, {cells} must be {extras}. That cell and {partners} then use up {values} in {house}.',
  'avoid-4':
    'To avoid that, {cells} must take a value from outside the pattern. The other must be {value}, which has no other place in {house}.',
  'hidden-rectangle':
    'In {lines}, the value {kept} has no place outside these cells, so {value} in {cells} would force just that.',

  'first-link': 'If {denial}, {outcome}.',
  'next-link': 'Then {denial}, so {outcome}.',
  'other-candidate': 'it is {value}, its only other candidate',
  because: '{claim} ({grounds})',
  'last-place': 'nowhere else in {house}',
  'last-candidate': 'its last candidate',
  as: 'as {claim}',
  'by-pointing': 'pointing in {places}',
  'by-claiming': 'claiming in {places}',
  'by-hidden-pair': 'hidden-pair in {places}',
  'by-naked-pair': 'naked-pair in {places}',
  'by-x-wing': 'x-wing in {places}',
  'same-ends': 'The supposition defeats itself.',
  'either-end': 'Either {start} or {end}, and a candidate that conflicts with both is false.',
  loop: 'That leads back to the start, and the loop can be followed in the other direction too. Wherever one claim in it rules out the next, one of the two is therefore true, and a candidate that conflicts with both is false.',
  'loop-sets': 'Each group of cells also holds all its values that the loop does not use.',
  'bare-case': 'One case is that {supposed}.',
  case: 'If {supposed}, then {consequences}.',
  conflict: 'That makes {cell} both {value} and not {value}.',
  'cases-agree': 'Every case agrees.',

  trial: 'No pattern or chain applies here, so this is trial and error. Suppose {supposed}.',
  'trial-singles': 'Filling in singles then leads to a contradiction.',
  'trial-splits':
    'Fill in singles, and where they run out, try each candidate of a cell ({cells}). All {count} cases end in a contradiction.',
  'many-splits': '{count} cells, first {cell}',
  search: 'A search of every case that follows, too many to try by hand, finds no solution.',
};
