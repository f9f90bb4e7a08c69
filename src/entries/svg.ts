export type { Scene } from '../assist/tree/scenes.js';
export type { Wording } from '../logic/wording/wording.js';
export { type SvgOptions, toSvg } from '../svg/to-svg.js';
