import { serve } from '../serve.js';
import { calls } from '../tables/variants.js';

serve(calls);
