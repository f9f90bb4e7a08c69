import { serve } from '../serve.js';
import { calls } from '../tables/full.js';
import { solveLines } from '../tables/lines.js';

serve({ ...calls, solveLines });
