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

/** Something that must be true in one way or another: a cell has a value, or a value has a place in a house. */
export type Premise = { cell: number } | { house: number; value: number };

/** A deduction, with its wording put off, since rating makes thousands and reads none. */
export interface Finding<Name extends string = string> {
  technique: Name;
  rating: number;
  placements?: Candidate[];
  eliminations?: Candidate[];
  /** How much there is to read. Among equal ratings, the shortest is shown. */
  length?: number;
  /** What the deduction rests on. Only those that serve as lemmas inside forcing chains say. */
  premises?(): Premise[];
  /** Valid only until the grid changes. */
  reasoning(words: Words): Reasoning;
}

/** A search yields all that it finds, and `undefined` wherever it may be paused. */
export type Findings<Name extends string = string> = Iterable<Finding<Name> | undefined>;

export interface SearchLimits {
  /** Findings rated higher will be ignored, so a search need not look for them. It falls as better ones arrive. */
  ceiling: number;
  /** The one solution, where it is known. It spares a search the assumptions that cannot fail. */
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
  /** The lowest rating of any finding. Off the scale, it only says where the technique ranks. */
  rating: number;
  /** Techniques off the Sudoku Explainer scale only explain; those too long to read only rate. */
  only?: 'explaining' | 'rating';
  find(grid: LogicGrid, wanted: SearchLimits): Findings<NoInfer<Name>>;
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

/** Adds tenths without the error of binary fractions. */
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
