// A chain, taken one link at a time.
import type { CandidateGroup, Link } from 'dancing-grid/assist';
import { cellName, symbolOf } from 'dancing-grid/position';
import { type Alphabet, listed } from './symbols.js';

/** A candidate that a chain supposes to be true or false. */
export interface Claim extends CandidateGroup {
  isTrue: boolean;
}

/** The links that together lead to one claim. Only a forcing chain needs more than one. */
export type Inference = readonly Link[];

const premiseOf = ({ from, strong }: Link): Claim => ({ ...from, isTrue: !strong });
const conclusionOf = ({ to, strong }: Link): Claim => ({ ...to, isTrue: strong });
const keyOf = ({ cells, value, isTrue }: Claim): string => `${cells} ${value} ${isTrue}`;

export function inferencesOf(links: readonly Link[]): Inference[] {
  const inferences: Link[][] = [];
  for (const link of links) {
    const last = inferences.at(-1);
    if (last && keyOf(conclusionOf(last[0])) === keyOf(conclusionOf(link))) last.push(link);
    else inferences.push([link]);
  }
  return inferences;
}

/** The claims of links, in order, so that a later one can replace an earlier one. */
export function claimsOf(links: readonly Link[]): Claim[] {
  return links.flatMap((link) => [premiseOf(link), conclusionOf(link)]);
}

/** The earlier links that an inference rests on, in order. Those of other cases and side branches are left out. */
export function linksBehind(inferences: readonly Inference[], index: number): Link[] {
  const wanted = new Set(inferences[index].map((link) => keyOf(premiseOf(link))));
  const links: Link[] = [];
  for (const inference of inferences.slice(0, index).reverse()) {
    if (!wanted.delete(keyOf(conclusionOf(inference[0])))) continue;
    links.unshift(...inference);
    for (const link of inference) wanted.add(keyOf(premiseOf(link)));
  }
  return links;
}

function claimText({ cells, value, isTrue }: Claim, board: Alphabet): string {
  const names = cells.map((cell) => cellName(cell, board.size));
  const symbol = symbolOf(value, board);
  if (names.length === 1) return `${names[0]} is ${isTrue ? '' : 'not '}${symbol}`;
  return `${isTrue ? 'one' : 'none'} of ${listed(names)} is ${symbol}`;
}

/** `If r1c2 is 5, then r1c7 is not 5.` */
export function inferenceText(inference: Inference, board: Alphabet): string {
  const premises = listed(inference.map((link) => claimText(premiseOf(link), board)));
  return `If ${premises}, then ${claimText(conclusionOf(inference[0]), board)}.`;
}
