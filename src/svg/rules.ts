// Writes the shapes of variants/drawings as SVG.
import type { Board } from '../board/board.js';
import { placementText } from '../board/symbols.js';
import type { RuleDrawing, Statement } from '../variants/drawings/draw-rules.js';
import { CELL, type Figure, RULE_COLOURS, type RuleColour, type Shape } from '../variants/drawings/shapes.js';
import type { GridLayout } from './grid-layout.js';
import { type Attributes, element, group, text } from './markup.js';

/** A setter's prose is cut to this length. */
const MAX_PROSE = 2000;

/** The attribute that turns the units of a drawing into those of cells of the given width. */
export function scaleTo(cellWidth: number): string {
  return `scale(${(cellWidth / CELL).toFixed(3)})`;
}

export function drawFigures(
  { isInverted, palette }: GridLayout,
  figures: readonly Figure[],
  attributes: Attributes,
): string {
  const colourOf = (name?: RuleColour): string | undefined =>
    name === 'paper' ? palette.paper : name && RULE_COLOURS[name][isInverted ? 'dark' : 'light'];
  const drawn = figures.map((figure) =>
    figure.type === 'text'
      ? text(figure.text, figure, figure.size, { fill: colourOf(figure.fill) })
      : element('path', {
          d: figure.d,
          fill: colourOf(figure.fill) ?? 'none',
          stroke: colourOf(figure.stroke),
          'stroke-width': figure.width,
          'stroke-dasharray': figure.dash?.join(' '),
          'stroke-linecap': figure.cap,
        }),
  );
  return group({ ...attributes, 'stroke-linejoin': 'round', 'text-anchor': 'middle' }, drawn);
}

/** A `faint` layer lets highlighted cells show through. */
export function drawRuleLayer(layout: GridLayout, layer: Shape['layer'], isFaint = false): string {
  const shapes = layout.drawing?.shapes.filter((shape) => shape.layer === layer) ?? [];
  return drawFigures(layout, shapes, {
    class: `rules-${layer}`,
    transform: scaleTo(layout.cell),
    opacity: isFaint ? 0.7 : undefined,
  });
}

/** The rules in words, and then whatever the solver did not read. */
export function statementsUnder({ ruleset, warnings = [] }: Board, drawing?: RuleDrawing): Statement[] {
  const prose = ruleset && ruleset.length > MAX_PROSE ? `${ruleset.slice(0, MAX_PROSE)}…` : ruleset;
  const unread = warnings.length > 0 ? [...warnings, ...(prose ? [`The setter writes: ${prose}`] : [])] : [];
  return [...(drawing?.statements ?? []), ...unread.map((text) => ({ text }))];
}

/** What a screen reader needs in place of the drawing: where each rule and each digit is. */
export function describeDrawing(
  { descriptions }: RuleDrawing,
  givens: Board,
  entries: readonly number[],
): string[] {
  const listOf = (name: string, values: readonly number[]): string[] => {
    const placed = values.flatMap((value, cell) => (value ? [placementText({ cell, value }, givens)] : []));
    return placed.length > 0 ? [`${name}: ${placed.join(', ')}`] : [];
  };
  return [...descriptions, ...listOf('givens', givens.cells), ...listOf('entries', entries)].map(
    (sentence) => `${sentence[0].toUpperCase()}${sentence.slice(1)}.`,
  );
}
