// The package's hint cannot tell a person's digits from those of the sweeps, so the page looks for mistakes itself.
import { cellName, symbolOf } from 'dancing-grid/position';
import { withEntry } from './edits.js';
import { sceneOf, strikesIn } from './scene.js';
import { listed } from './symbols.js';
import { ascending, type Strike, type Work } from './work.js';

type Solution = readonly number[];

function wrongEntries({ entries }: Work, solution: Solution): number[] {
  return [...entries.keys()].filter((cell) => entries[cell] && entries[cell] !== solution[cell]);
}

function wrongStrikes(work: Work, solution: Solution): Strike[] {
  return strikesIn(sceneOf(work), work.strikes).filter(
    ({ cell, value }) => value === solution[cell] && !work.entries[cell],
  );
}

/** Names what the person did wrong, and not what followed from it. */
export function mistakeOf(work: Work, solution: Solution): { text: string; cells: number[] } | undefined {
  const names = (cells: number[]): string => listed(cells.map((cell) => cellName(cell, work.givens.size)));
  const wrong = wrongEntries(work, solution);
  const own = wrong.filter((cell) => !work.kept.includes(cell));
  if (own.length === 1) {
    return {
      text: `Your ${symbolOf(work.entries[own[0]], work.givens)} in ${names(own)} is wrong.`,
      cells: own,
    };
  }
  if (own.length > 1) return { text: `Your digits in ${names(own)} are wrong.`, cells: own };
  const struck = ascending(wrongStrikes(work, solution).map(({ cell }) => cell));
  if (struck.length > 0)
    return { text: `The digit that belongs in ${names(struck)} is struck out.`, cells: struck };
  if (wrong.length === 0) return undefined;
  return {
    text: `Sweeps that rested on an earlier mistake left a wrong digit in ${names(wrong)}.`,
    cells: wrong,
  };
}

/** Erases the wrong digits, those kept from sweeps too, and brings back the true candidates. */
export function withoutMistakes(work: Work, solution: Solution): Work {
  const restored = wrongStrikes(work, solution);
  const start: Work = { ...work, strikes: work.strikes.filter((strike) => !restored.includes(strike)) };
  return wrongEntries(work, solution).reduce((next, cell) => withEntry(next, { cell, value: 0 }), start);
}
