// From houses and constraints to the kernel's model, with the sums that follow from them.
import { type Model, ModelWriter } from '../../engine/variants/model-writer.js';
import type { Constraint } from '../constraints/constraint.js';
import { derivedSums } from './derived-sums.js';
import { addSum, type Sum } from './sums.js';

type Cells = readonly number[];

/** `gridHouses` are the rows, the columns and then any regions. */
export function buildModel(
  size: number,
  gridHouses: readonly Cells[],
  constraints: readonly Constraint[],
): Model {
  const writer = new ModelWriter(size);
  const houses = [...gridHouses];
  const sums: Sum[] = [];
  for (const constraint of constraints) {
    const { kind, cells } = constraint;
    const isDistinct = kind === 'house' || kind === 'different' || kind === 'value-sets';
    if (isDistinct && cells.length === size) houses.push(cells);
    else if (isDistinct) writer.peers.addAllDifferent(cells);

    if (kind === 'values') for (const cell of cells) writer.restrict(cell, constraint.allowed);
    else if (kind === 'pair') addPair(writer, constraint.cells, constraint.allowed);
    else if (kind === 'value-sets') writer.cage(cells, constraint.sets);
    else if (kind === 'automaton') writer.automaton(cells, constraint.automaton);
    else if (kind === 'sum') sums.push(constraint);
    // Too many different cells would take clause learning very long to refute.
    if (isDistinct && cells.length > size) writer.restrict(0, 0);
  }
  for (const house of houses) {
    writer.peers.addAllDifferent(house);
    writer.house(house);
  }
  // Last, since they make use of knowing which cells differ.
  for (const sum of sums) addSum(writer, sum);
  for (const sum of derivedSums(size, houses, sums)) addSum(writer, sum);
  return writer.finish();
}

function addPair(writer: ModelWriter, cells: Cells, allowed: readonly number[]): void {
  writer.pair(cells[0], cells[1], allowed);
  if (allowed.every((mask, index) => !((mask >> index) & 1))) writer.peers.addAllDifferent(cells);
}
