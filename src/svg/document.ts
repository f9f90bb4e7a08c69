import { textWidth, wrapped } from '../core/english.js';
import type { LegendKey } from '../logic/wording/english/legend.js';
import type { Phrases } from '../logic/wording/phrases.js';
import type { Statement } from '../variants/drawings/draw-rules.js';
import { drawCoordinates } from './grid.js';
import type { GridLayout, LegendEntry } from './grid-layout.js';
import { type Attributes, element, escaped, group, rectangle, rounded, text } from './markup.js';
import { drawFigures, scaleTo } from './rules.js';

export interface Page {
  grid: string;
  title: string;
  caption: string;
  statements: Statement[];
  /** For screen readers only. */
  description: string;
  legendEntries: LegendEntry[];
  labels: Phrases<LegendKey>;
  coordinates: boolean;
}

/** The assumed width of a character, in ems. It is on the wide side, because fonts cannot be measured here. */
const CHARACTER_WIDTH = 0.54;
const BOLD_WIDENING = 1.2;

/** A block of the page, as wide as the grid. The next block starts at its `bottom`. */
interface Block {
  markup: string;
  bottom: number;
}

/** The whole document: the title, the grid, the caption, the legend and the rules, from top to bottom. */
export function drawPage(
  layout: GridLayout,
  { grid, title, caption, statements, description, legendEntries, labels, coordinates }: Page,
): string {
  const { em, side, palette, board, cell, drawing } = layout;
  const { top = 0, right = 0, bottom = 0, left = 0 } = drawing?.margin ?? {};
  const margin = coordinates ? em * 2.2 : em;
  const heading = drawParagraph(layout, title, 0, em * 1.3, { 'font-weight': 700 });
  const gridTop = heading.bottom + (title ? em * 0.5 : 0) + (coordinates ? em * 1.4 : 0) + top * cell;
  const gridBottom = gridTop + side + bottom * cell;
  const words = drawParagraph(layout, caption, gridBottom + (caption ? em * 0.7 : 0), em * 1.05, {});
  const legend = drawLegend(
    layout,
    legendEntries,
    labels,
    words.bottom + (legendEntries.length > 0 ? em * 0.7 : 0),
  );
  const rules = drawStatements(layout, statements, legend.bottom);
  const width = side + (left + right) * cell + 2 * margin;
  const bounds = { x: -margin - left * cell, y: -em, width, height: rules.bottom + 2 * em };
  const name = title || labels.say('untitled', { size: board.size });
  const content = [
    element('title', {}, escaped(name)),
    description && element('desc', {}, escaped(description)),
    rectangle(bounds, { fill: palette.paper }),
    heading.markup,
    group({ transform: `translate(0 ${rounded(gridTop)})` }, [
      coordinates ? drawCoordinates(layout) : '',
      grid,
    ]),
    words.markup,
    legend.markup,
    rules.markup,
  ];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: Object.values(bounds).map(rounded).join(' '),
    width: bounds.width,
    height: bounds.height,
    role: 'img',
    'font-family': 'Helvetica, Arial, sans-serif',
    'text-anchor': 'middle',
    'stroke-linecap': 'round',
  };
  return element('svg', attributes, content.join(''));
}

function drawParagraph(
  layout: GridLayout,
  words: string,
  top: number,
  fontSize: number,
  font: Attributes,
  indent = 0,
): Block {
  const lineHeight = fontSize * 1.4;
  const lines = wrapped(
    words,
    Math.floor(
      (layout.side - indent) / (fontSize * CHARACTER_WIDTH * ('font-weight' in font ? BOLD_WIDENING : 1)),
    ),
  );
  const drawn = lines.map((line, index) =>
    text(line, { x: indent, y: top + (index + 0.5) * lineHeight }, fontSize),
  );
  return {
    markup: group({ fill: layout.palette.given, 'text-anchor': 'start', ...font }, drawn),
    bottom: top + lines.length * lineHeight,
  };
}

/** A paragraph for each rule, after a sample of its drawing if it has one. */
function drawStatements(layout: GridLayout, statements: Statement[], top: number): Block {
  const sampleCell = layout.em * 2;
  let bottom = top + (statements.length > 0 ? layout.em * 0.3 : 0);
  const drawn = statements.map(({ text, sample }) => {
    const start = bottom + layout.em * 0.75;
    const words = drawParagraph(layout, text, start, layout.em * 0.95, {}, sample ? sampleCell * 3.3 : 0);
    bottom = words.bottom;
    if (!sample) return words.markup;
    const sampleTop = rounded((start + bottom - sampleCell) / 2);
    const transform = `translate(0 ${sampleTop}) ${scaleTo(sampleCell)} translate(${-sample.x} ${-sample.y})`;
    return drawFigures(layout, sample.figures, { transform }) + words.markup;
  });
  return { markup: group({ class: 'rules-in-words' }, drawn), bottom };
}

/** The legend, in as many equal columns as the longest label allows. */
function drawLegend(
  { em, side, palette }: GridLayout,
  legendEntries: LegendEntry[],
  labels: Phrases<LegendKey>,
  top: number,
): Block {
  const [sampleSide, rowHeight, fontSize] = [em * 1.8, em * 2.1, em * 0.9];
  const longest = Math.max(0, ...legendEntries.map((entry) => textWidth(labels.say(entry.label))));
  const width = sampleSide + em * 0.5 + longest * fontSize * CHARACTER_WIDTH * 0.9;
  const columns = Math.max(1, Math.floor(side / width));
  const drawn = legendEntries.map(({ label, sample }, index) => {
    const left = ((index % columns) * side) / columns;
    const y = top + (Math.floor(index / columns) + 0.5) * rowHeight;
    const words = text(labels.say(label), { x: left + sampleSide + em * 0.35, y }, fontSize, {
      fill: palette.label,
      'text-anchor': 'start',
    });
    return sample({ x: left + sampleSide / 2, y }, sampleSide) + words;
  });
  return {
    markup: group({ class: 'legend' }, drawn),
    bottom: top + Math.ceil(legendEntries.length / columns) * rowHeight,
  };
}
