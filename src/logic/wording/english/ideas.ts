import type { TechniqueName } from '../../techniques/names.js';

/** Each technique in one sentence, for a player who is told to look for it. */
export const ideas: Record<TechniqueName, string> = {
  'full-house': 'A row, column or box has just one empty cell.',
  'hidden-single': 'A value has just one place left in a row, column or box.',
  'direct-pointing': 'One box keeps a value to one line, which leaves the value one place in another box.',
  'direct-claiming': 'One line keeps a value to one box, which leaves the value one place in another line.',
  'direct-hidden-pair':
    'In one house, two values fill two cells between them, which leaves another value one place.',
  'naked-single': 'A cell has just one candidate left.',
  'direct-hidden-triple':
    'In one house, three values fill three cells between them, which leaves another value one place.',
  pointing: 'A box can hold a value in only one line, so the rest of that line cannot.',
  claiming: 'A line can hold a value in only one box, so the rest of that box cannot.',
  'naked-pair':
    'In one house, two cells have only two candidates between them, so no other cell there can take those.',
  'x-wing':
    'In two rows a value fits only the same two columns, or the other way round, so no other cell of those can take it.',
  'hidden-pair':
    'In one house, two values have only two cells between them, so those cells can take nothing else.',
  'naked-triple':
    'In one house, three cells have only three candidates between them, so no other cell there can take those.',
  swordfish:
    'In three rows a value fits only the same three columns, or the other way round, so no other cell of those can take it.',
  'hidden-triple':
    'In one house, three values have only three cells between them, so those cells can take nothing else.',
  skyscraper:
    'A value has two places in each of two parallel lines. Two of those are level with each other, so one of the other two holds it.',
  'two-string-kite':
    'A value has two places in a row and two in a column. Two of those share a box, so one of the other two holds it.',
  'turbot-fish':
    'A value has two places in a box and two in another house. Two of those see each other, so one of the other two holds it.',
  'finned-x-wing':
    'A value would form an X-Wing but for extra places in one box, so its removals hold within that box.',
  'empty-rectangle':
    'A box keeps a value to one row and one column, and another house has two places for it, one of them on that row or column.',
  'grouped-turbot-fish':
    'A skyscraper or kite in which the cells where a line crosses a box count as one place.',
  'xy-wing':
    'A cell with two candidates sees two others, and whichever value it takes, one of those two is forced to the same third value.',
  'xyz-wing':
    'A cell with three candidates sees two cells with two, and whichever value it takes, one of the three holds the value that they all share.',
  'w-wing':
    'Two cells have the same two candidates. If both took the first, some house would have no place for it, so one takes the second.',
  'unique-rectangle':
    'Four cells in two rows, two columns and two boxes cannot all come down to the same two values, or the puzzle would have two solutions.',
  'unique-loop':
    'A ring of cells, two to a house, cannot all come down to the same two values, or the puzzle would have two solutions.',
  'avoidable-rectangle':
    'Cells that you have filled in would form a rectangle of two values that could be swapped, unless its last corners take something else.',
  'hidden-rectangle':
    'A value has no place outside a rectangle in two of its lines, so one candidate would leave the corners two values that could be swapped.',
  'naked-quad':
    'In one house, four cells have only four candidates between them, so no other cell there can take those.',
  jellyfish:
    'In four rows a value fits only the same four columns, or the other way round, so no other cell of those can take it.',
  'hidden-quad':
    'In one house, four values have only four cells between them, so those cells can take nothing else.',
  'three-strong-links':
    'A value has two places in each of three houses, which link up so that one of the two ends holds it.',
  'finned-swordfish':
    'A value would form a swordfish but for extra places in one box, so its removals hold within that box.',
  'wxyz-wing':
    'In one house, three cells have four candidates between them, and a cell outside has two of those. Either way, one value is among these cells.',
  bug: 'Nearly every empty cell has two candidates. If all had, with each candidate twice in every house, the puzzle could not have just one solution.',
  'finned-jellyfish':
    'A value would form a jellyfish but for extra places in one box, so its removals hold within that box.',
  'vwxyz-wing':
    'In one house, four cells have five candidates between them, and a cell outside has two of those. Either way, one value is among these cells.',
  'uvwxyz-wing':
    'In one house, five cells have six candidates between them, and a cell outside has two of those. Either way, one value is among these cells.',
  'x-cycle':
    'Houses with two places for one value link up into a loop, in which every second place holds it.',
  'xy-cycle':
    'Cells with two candidates link up into a loop, in which each two neighbours hold the value that they share.',
  'x-chain':
    'Houses with two places for one value link up, so that one end of the chain or the other holds it.',
  'xy-chain':
    'Cells with two candidates force one another in turn, so that one end of the chain or the other holds a value.',
  'continuous-loop':
    'A chain of "if not this, then that" returns to its start, so every second candidate in it is true.',
  'alternating-chain':
    'Cells with two candidates and values with two places form a chain of "if not this, then that", so one of its ends is true.',
  'grouped-loop': 'A continuous loop in which the cells where a box and a line cross count as one place.',
  'grouped-chain': 'A chain in which the cells where a box and a line cross count as one place.',
  'als-xz':
    'Two groups of cells each have one candidate more than they have cells. Only one can hold a value x, so a value z is in one or the other.',
  'als-loop': 'A continuous loop through cells that have one candidate more than there are cells.',
  'als-chain':
    'A chain through cells that have one candidate more than there are cells: if one value leaves them, all the others stay.',
  nishio:
    'Suppose one candidate and follow only its value from house to house, until that value has no place left somewhere.',
  'cell-forcing-chains':
    'Every candidate of one cell starts a chain, and all of them come to the same conclusion.',
  'region-forcing-chains':
    'Every place for a value in one house starts a chain, and all of them come to the same conclusion.',
  'dynamic-forcing-chains':
    'Suppose a candidate and fill in the singles that follow, until they contradict each other or agree with every other case.',
  'dynamic-plus':
    'Suppose a candidate and follow it with singles, intersections, pairs and X-Wings, until they contradict each other.',
  contradiction:
    'No pattern or chain applies. Suppose a candidate, and try every case that follows until each one fails.',

  'rule-single': 'A rule has just one empty cell, and only one value completes it.',
  'rising-values': 'Values rise along a line, so each cell must leave room for those before it and after it.',
  combinations: 'Only a few sets of values can fill a cage or a line.',
  'rule-pair': 'A rule joins two cells, so the candidates of one limit the other.',
  'sum-limits': 'The least and the most that the other cells of a sum can add up to limit a cell.',
  'innies-outies':
    'Some houses have a known total. Take away the sums of the clues there, and a few cells make up the difference.',
  'rule-fit': 'Some candidates of a clue are in no way of completing it.',
  'required-value':
    'A cage, a line or a sum cannot do without some value, so a cell that sees all its places there cannot hold it.',
  'confined-value':
    'A house can hold a value only within one cage, line or sum, which must therefore use it.',
  leftovers:
    'Some rows or columns nearly match some regions, so the cells left over on each side hold the same values.',
  'short-contradiction':
    'Suppose a candidate and follow it with singles and the rules, until something cannot be completed.',
};
