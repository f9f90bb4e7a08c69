import { type Board, isVariant } from '../../board/board.js';
import type { Geometry } from '../../board/houses.js';
import { allValues, bitOf } from '../../board/value-masks.js';
import { compileRules } from '../../variants/compile.js';
import type { Constraint } from '../../variants/constraints/constraint.js';
import { variantGeometryOf } from '../../variants/houses.js';
import { Propagator, type Sight } from './propagator.js';

/** In the table of who sees whom. Any other number is the index of the rule that makes two cells differ. */
const UNSEEN = -1;
const SAME_HOUSE = -2;

function forbidsRepeats(constraint: Constraint): boolean {
  if (constraint.kind === 'pair')
    return constraint.allowed.every((mask, index) => !(mask & bitOf(index + 1)));
  return constraint.kind === 'different' || constraint.kind === 'value-sets';
}

/** A variant's constraints, in the forms that logic works with: houses, peers, allowed values and propagators. */
export class Ruleset implements Sight {
  readonly size: number;
  readonly geometry: Geometry;
  readonly constraints: readonly Constraint[];
  /** For each cell, those that see it: they share a house with it, or a rule keeps them from holding its value. */
  readonly peers: number[][];
  /** For each cell, the values that it may hold in an empty grid. */
  readonly allowed: Int32Array;
  readonly propagators: Propagator[] = [];
  readonly propagatorsOf: Propagator[][];
  /** Whether its rules only add houses and given pencil marks, which the classic techniques understand in full. */
  readonly isHousesOnly: boolean;
  readonly #sight: Int32Array;

  constructor(board: Board) {
    this.size = board.size;
    this.geometry = variantGeometryOf(board);
    this.constraints = compileRules(board);
    this.isHousesOnly = this.constraints.every(({ kind }) => kind === 'house' || kind === 'values');
    this.peers = board.cells.map(() => []);
    this.propagatorsOf = board.cells.map(() => []);
    this.allowed = new Int32Array(board.cells.length).fill(allValues(board.size));
    this.#sight = new Int32Array(board.cells.length ** 2).fill(UNSEEN);
    for (const { cells } of this.geometry.houses) this.#addPeers(cells, SAME_HOUSE);
    for (const { cells, rule } of this.constraints.filter(forbidsRepeats)) this.#addPeers(cells, rule);
    for (const constraint of this.constraints) this.#add(constraint);
  }

  #addPeers(cells: readonly number[], reason: number): void {
    for (const cell of cells) {
      for (const other of cells) {
        if (cell === other || this.sees(cell, other)) continue;
        this.#sight[cell * this.peers.length + other] = reason;
        this.peers[cell].push(other);
      }
    }
  }

  #add(constraint: Constraint): void {
    const { kind, cells } = constraint;
    if (kind === 'house' || kind === 'different' || cells.length === 0) return;
    if (kind === 'values') {
      for (const cell of cells) this.allowed[cell] &= constraint.allowed;
      return;
    }
    const propagator = new Propagator(constraint, this);
    this.propagators.push(propagator);
    for (const cell of new Set(cells)) this.propagatorsOf[cell].push(propagator);
    if (cells.length === 1) this.allowed[cells[0]] &= propagator.supports([allValues(this.size)])[0];
  }

  sees(cell: number, other: number): boolean {
    return this.#sight[cell * this.peers.length + other] !== UNSEEN;
  }

  /** The rule by which two cells see each other, if they share no house. */
  ruleBetween(cell: number, other: number): number | undefined {
    const reason = this.#sight[cell * this.peers.length + other];
    return reason < 0 ? undefined : reason;
  }

  /** If a constraint has just one blank, that cell and the values that would complete the constraint. */
  lastBlankOf(
    propagator: Propagator,
    values: ArrayLike<number>,
  ): { cell: number; fitting: number } | undefined {
    const { cells } = propagator;
    const cell = cells.find((each) => !values[each]);
    if (cell === undefined || cells.some((other) => !values[other] && other !== cell)) return undefined;
    const supports = propagator.supports(
      cells.map((each) => (values[each] ? bitOf(values[each]) : allValues(this.size))),
    );
    return {
      cell,
      fitting: supports.reduce((all, mask, index) => (cells[index] === cell ? all & mask : all), -1),
    };
  }
}

const cache = new WeakMap<object, Ruleset>();

/** Nothing for a classic board. Boards that share their array of rules share a ruleset. */
export function rulesetOf(board: Board): Ruleset | undefined {
  if (!isVariant(board)) return undefined;
  const key = board.rules ?? board.regions ?? board;
  const known = cache.get(key);
  if (known?.geometry === variantGeometryOf(board)) return known;
  const ruleset = new Ruleset(board);
  cache.set(key, ruleset);
  return ruleset;
}
