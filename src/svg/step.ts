import { isSameCandidate } from '../assist/tree/choices.js';
import type { Candidate } from '../board/board.js';
import type { CandidateGroup, Link } from '../logic/link.js';
import type { Step } from '../logic/step.js';
import { boundsOf, type GridLayout, type Layer, type LegendEntry } from './grid-layout.js';
import { element, group, type Point, pathData, rectangle, square, stroke, text } from './markup.js';
import type { Palette } from './palette.js';

/** A step saved by an earlier release has no `roles`, and a picture needs none. */
export type DrawnStep = Omit<Step, 'roles'>;

type Part = 'pattern' | 'elimination' | 'placement';

function membersOf({ cells, value }: CandidateGroup): Candidate[] {
  return cells.map((cell) => ({ cell, value }));
}

/** The placements to draw at full size: those in cells that have no link and no elimination. */
export function plainPlacements({ placements, links, eliminations }: DrawnStep): Candidate[] {
  const usedCells = [
    ...links.flatMap(({ from, to }) => [...from.cells, ...to.cells]),
    ...eliminations.map(({ cell }) => cell),
  ];
  return placements.filter(({ cell }) => !usedCells.includes(cell));
}

/** The candidates of a step. Each is listed once: as a placement, or else an elimination, or else in the pattern. */
export function partsOf(step: DrawnStep): Record<Part, Candidate[]> {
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
export function stepLayer(layout: GridLayout, step: DrawnStep): Layer {
  const legend: LegendEntry[] = [];
  let markup = group(
    { class: 'links' },
    step.links.map((link) => drawLink(layout, link)),
  );
  for (const [part, candidates] of Object.entries(partsOf(step)) as [Part, Candidate[]][]) {
    if (candidates.length === 0) continue;
    const drawn = candidates.map((candidate) =>
      drawMarker(layout, part, candidate.value, layout.slotOf(candidate), 1),
    );
    markup += group({ class: part }, drawn);
    legend.push({
      label: part,
      sample: (centre, side) => drawMarker(layout, part, 1, centre, (side * 0.35) / markerRadius(layout)),
    });
  }
  for (const strong of [true, false]) {
    if (!step.links.some((link) => link.strong === strong)) continue;
    legend.push({
      label: strong ? 'strong-link' : 'weak-link',
      sample: ({ x, y }, side) =>
        drawArrow(
          layout.palette,
          [
            { x: x - side / 2, y },
            { x, y },
            { x: x + side / 2, y },
          ],
          strong,
        ),
    });
  }
  return { markup, legend };
}

function markerRadius({ slot }: GridLayout): number {
  return Math.min(slot * 0.53, 12);
}

/** A ring for the pattern, a crossed-out ring for an elimination, and a solid square for a placement. */
function drawMarker(layout: GridLayout, part: Part, value: number, centre: Point, zoom: number): string {
  const { palette } = layout;
  const r = markerRadius(layout) * zoom;
  const digit = (fill: string): string =>
    text(layout.symbol(value), centre, layout.candidateFontSize(value) * zoom, { fill, 'font-weight': 700 });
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
    // Faint, so that the digit stays readable.
    opacity: 0.5,
  });
  return ring + slash + digit(palette.elimination);
}

function drawLink(layout: GridLayout, { from, to, strong }: Link): string {
  const radius = markerRadius(layout);
  const ends = [from, to].map((end) => membersOf(end).map((member) => layout.slotOf(member)));
  const groupOutlines = ends
    .filter((points) => points.length > 1)
    .map((points) =>
      rectangle(boundsOf(points, radius * 2 + 4), { ...stroke(layout.palette.link, 1), rx: radius + 2 }),
    );
  const [start, end] = ends[0]
    .flatMap((one) => ends[1].map((other) => [one, other]))
    .reduce((best, pair) => (distance(pair[0], pair[1]) < distance(best[0], best[1]) ? pair : best));
  const length = distance(start, end);
  if (length === 0) return groupOutlines.join('');
  // The link curves to avoid the candidates between its ends, and to fit an arrow between two in one cell.
  const bend = (length < radius * 5 ? radius * 2.6 : Math.min(length * 0.14, layout.cell * 0.6)) / length;
  const control = {
    x: (start.x + end.x) / 2 + (end.y - start.y) * bend,
    y: (start.y + end.y) / 2 - (end.x - start.x) * bend,
  };
  const curve = [towards(start, control, radius), control, towards(end, control, radius + 1)];
  return groupOutlines.join('') + drawArrow(layout.palette, curve, strong);
}

/** The head is a path, not a `<marker>`: a marker needs an id, and ids collide when pictures share a page. */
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
