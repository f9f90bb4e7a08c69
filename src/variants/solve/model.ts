// From a board's rules to the kernel's model, with the sums that follow from them.
import { type Model, ModelWriter } from '../../engine/variants/model-writer.js';
import { compileRules } from '../compile.js';
import { type Shape, variantGeometryOf } from '../houses.js';
import { combinedSums } from './combined-sums.js';
import { innieSums } from './innie-sums.js';
import { patternsOf, skyscraperAutomatonOf } from './outside-clues.js';
import { addSum, type Sum } from './sums.js';

export function buildModel(shape: Shape): Model {
  const { size, box, regions, rules = [] } = shape;
  const geometry = variantGeometryOf({ size, box, regions });
  const houses = geometry.houses.map((house) => house.cells);
  const writer = new ModelWriter(geometry, regions === undefined && box.rows === 3);
  const sums: Sum[] = [];
  for (const constraint of compileRules(shape)) {
    const { kind, cells } = constraint;
    if (kind === 'values') for (const cell of cells) writer.restrict(cell, constraint.allowed);
    else if (kind === 'pair') writer.pair(cells[0], cells[1], constraint.allowed);
    else if (kind === 'sum') sums.push(constraint);
    else if (kind === 'automaton') {
      const isHouse = cells.length === size && writer.peers.areAllDifferent(cells);
      const rule = isHouse ? rules[constraint.rule] : undefined;
      const patterns = patternsOf(rule, size);
      if (patterns) writer.patterns(cells, patterns);
      else writer.automaton(cells, skyscraperAutomatonOf(rule, size) ?? constraint.automaton);
    } else {
      if (kind === 'value-sets') writer.cage(cells, constraint.sets);
      addAllDifferent(writer, houses, cells);
    }
  }
  // Last, since they make use of knowing which cells differ.
  for (const sum of [...sums, ...innieSums(size, houses, sums), ...combinedSums(writer, houses, sums)])
    addSum(writer, houses, sum);
  return writer.finish();
}

function addAllDifferent(writer: ModelWriter, houses: (readonly number[])[], cells: readonly number[]): void {
  if (cells.length < writer.size) {
    writer.peers.addAllDifferent(cells);
  } else if (cells.length === writer.size) {
    writer.house(cells);
    houses.push(cells);
  } else {
    // There are too few values, which search would take very long to find out.
    writer.restrict(0, 0);
  }
}
