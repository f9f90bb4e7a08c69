import { textWidth, wrapped } from '../core/english.js';
import type { LegendKey } from '../logic/wording/english/legend.js';
import type { Phrases } from '../logic/wording/phrases.js';
import { drawCoordinates } from './grid.js';
import type { GridLayout, LegendEntry } from './grid-layout.js';
import { type Attributes, element, escaped, group, rectangle, rounded, text } from './markup.js';

export interface Page {
  grid: string;
  title: string;
  caption: string;
  legendEntries: LegendEntry[];
  labels: Phrases<LegendKey>;
  coordinates: boolean;
}

/** The assumed width of a character, in ems. It is on the wide side, because fonts cannot be measured here. */
const CHARACTER_WIDTH = 0.54;

/** A block of the page, as wide as the grid. The next block starts at its `bottom`. */
interface Block {
  markup: string;
  bottom: number;
}

/** The whole document: the title, the grid, the caption and the legend, from top to bottom. */
export function drawPage(
  layout: GridLayout,
  { grid, title, caption, legendEntries, labels, coordinates }: Page,
): string {
  const { em, side, palette, board } = layout;
  const margin = coordinates ? em * 2.2 : em;
  const heading = drawParagraph(layout, title, 0, em * 1.3, { 'font-weight': 700 });
  const gridTop = heading.bottom + (title ? em * 0.5 : 0) + (coordinates ? em * 1.4 : 0);
  const words = drawParagraph(layout, caption, gridTop + side + (caption ? em * 0.7 : 0), em * 1.05, {});
  const legend = drawLegend(
    layout,
    legendEntries,
    labels,
    words.bottom + (legendEntries.length > 0 ? em * 0.7 : 0),
  );
  const bounds = { x: -margin, y: -em, width: side + 2 * margin, height: legend.bottom + 2 * em };
  const name = title || labels.say('untitled', { size: board.size });
  const content = [
    element('title', {}, escaped(name)),
    caption && element('desc', {}, escaped(caption)),
    rectangle(bounds, { fill: palette.paper }),
    heading.markup,
    group({ transform: `translate(0 ${rounded(gridTop)})` }, [
      coordinates ? drawCoordinates(layout) : '',
      grid,
    ]),
    words.markup,
    legend.markup,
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
): Block {
  const lineHeight = fontSize * 1.4;
  const lines = wrapped(words, Math.floor(layout.side / (fontSize * CHARACTER_WIDTH)));
  const drawn = lines.map((line, index) =>
    text(line, { x: 0, y: top + (index + 0.5) * lineHeight }, fontSize),
  );
  return {
    markup: group({ fill: layout.palette.given, 'text-anchor': 'start', ...font }, drawn),
    bottom: top + lines.length * lineHeight,
  };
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
