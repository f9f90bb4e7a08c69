// Lays out the records of assembly/variants/model.ts.
import {
  ARC,
  AUTOMATON,
  HOUSE,
  MAX_VARIABLES,
  MODEL,
  PATTERNS,
  REQUIRED_VALUES,
  SUM,
  VALUE_SETS,
} from '../../../assembly/variants/layout.js';
import type { Geometry } from '../../board/houses.js';
import { allValues } from '../../board/value-masks.js';
import { DancingGridError } from '../../core/errors.js';
import { PeerMatrix } from './peer-matrix.js';
import { type Automaton, automatonTable, pairTables, patternsTable, valueSetsTable } from './tables.js';
import { WordList } from './word-list.js';

type Cells = readonly number[];

/** A puzzle's rules, ready for the kernel. Any number of searches may share one. */
export interface Model {
  words: Int32Array;
  size: number;
  /** The address at which it ends: after its words comes its room for automata. */
  end: number;
  variableCount: number;
  constraintCount: number;
  /** Whether a long search of it changes from learning to backtracking. */
  mayBacktrack: boolean;
}

/** Cells that have one weight in a sum, and all differ. */
export interface SumGroup {
  weight: number;
  cells: number[];
}

/** The kernel keeps an address in 27 bits. */
const MAX_MODEL_BYTES = 96 << 20;
const HEADER_WORDS = 15;
let modelCount = 0;
/** Every model of one geometry starts with the same words: room for the header, the houses, and their peers. */
const writtenGrids = new WeakMap<Geometry, { words: Int32Array; constraints: number[] }>();

export class ModelWriter {
  readonly size: number;
  /** Houses, cages and sums rely on this to keep their cells different. */
  readonly peers: PeerMatrix;
  readonly #list = new WordList();
  readonly #domains: number[];
  readonly #firstArcs: number[];
  readonly #cages: number[];
  readonly #constraints: number[] = [];
  readonly #tableAddresses = new Map<Int32Array, number>();
  readonly #gridPeerBits: number;
  readonly #sweptCount: number;
  #mostStates = 0;
  #mostListedStates = 0;

