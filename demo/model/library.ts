// The package's calls that run on the main thread. `dancing-grid/assist` holds every variant's rules, so it is
// downloaded only when a tree or a variant needs it.
import type { Board } from 'dancing-grid';
import { candidates, clashes, houses, type Position } from 'dancing-grid/position';

type Assist = typeof import('./assist-calls.js');

let loaded: Assist | undefined;

/** Must finish before work that has a tree or rules is put on the page. */
export async function loadAssist(): Promise<Assist> {
  loaded ??= await import('./assist-calls.js');
  return loaded;
}

export function assist(): Assist {
  if (!loaded) throw new Error('dancing-grid/assist was used before it was loaded.');
  return loaded;
}

type Queries = {
  [Name in 'candidates' | 'clashes' | 'houses']: (puzzle: Board | Position) => ReturnType<Assist[Name]>;
};

/** Those of `dancing-grid/position` take only classic puzzles. */
export function queries(): Queries {
  return loaded ?? { candidates, clashes, houses };
}

export function isVariant({ regions, rules }: Board): boolean {
  return regions !== undefined || !!rules?.length;
}
