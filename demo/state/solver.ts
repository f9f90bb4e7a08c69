import { createSolver, type Solver } from 'dancing-grid/worker/full';

/** All the page's searching goes through this worker, apart from the race. */
export const solver: Solver = createSolver();