  /** Writes the rows, columns and regions. `hasBoxes` says that the regions are the usual square boxes. */
  constructor(geometry: Geometry, hasBoxes: boolean) {
    const { size, cellCount } = geometry;
    const grid = writtenGrids.get(geometry);
    this.size = size;
    this.peers = new PeerMatrix(cellCount);
    this.#domains = new Array(cellCount).fill(allValues(size));
    this.#firstArcs = new Array(cellCount).fill(0);
    this.#cages = new Array(cellCount).fill(0);
    if (grid) {
      this.#list.append(grid.words);
      this.#constraints.push(...grid.constraints);
      this.peers.words.set(grid.words.subarray(-this.peers.words.length));
    } else {
      this.#list.reserve(HEADER_WORDS);
      for (const house of geometry.houses) this.house(house.cells);
      this.#list.append(this.peers.words);
      writtenGrids.set(geometry, {
        words: this.#list.words.slice(0, this.#list.length),
        constraints: [...this.#constraints],
      });
    }
    this.#gridPeerBits = this.#list.end - 4 * this.peers.words.length;
    this.#sweptCount = size === 9 && hasBoxes ? this.#constraints.length : 0;
  }

  get hasRoomForCage(): boolean {
    return this.#domains.length < MAX_VARIABLES - 1;
  }

  restrict(cell: number, allowed: number): void {
    this.#domains[cell] &= allowed;
  }

  house(cells: Cells): void {
    this.peers.addAllDifferent(cells);
    this.#addConstraint(HOUSE, cells, 0, 0);
    this.#addConstraint(REQUIRED_VALUES, cells, 0, cells.length);
  }

  pair(first: number, second: number, allowed: readonly number[]): void {
    const { forward, backward, forbidsEqual } = pairTables(allowed);
    const targetsOf = this.#shared(forward);
    const sourcesOf = this.#shared(backward);
    const arcs = this.#firstArcs;
    arcs[first] = this.#list.append([ARC, arcs[first], first, second, sourcesOf, targetsOf]);
    arcs[second] = this.#list.append([ARC, arcs[second], second, first, targetsOf, sourcesOf]);
    if (forbidsEqual) this.peers.addPair(first, second);
  }

  cage(cells: Cells, sets: readonly number[]): void {
    const variable = this.#domains.length;
    if (!this.hasRoomForCage) throw tooLarge(`over ${variable - this.size ** 2} renban lines`);
    const variables = [...cells, variable];
    const table = this.#shared(valueSetsTable(sets, this.size));
    this.#domains.push(2 ** sets.length - 1);
    this.#firstArcs.push(0);
    this.#cages.push(this.#addConstraint(VALUE_SETS, variables, table, sets.length));
    this.#addConstraint(REQUIRED_VALUES, variables, 0, cells.length);
    this.peers.addCage(cells, variable);
  }

  sum(groups: readonly SumGroup[], total: number): void {
    const cells: number[] = [];
    const table: number[] = [];
    let ofIndexes = total;
    for (const group of groups) {
      table.push(group.weight, cells.push(...group.cells));
      ofIndexes -= group.weight * group.cells.length;
    }
    this.#addConstraint(SUM, cells, this.#list.append(table), ofIndexes);
  }

  patterns(cells: Cells, patterns: readonly (readonly number[])[]): void {
    this.#addConstraint(PATTERNS, cells, this.#shared(patternsTable(patterns, this.size)), 0);
  }

  automaton(cells: Cells, automaton: Automaton): void {
    const states = automaton.transitions.length + 1;
    this.#mostStates = Math.max(this.#mostStates, states);
    this.#mostListedStates = Math.max(this.#mostListedStates, states * (cells.length + 1));
    this.#addConstraint(AUTOMATON, cells, this.#shared(automatonTable(automaton)), 0);
  }

  finish(): Model {
    const { size, peers } = this;
    const list = this.#list;
    const variableCount = this.#domains.length;
    const constraintCount = this.#constraints.length;
    modelCount = (modelCount % 2 ** 30) + 1;
    const header = [
      modelCount,
      size,
      size * size,
      variableCount,
      list.append(this.#domains),
      list.append(this.#firstArcs),
      list.append(peers.words),
      this.#gridPeerBits,
      4 * peers.rowWords,
      list.append(this.#cages),
      list.append(this.#constraints),
      constraintCount,
      this.#sweptCount,
      MODEL + 4 * list.reserve((this.#mostStates + 3) >> 2),
      list.end,
    ];
    list.words.set(header);
    const end = list.end + 4 * this.#mostListedStates;
    if (end > MAX_MODEL_BYTES) throw tooLarge(`automata that take over ${MAX_MODEL_BYTES >> 20} MiB in all`);
    return {
      words: list.words.subarray(0, list.length),
      size,
      end,
      variableCount,
      constraintCount,
      mayBacktrack: this.#sweptCount > 0,
    };
  }

  #addConstraint(kind: number, variables: Cells, table: number, parameter: number): number {
    if (variables.length > MAX_VARIABLES) throw tooLarge(`a line of over ${MAX_VARIABLES} cells`);
    const address = this.#list.append([kind, variables.length, table, parameter]);
    this.#list.append(variables);
    this.#constraints.push(address);
    return address;
  }

  #shared(table: Int32Array): number {
    let address = this.#tableAddresses.get(table);
    if (!address) {
      address = this.#list.append(table);
      this.#tableAddresses.set(table, address);
    }
    return address;
  }
}

function tooLarge(what: string): DancingGridError {
  return new DancingGridError('too-large', `The solver cannot take a puzzle with ${what}.`);
}
