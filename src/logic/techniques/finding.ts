import type { Candidate } from '../../board/board.js';
import type { LogicGrid } from '../grid/logic-grid.js';
import type { Link } from '../link.js';
import type { Words } from '../step-text.js';
import type { TechniqueName } from './names.js';

/** The part of a step that only a reader needs. Houses are indexes into the geometry's list. */
export interface Reasoning {
  /** The reasoning, in whole sentences. The conclusion is added to it. */
  reason: string;
  candidates: Candidate[];
  /** By default, the cells of `candidates`. */
  cells?: number[];
  houses?: number[];
  links?: Link[];
}

/** A set of candidates of which exactly one is true: those of a cell, or the places for a value in a house. */
export type Premise = { cell: number } | { house: number; value: number };

/** A deduction. Its text is made only on request, since rating makes thousands and needs the text of none. */
export interface Finding<Name extends string = string> {
  technique: Name;
  rating: number;
  placements?: Candidate[];
  eliminations?: Candidate[];
  /** How much there is to read. Among equal ratings, the shortest is shown. */
  length?: number;
  /** What the deduction depends on. Given only by techniques that are used inside forcing chains. */
  premises?(): Premise[];
  /** Valid only until the grid changes. */
  reasoning(words: Words): Reasoning;
}

/** A search yields all that it finds, and `undefined` wherever it may be paused. */
export type Findings<Name extends string = string> = Iterable<Finding<Name> | undefined>;

export interface SearchLimits {
  /** Findings rated higher will be ignored, so a search need not look for them. It is lowered as easier ones are found. */
  ceiling: number;
  /** The one solution, where it is known. A search can then skip the suppositions that cannot fail. */
  solution?: readonly number[];
}

export interface TechniqueText {
  title: string;
  /** The technique in one sentence, for a player who is told to look for it. */
  idea: string;
}

/** One search, for one technique or for a few that differ only in shape. */
export interface Finder<Name extends string = string> {
  techniques: Record<Name, TechniqueText>;
  /** The lowest rating of any finding. For a technique that is not on the scale, it only sets the order. */
  rating: number;
  /** `explaining`: it is not on the Sudoku Explainer scale. `rating`: its steps are too long to read. */
  only?: 'explaining' | 'rating';
  find(grid: LogicGrid, limits: SearchLimits): Findings<NoInfer<Name>>;
}

/** Infers the names of a finder's techniques, so that it can report no other. */
export function finder<Name extends TechniqueName>(definition: Finder<Name>): Finder<Name> {
  return definition;
}

/** The `techniques` of a finder that has only one. By default `naked-pair` is titled `Naked pair`. */
export function named<Name extends string>(
  name: Name,
  idea: string,
  title = name[0].toUpperCase() + name.slice(1).replaceAll('-', ' '),
): Record<Name, TechniqueText> {
  return { [name]: { title, idea } } as Record<Name, TechniqueText>;
}

/** Adds tenths without floating-point error. */
export function raised(rating: number, tenths: number): number {
  return Math.round(rating * 10 + tenths) / 10;
}

/** The scale adds a tenth for each of 4, 6, 8, 12, 16, 24, 32… that a chain's nodes, less two, exceed. */
export function chainRating(base: number, nodes: number): number {
  let tenths = 0;
  while (nodes > mostNodes(tenths)) tenths++;
  return raised(base, tenths);
}

/** The most nodes that a chain can have and be rated no higher than `ceiling`. */
export function nodeLimit(base: number, ceiling: number): number {
  if (ceiling === Infinity) return Infinity;
  return ceiling < base ? 0 : mostNodes(Math.floor((ceiling - base) * 10 + 1e-6));
}

function mostNodes(tenths: number): number {
  return (tenths % 2 === 0 ? 4 : 6) * 2 ** Math.floor(tenths / 2) + 2;
}
