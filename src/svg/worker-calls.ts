import { toSvg } from './to-svg.js';

export const pictureCalls = { toSvg };
