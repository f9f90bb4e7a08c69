// Lays out the records of assembly/variants/model.ts, as the words that the kernel will find at `MODEL`.
import {
  ARC,
  AUTOMATON,
  HOUSE,
  MAX_VARIABLES,
  MODEL,
  REQUIRED_VALUES,
  SUM,
  VALUE_SETS,
} from '../../../assembly/variants/layout.js';
import { allValues } from '../../board/value-masks.js';
import { PeerMatrix } from './peer-matrix.js';
import { type Automaton, automatonTable, pairTables, valueSetsTable } from './tables.js';

type Cells = readonly number[];

/** A puzzle's rules, ready for the kernel. Any number of searches may share one. */
export interface Model {
  words: readonly number[];
  size: number;
  /** The memory that it takes: its words, and after them its room for automata. */
  bytes: number;
  variableCount: number;
  constraintCount: number;
}

/** Cells that have one weight in a sum, and all differ. */
export interface SumGroup {
  weight: number;
  cells: number[];
}

const HEADER_WORDS = 13;
let modelCount = 0;

export class ModelWriter {
  readonly size: number;
  readonly peers: PeerMatrix;
  readonly #words: number[] = [];
  readonly #domains: number[] = [];
  readonly #firstArcs: number[] = [];
  readonly #cages: number[] = [];
  /** Their addresses, by kind. */
  readonly #constraints: number[][] = [[], [], [], [], []];
  readonly #tableAddresses = new Map<readonly number[], number>();
  #mostStates = 0;
  #mostListedStates = 0;

  constructor(size: number) {
    this.size = size;
    this.peers = new PeerMatrix(size * size);
    for (let word = 0; word < HEADER_WORDS; word++) this.#words.push(0);
    for (let cell = 0; cell < size * size; cell++) this.#addVariable(allValues(size), 0);
  }

  get hasRoomForCage(): boolean {
    return this.#domains.length < MAX_VARIABLES - 1;
  }

  restrict(cell: number, allowed: number): void {
    this.#domains[cell] &= allowed;
  }

  /** Like the cages and sums below, it relies on `peers` to keep its cells different. */
  house(cells: Cells): void {
    this.#addConstraint(HOUSE, cells, 0, 0);
  }

  pair(first: number, second: number, allowed: readonly number[]): void {
    const [forward, backward] = pairTables(allowed);
    const [targetsOf, sourcesOf] = [this.#shared(forward), this.#shared(backward)];
    this.#firstArcs[first] = this.#append([ARC, this.#firstArcs[first], first, second, sourcesOf, targetsOf]);
    this.#firstArcs[second] = this.#append([
      ARC,
      this.#firstArcs[second],
      second,
      first,
      targetsOf,
      sourcesOf,
    ]);
  }

  cage(cells: Cells, sets: readonly number[]): void {
    const variable = this.#domains.length;
    const variables = [...cells, variable];
    const table = this.#shared(valueSetsTable(sets, this.size));
    this.#addVariable(2 ** sets.length - 1, this.#addConstraint(VALUE_SETS, variables, table, sets.length));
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
    this.#addConstraint(SUM, cells, this.#append(table), ofIndexes);
  }

  automaton(cells: Cells, automaton: Automaton): void {
    const states = automaton.transitions.length + 1;
    this.#mostStates = Math.max(this.#mostStates, states);
    this.#mostListedStates = Math.max(this.#mostListedStates, states * (cells.length + 1));
    this.#addConstraint(AUTOMATON, cells, this.#shared(automatonTable(automaton)), 0);
  }

  finish(): Model {
    const { size, peers } = this;
    const words = this.#words;
    const constraints = ([] as number[]).concat(...this.#constraints);
    const variableCount = this.#domains.length;
    modelCount = (modelCount % 2 ** 30) + 1;
    const header = [
      modelCount,
      size,
      size * size,
      variableCount,
      this.#append(this.#domains),
      this.#append(this.#firstArcs),
      this.#append(peers.words),
      4 * peers.rowWords,
      this.#append(this.#cages),
      this.#append(constraints),
      constraints.length,
    ];
    const stateFlags = this.#append(new Array((this.#mostStates + 3) >> 2).fill(0));
    header.push(stateFlags, this.#append([]));
    for (let word = 0; word < HEADER_WORDS; word++) words[word] = header[word];
    const bytes = 4 * (words.length + this.#mostListedStates);
    return { words, size, bytes, variableCount, constraintCount: constraints.length };
  }

  #addVariable(domain: number, cage: number): void {
    this.#domains.push(domain);
    this.#firstArcs.push(0);
    this.#cages.push(cage);
  }

  #addConstraint(kind: number, variables: Cells, table: number, parameter: number): number {
    const address = this.#append([kind, variables.length, table, parameter]);
    this.#append(variables);
    this.#constraints[kind].push(address);
    return address;
  }

  /** Returns their address. */
  #append(added: readonly number[]): number {
    const words = this.#words;
    const address = MODEL + 4 * words.length;
    for (let index = 0; index < added.length; index++) words.push(added[index]);
    return address;
  }

  #shared(table: readonly number[]): number {
    let address = this.#tableAddresses.get(table);
    if (!address) {
      address = this.#append(table);
      this.#tableAddresses.set(table, address);
    }
    return address;
  }
}
