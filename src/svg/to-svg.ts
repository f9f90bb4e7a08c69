import { isSameCandidate } from '../assist/tree/choices.js';
import type { Scene } from '../assist/tree/scenes.js';
import { type Candidate, filledBoard, type Symbols } from '../board/board.js';
import { maskOf, valuesOf } from '../board/value-masks.js';
import { checkOneOf } from '../core/validate.js';
import { CandidateGrid } from '../logic/grid/candidate-grid.js';
import { describeCause } from '../logic/grid/contradiction.js';
import { rulesetOf } from '../logic/rules/ruleset.js';
import { legend as ENGLISH_LEGEND } from '../logic/wording/english/legend.js';
import { Phrases } from '../logic/wording/phrases.js';
import type { WordingOption } from '../logic/wording/wording.js';
import { checkSymbols } from '../text/options.js';
import { type Puzzle, parsePosition } from '../variants/parse.js';
import { digitLayer } from './digits.js';
import { drawPage } from './document.js';
import { causeLayer, drawCandidates, drawLines, type Highlight, highlightLayer } from './grid.js';
import { GridLayout } from './grid-layout.js';
import { describeDrawing, drawRuleLayer, statementsUnder } from './rules.js';
import { type DrawnStep, partsOf, plainPlacements, stepLayer } from './step.js';
import { checkHighlight, checkScene, checkStep, checkText } from './validate.js';

export interface SvgOptions extends WordingOption {
  /** Above the grid. By default, the title of the step, or else of the puzzle. */
  title?: string;
  /** Under the grid. By default, the sentence of the step or the contradiction. */
  caption?: string;
  /** How to write the digits; `decimal` draws a 16×16 with 1 to 16. By default, the puzzle's own symbols. */
  symbols?: Symbols;
  /** `true` draws every candidate that the pencil marks allow, and `marks` only the marks. On by default for a step. */
  candidates?: boolean | 'marks';
  /** A step from `hint` or `explain`, drawn on the position before it. */
  step?: DrawnStep;
  /** Cells and houses to highlight. */
  highlight?: Highlight;
  /** Both are drawn by default, unless the picture shows nothing but givens. */
  legend?: boolean;
  coordinates?: boolean;
  /** Whether to state a variant's rules in words under the grid: true unless given. */
  rulesInWords?: boolean;
}

/** Draws a puzzle, a position or a scene, as a self-contained SVG document. */
export function toSvg(subject: Puzzle | Scene, options?: SvgOptions): string {
  const scene = sceneOf(subject);
  const { step, symbols = scene.givens.symbols, candidates = Boolean(step), ...rest } = options ?? {};
  const { contradiction } = scene;
  const highlight = rest.highlight ?? step ?? {};
  checkSymbols(symbols);
  checkOneOf('candidates', candidates, [true, false, 'marks']);
  checkHighlight(highlight, scene.givens);
  if (step) checkStep(step, scene.givens);

  const board = { ...scene.givens, symbols };
  const title = rest.title ?? step?.title ?? [board.title, board.author].filter(Boolean).join(', by ');
  const caption =
    rest.caption ?? (contradiction ? describeCause(contradiction, board, rest.wording) : (step?.text ?? ''));
  checkText('title', title);
  checkText('caption', caption);

  const layout = new GridLayout(board, Boolean(contradiction), Boolean(candidates || step));
  const under = highlightLayer(layout, highlight);
  const digits = digitLayer(layout, scene, step ? plainPlacements(step) : []);
  const over = [step && stepLayer(layout, step), contradiction && causeLayer(layout, contradiction)].filter(
    (layer) => !!layer,
  );
  const candidateMarkup = candidates
    ? drawCandidates(layout, candidatesOf(scene, candidates === 'marks', step))
    : '';
  const grid = [
    under.markup,
    drawRuleLayer(layout, 'under', under.markup !== ''),
    drawLines(layout),
    drawRuleLayer(layout, 'over'),
    candidateMarkup,
    digits.markup,
    ...over.map((layer) => layer.markup),
  ].join('');
  const legendEntries = [digits, under, ...over].flatMap((layer) => layer.legend);
  const isAnnotated = legendEntries.some((entry) => entry.label !== 'given');
  const { legend = isAnnotated, coordinates = isAnnotated } = rest;
  const labels = new Phrases('legend', ENGLISH_LEGEND, rest.wording);
  const statements = statementsUnder(board, layout.drawing);
  const places = layout.drawing ? describeDrawing(layout.drawing, board, scene.entries) : [];
  return drawPage(layout, {
    statements: rest.rulesInWords === false ? [] : statements,
    description: [caption, ...statements.map(({ text }) => text), ...places].filter(Boolean).join(' '),
    labels,
    grid,
    title,
    caption,
    legendEntries: legend ? legendEntries : [],
    coordinates,
  });
}

function sceneOf(subject: Puzzle | Scene): Scene {
  const position = parsePosition(subject);
  if (typeof subject !== 'object' || !('entries' in subject && 'givens' in subject)) return position;
  const scene = { ...subject, ...position };
  checkScene(scene);
  return scene;
}

/** The candidates to draw in grey. Leaves out those that the step draws, and those of the cells that it fills. */
function candidatesOf(scene: Scene, onlyMarks: boolean, step?: DrawnStep): Candidate[] {
  const board = filledBoard(scene);
  const grid = CandidateGrid.of(board, rulesetOf(board));
  const filled = step ? plainPlacements(step).map(({ cell }) => cell) : [];
  const drawnByStep = step ? Object.values(partsOf(step)).flat() : [];
  return [...grid.candidates].flatMap((possible, cell) => {
    if (grid.values[cell] || filled.includes(cell)) return [];
    const marked = maskOf(scene.marks?.[cell] ?? []);
    return valuesOf(onlyMarks ? marked : possible & (marked || possible))
      .map((value) => ({ cell, value }))
      .filter((candidate) => !drawnByStep.some((other) => isSameCandidate(candidate, other)));
  });
}
