// The named parts of a step, as plain data. Its sentence is made from these and from nothing else.
import type { Candidate } from '../board/board.js';
import type { HouseId } from '../board/houses.js';
import type { CandidateGroup } from './link.js';

/** A cell and some of its candidates. */
export interface CellValues {
  cell: number;
  values: number[];
}

/** Some cells, and the candidates that they have between them. */
export interface CellSet {
  cells: number[];
  values: number[];
}

/** A value and a house. */
export interface HouseValue {
  house: HouseId;
  value: number;
}

/** A strong link, with the `house` in which the value has no other place, or the `set` that needs one of its ends. */
export interface LinkRoles {
  from: CandidateGroup;
  to: CandidateGroup;
  house?: HouseId;
  set?: CellSet;
}

/** That a candidate is true, or that it is false. */
export interface Claim extends Candidate {
  holds: boolean;
}

/** The techniques that a forcing chain may use on its way. */
export type LemmaName = 'pointing' | 'claiming' | 'hidden-pair' | 'naked-pair' | 'x-wing';

export type Grounds =
  | { kind: 'last-candidate' }
  | { kind: 'last-place'; house: HouseId }
  | { kind: 'claim'; claim: Claim }
  | { kind: 'pattern'; technique: LemmaName; cells: number[]; houses: HouseId[] };

/** What follows from one supposition. A claim has no `grounds` if they are the claim before it, or those of the next. */
export interface Case {
  supposed: Claim;
  consequences: (Claim & { grounds?: Grounds })[];
}

/** Cells whose values could be rearranged, which would give the puzzle a second solution. */
export type DeadlyPatternRoles =
  /** A rectangle or a loop of two `values`. In an `avoidable` one, the player has filled some cells. */
  ({ kind: 'swap'; avoidable: boolean } & CellSet) | { kind: 'bug'; extras: CellValues[] };

/** How a deadly pattern is avoided, by the usual type numbers. One of `cells` takes one of the `extras`. */
export type AvoidanceRoles = { cells: number[]; extras: number[] } & (
  | { type: 1 | 2 }
  /** With the `partners`, that cell makes a naked subset of `values`. */
  | { type: 3; partners: number[]; values: number[]; house: HouseId }
  /** The other cell holds `value`, which has no other place in `house`. */
  | ({ type: 4 } & HouseValue)
);

export type BasicRoles =
  | ({ kind: 'full-house'; cell: number } & HouseValue)
  /** `blockers` hold the value and see the house's other blanks. There are none if pencil marks are needed. */
  | ({ kind: 'hidden-single'; cell: number; blockers: number[] } & HouseValue)
  | ({ kind: 'naked-single' } & Candidate)
  /** The value's places in `base` are `cells`, all in `cover`. A direct step `leaves` a hidden single. */
  | {
      kind: 'intersection';
      value: number;
      cells: number[];
      base: HouseId;
      cover: HouseId;
      leaves?: HouseValue;
    }
  | ({ kind: 'naked-subset'; houses: HouseId[] } & CellSet)
  | ({ kind: 'hidden-subset'; house: HouseId; leaves?: HouseValue } & CellSet);

export type PatternRoles =
  | { kind: 'fish'; value: number; base: HouseId[]; cover: HouseId[]; fins: number[] }
  /** Skyscrapers, kites and the like: two or three links on one value. */
  | { kind: 'strong-links'; value: number; links: { house: HouseId; from: number[]; to: number[] }[] }
  /** One of `holders` is `value`, whichever candidate the pivot takes. */
  | { kind: 'wing'; value: number; pivot: CellValues; pincers: CellValues[]; holders: number[] }
  /** Each pincer is `value` or `bridge.value`, and sees one of the two places of the bridge. */
  | { kind: 'w-wing'; value: number; pincers: number[]; bridge: CandidateGroup & HouseValue }
  /** Only one of the two sets can hold each `restricted` value. `values` are those that are removed. */
  | { kind: 'almost-locked-sets'; sets: CellSet[]; restricted: number[]; values: number[] }
  | { kind: 'uniqueness'; pattern: DeadlyPatternRoles; avoidance: AvoidanceRoles }
  /** In `lines`, the value `kept` has no place outside the pattern, so `trigger` would complete it. */
  | {
      kind: 'hidden-rectangle';
      pattern: DeadlyPatternRoles;
      kept: number;
      lines: HouseId[];
      trigger: CandidateGroup;
    };

export type ChainRoles =
  | { kind: 'chain' | 'loop'; links: LinkRoles[] }
  /** The case makes the candidate `conflict` both true and false. */
  | ({ kind: 'forcing-contradiction'; conflict: Candidate } & Case)
  /** There is a case for each candidate of a cell, or for each place of a value in a house. */
  | { kind: 'forcing-cases'; options: CellValues | (CandidateGroup & HouseValue); cases: Case[] }
  /** `splits` are the cells whose candidates are tried in turn. */
  | { kind: 'trial'; supposed: Candidate; splits: number[]; deadEnds: number }
  /** The solver finds no solution without `placement`. */
  | { kind: 'search'; placement: Candidate };
