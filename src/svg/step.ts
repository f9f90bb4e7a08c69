import { isSameCandidate } from '../assist/tree/choices.js';
import type { Candidate } from '../board/board.js';
import type { CandidateGroup, Link } from '../logic/link.js';
import type { Step } from '../logic/step.js';
import { boundsOf, type Key, type Layer, type Sheet } from './grid-layout.js';
import { element, group, type Point, pathData, rectangle, square, stroke, text } from './markup.js';
import type { Palette } from './palette.js';

type Part = 'pattern' | 'elimination' | 'placement';

const LABELS: Record<Part, string> = {
  pattern: 'In the pattern',
  elimination: 'Removed',
  placement: 'Placed',
};

function membersOf({ cells, value }: CandidateGroup): Candidate[] {
  return cells.map((cell) => ({ cell, value }));
}

/** The placements to draw at full size: those whose cell the step needs for nothing else. */
export function plainPlacements({ placements, links, eliminations }: Step): Candidate[] {
  const busy = [
    ...links.flatMap(({ from, to }) => [...from.cells, ...to.cells]),
    ...eliminations.map(({ cell }) => cell),
  ];
  return placements.filter(({ cell }) => !busy.includes(cell));
}

/** The candidates that the step points at, each under the part that matters most. */
export function partsOf(step: Step): Record<Part, Candidate[]> {
  const plain = plainPlacements(step);
  const taken: Candidate[] = [];
  const take = (candidates: readonly Candidate[]): Candidate[] =>
    candidates.filter((candidate) => {
      if (plain.some(({ cell }) => cell === candidate.cell)) return false;
      return !taken.some((other) => isSameCandidate(candidate, other)) && taken.push(candidate);
    });
  const linked = step.links.flatMap(({ from, to }) => [...membersOf(from), ...membersOf(to)]);
  const placement = take(step.placements);
  const elimination = take(step.eliminations);
  return { pattern: take([...step.candidates, ...linked]), elimination, placement };
}

/** The links of a step, and over them its candidates. */
export function stepLayer(sheet: Sheet, step: Step): Layer {
  const keys: Key[] = [];
  let markup = group(
    { class: 'links' },
    step.links.map((link) => drawLink(sheet, link)),
  );
  for (const [part, candidates] of Object.entries(partsOf(step)) as [Part, Candidate[]][]) {
    if (candidates.length === 0) continue;
    const drawn = candidates.map((candidate) =>
      drawToken(sheet, part, candidate.value, sheet.slotOf(candidate), 1),
    );
    markup += group({ class: part }, drawn);
    keys.push({
      label: LABELS[part],
      sample: (centre, side) => drawToken(sheet, part, 1, centre, (side * 0.35) / tokenRadius(sheet)),
    });
  }
  for (const strong of [true, false]) {
    if (!step.links.some((link) => link.strong === strong)) continue;
    keys.push({
      label: strong ? 'If not this, then that' : 'If this, then not that',
      sample: ({ x, y }, side) =>
        drawArrow(
          sheet.palette,
          [
            { x: x - side / 2, y },
            { x, y },
            { x: x + side / 2, y },
          ],
          strong,
        ),
    });
  }
  return { markup, keys };
}

function tokenRadius({ slot }: Sheet): number {
  return Math.min(slot * 0.53, 12);
}

/** A ring for the pattern, a struck ring for an elimination, and a solid square for a placement. */
function drawToken(sheet: Sheet, part: Part, value: number, centre: Point, zoom: number): string {
  const { palette } = sheet;
  const r = tokenRadius(sheet) * zoom;
  const digit = (fill: string): string =>
    text(sheet.symbol(value), centre, sheet.candidateFontSize(value) * zoom, { fill, 'font-weight': 700 });
  const { x, y } = centre;
  if (part === 'placement')
    return rectangle(square(centre, r * 2), { fill: palette.placement, rx: 2 }) + digit(palette.paper);
  if (part === 'pattern')
    return element('circle', { cx: x, cy: y, r, fill: palette.link }) + digit(palette.paper);
  const ring = element('circle', {
    cx: x,
    cy: y,
    r,
    ...stroke(palette.elimination, 1.2),
    fill: palette.paper,
  });
  const slash = element('path', {
    d: pathData`M${x - r} ${y + r}L${x + r} ${y - r}`,
    ...stroke(palette.elimination, 1.2),
    // Faint, or the digit could not be read.
    opacity: 0.5,
  });
  return ring + slash + digit(palette.elimination);
}

function drawLink(sheet: Sheet, { from, to, strong }: Link): string {
  const radius = tokenRadius(sheet);
  const ends = [from, to].map((end) => membersOf(end).map((member) => sheet.slotOf(member)));
  const lassos = ends
    .filter((points) => points.length > 1)
    .map((points) =>
      rectangle(boundsOf(points, radius * 2 + 4), { ...stroke(sheet.palette.link, 1), rx: radius + 2 }),
    );
  const [start, end] = ends[0]
    .flatMap((one) => ends[1].map((other) => [one, other]))
    .reduce((best, pair) => (distance(pair[0], pair[1]) < distance(best[0], best[1]) ? pair : best));
  const length = distance(start, end);
  if (length === 0) return lassos.join('');
  // A bow keeps a link off the candidates in line with it, and gives neighbours in one cell room for an arrow.
  const bow = (length < radius * 5 ? radius * 2.6 : Math.min(length * 0.14, sheet.cell * 0.6)) / length;
  const control = {
    x: (start.x + end.x) / 2 + (end.y - start.y) * bow,
    y: (start.y + end.y) / 2 - (end.x - start.x) * bow,
  };
  const curve = [towards(start, control, radius), control, towards(end, control, radius + 1)];
  return lassos.join('') + drawArrow(sheet.palette, curve, strong);
}

/** The head is a path and not a marker, which would need an id, and ids collide when pictures share a page. */
function drawArrow({ link }: Palette, [start, control, tip]: Point[], strong: boolean): string {
  const base = towards(tip, control, 6);
  const [across, down] = [(tip.y - base.y) * 0.55, (base.x - tip.x) * 0.55];
  const shaft = pathData`M${start.x} ${start.y}Q${control.x} ${control.y} ${base.x} ${base.y}`;
  const head = pathData`M${tip.x} ${tip.y}L${base.x + across} ${base.y + down} ${base.x - across} ${base.y - down}z`;
  return (
    element('path', {
      d: shaft,
      ...stroke(link, strong ? 2 : 1.4),
      'stroke-dasharray': strong ? undefined : '4 3',
    }) + element('path', { d: head, fill: link })
  );
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function towards(from: Point, to: Point, by: number): Point {
  const share = by / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
