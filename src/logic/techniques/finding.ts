import type { Candidate } from '../../board/board.js';
import type { LogicGrid } from '../grid/logic-grid.js';
import type { Link } from '../link.js';
import type { Roles } from '../step.js';
import type { TechniqueName } from './names.js';

/** The part of a step that only a reader needs. Houses are indexes into the geometry's list. */
export interface Reasoning {
  roles: Roles;
  candidates: Candidate[];
  /** By default, the cells of `candidates`. */
  cells?: number[];
  houses?: number[];
  links?: Link[];
  /** The rules that a technique of variants argues from. */
  rules?: number[];
}

/** A set of candidates of which exactly one is true: those of a cell, or the places for a value in a house. */
export type Premise = { cell: number } | { house: number; value: number };

/** A deduction. Its reasoning is made only on request, since rating makes thousands and needs none. */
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
  reasoning(): Reasoning;
}

/** A search yields all that it finds, and `undefined` wherever it may be paused. */
export type Findings<Name extends string = string> = Iterable<Finding<Name> | undefined>;

export interface SearchLimits {
  /** Findings rated higher will be ignored, so a search need not look for them. It is lowered as easier ones are found. */
  ceiling: number;
  /** The one solution, where it is known. A search can then skip the suppositions that cannot fail. */
  solution?: readonly number[];
}

/** One search, for one technique or for a few that differ only in shape. */
export interface Finder<Name extends string = string> {
  techniques: readonly Name[];
  /** The lowest rating of any finding. For a technique that is not on the scale, it only sets the order. */
  rating: number;
  /** `explaining`: it is not on the Sudoku Explainer scale. `rating`: its steps are too long to read. */
  only?: 'explaining' | 'rating';
  /** Its deductions hold only for a classic puzzle with one solution. */
  assumesUnique?: boolean;
  find(grid: LogicGrid, limits: SearchLimits): Findings<NoInfer<Name>>;
}

/** Infers the names of a finder's techniques, so that it can report no other. */
export function finder<Name extends TechniqueName>(definition: Finder<Name>): Finder<Name> {
  return definition;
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
