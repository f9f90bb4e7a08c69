import type { Deadline } from '../../../core/task.js';
import { cheapestListing } from '../../../cover/optimizing/cheapest.js';
import type { Problem } from '../../../cover/problem/problem.js';
import { webAssemblyCover as engines } from '../../../cover/search/webassembly-engines.js';
import { solutionText, warnOfNoSolution } from '../../output/cover-results.js';
import { showProgress } from '../../output/progress.js';
import { EXIT_FAILED, raiseExitStatus, warn, write } from '../../output/streams.js';
import { timeUntil } from './search.js';

export async function printCheapest(
  problem: Problem<string>,
  deadline: Deadline,
  json?: boolean,
): Promise<void> {
  const listing = cheapestListing(engines, problem, timeUntil(deadline));
  let step = listing.next();
  for (; !step.done; step = listing.next()) {
    if ('solution' in step.value) continue;
    const { cost = 'none', lowerBound = 0 } = step.value;
    showProgress(() => `best cost: ${cost}, lower bound: ${lowerBound}`);
  }
  const result = step.value;
  if (json) await write(`${JSON.stringify(result)}\n`);
  else if (result.solution)
    await write(`cost ${result.cost}:\n${solutionText(problem)(result.solution.options)}`);
  if (result.status === 'none') warnOfNoSolution(result.reason);
  else if (result.complete) return;
  else if (result.solution)
    warn(`The time ran out. There may be a cheaper solution, but none costs less than ${result.lowerBound}.`);
  else warn('The time ran out before a solution was found.');
  raiseExitStatus(EXIT_FAILED);
}
