// Draws the package's shapes. Their colours follow the page's colour scheme.
import {
  type Figure,
  RULE_COLOURS,
  type RuleColour,
  type Shape,
  type Statement,
} from 'dancing-grid/drawings';
import type { JSX } from 'preact';
import { step } from '../state/hints.js';
import { givens } from '../state/session.js';
import { drawing } from './setter.js';

/** The width of a cell in a drawing. */
const CELL = 100;

function colourOf(name: RuleColour | undefined): string {
  if (name === 'paper') return 'var(--paper)';
  return name ? `light-dark(${RULE_COLOURS[name].light}, ${RULE_COLOURS[name].dark})` : 'none';
}

function drawFigure(figure: Figure): JSX.Element {
  const fill = colourOf(figure.fill);
  if (figure.type === 'text') {
    return (
      <text x={figure.x} y={figure.y} font-size={figure.size} style={{ fill }}>
        {figure.text}
      </text>
    );
  }
  const { d, stroke, width, dash, cap } = figure;
  return (
    <path
      d={d}
      style={{ fill, stroke: colourOf(stroke) }}
      stroke-width={width}
      stroke-dasharray={dash?.join(' ')}
      stroke-linecap={cap}
    />
  );
}

export function RuleLayer({ layer }: Pick<Shape, 'layer'>): JSX.Element {
  const side = givens.value.size * CELL;
  const shapes = drawing.value.shapes.filter((shape) => shape.layer === layer);
  const hinted = step.value?.rules;
  // The rules that a hint uses stand out, since the others fade.
  const isFaded = ({ rule }: Shape): boolean => !!hinted?.length && !hinted.includes(rule);
  return (
    <svg class={`figures rule-layer ${layer}`} viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <g opacity={0.45}>{shapes.filter(isFaded).map(drawFigure)}</g>
      {shapes.filter((shape) => !isFaded(shape)).map(drawFigure)}
    </svg>
  );
}

export function Sample({ sample }: Required<Pick<Statement, 'sample'>>): JSX.Element {
  return (
    <svg
      class="figures rule-sample"
      viewBox={`${sample.x} ${sample.y} ${3 * CELL} ${CELL}`}
      aria-hidden="true"
    >
      {sample.figures.map(drawFigure)}
    </svg>
  );
}
