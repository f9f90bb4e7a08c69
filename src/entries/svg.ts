export type { Scene } from '../assist/scenes.js';
export { type SvgOptions, toSvg } from '../picture/svg.js';
