import { toSvg } from './svg.js';

export const pictureCalls = { toSvg };
