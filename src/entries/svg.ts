import type { Scene } from '../assist/tree/scenes.js';
import { warnOfUnknownOptions } from '../core/options.js';
import { SVG_OPTIONS } from '../svg/option-names.js';
import { toSvg as draw, type SvgOptions } from '../svg/to-svg.js';
import type { Puzzle } from '../variants/parse.js';

export type { Wording } from '../logic/wording/wording.js';
export type { Scene, SvgOptions };

/** Draws a puzzle, a position or a scene, as a self-contained SVG document. */
export function toSvg(subject: Puzzle | Scene, options?: SvgOptions): string {
  warnOfUnknownOptions('toSvg', options, SVG_OPTIONS);
  return draw(subject, options);
}
