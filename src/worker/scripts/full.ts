import { serve } from '../serve.js';
import { calls } from '../tables/full.js';

serve(calls);
