import { serve } from '../serve.js';
import { calls } from '../tables/solve.js';

serve(calls);
