import { PATTERNS, SUM, VALUE_SETS } from '../layout';
import { Constraint } from '../model';
import { filterAutomaton } from './automaton';
import { filterPatterns } from './patterns';
import { filterSum } from './sum';
import { filterValueSets } from './value-sets';

/**
 * Reads a domain for each of the constraint's variables from `masks`, and writes to `supports` the values that it
 * cannot rule out. Returns false if it rules out all. It never rules out a value that is part of a solution,
 * and it is exact when every mask has one value. It changes nothing else, so it can also answer "what if".
 */
export function filter(constraint: Constraint): bool {
  if (constraint.kind === VALUE_SETS) return filterValueSets(constraint);
  if (constraint.kind === SUM) return filterSum(constraint);
  return constraint.kind === PATTERNS ? filterPatterns(constraint) : filterAutomaton(constraint);
}
