import { serve } from '../serve.js';
import { solveLines } from '../tables/lines.js';
import { calls } from '../tables/solve.js';

serve({ ...calls, solveLines });
