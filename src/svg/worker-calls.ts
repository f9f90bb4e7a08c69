import { bookletTask } from './booklet.js';
import { toSvg } from './to-svg.js';

export const pictureCalls = { toSvg, booklet: bookletTask };
