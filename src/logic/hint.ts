import type { Position } from '../board/board.js';
import type { HouseId } from '../board/houses.js';
import { badOption } from '../core/errors.js';
import type { Task } from '../core/task.js';
import { type Puzzle, parsePosition } from '../variants/parse.js';
import { type Warned, withWarnings } from '../variants/solve/calls.js';
import { type Explanation, firstSteps } from './explain.js';
import { type Mistake, mistakesText } from './player-mistakes.js';
import type { LogicOptions, Unsettled } from './require-unique.js';
import { StepWords } from './sentences/step-words.js';
import type { Step } from './step.js';
import type { TechniqueName } from './techniques/names.js';

export const DEGREES = ['where', 'technique', 'step'] as const;

/** How much a hint reveals: where to look, also which technique, or the whole step. */
export type Degree = (typeof DEGREES)[number];

export interface HintOptions extends LogicOptions {
  /** By default, `step`. */
  degree?: Degree;
}

/** A hint contains only what its degree reveals, so a page can safely show every field. */
export interface Hint extends Warned {
  /** The status that `solve` gives for the givens. */
  status: 'unique' | Unsettled;
  /** What the hint is about, when the status is `unique`. */
  kind?: 'step' | 'mistake' | 'solved';
  /** What to tell the player, whatever the status. */
  text: string;
  /** What to highlight. */
  cells: number[];
  houses: HouseId[];
  mistakes: Mistake[];
  /** From the degree `technique` on. */
  technique?: TechniqueName;
  /** At the degree `step`. */
  step?: Step;
}

/** A hint names at most this many places to look at. More would not help. */
const MOST_PLACES = 4;

export function* hintTask(puzzle: Puzzle | Position, options: HintOptions = {}): Task<Hint> {
  const { degree = 'step' } = options;
  if (!DEGREES.includes(degree)) throw badOption('degree', `one of ${DEGREES.join(', ')}`, degree);
  const position = parsePosition(puzzle, options);
  const words = new StepWords(position.givens, options.wording);
  const explanation = yield* firstSteps(position, 1, words, options.timeoutMs);
  return withWarnings(hintOf(explanation, degree, words), position.givens);
}

function hintOf({ status, steps, mistakes }: Explanation, degree: Degree, words: StepWords): Hint {
  const noHighlights = { cells: [], houses: [], mistakes };
  if (status !== 'unique') return { status, text: words.hints.say(status), ...noHighlights };
  if (mistakes.length > 0) {
    const cells = mistakes.map(({ cell }) => cell);
    return { status, kind: 'mistake', text: mistakesText(mistakes, words), ...noHighlights, cells };
  }
  if (steps.length === 0) return { status, kind: 'solved', text: words.hints.say('solved'), ...noHighlights };
  return { status, kind: 'step', ...revealed(steps[0], degree, words), mistakes };
}

function revealed(step: Step, degree: Degree, words: StepWords): Omit<Hint, 'status' | 'mistakes'> {
  const { technique, title } = step;
  const titled = (text: string): string => words.hints.say('titled', { title, text });
  if (degree === 'step')
    return { text: titled(step.text), cells: step.cells, houses: step.houses, technique, step };

  const { places, cells, houses } = placesToLookAt(step, words);
  const look = words.hints.say('where', { places });
  if (degree === 'where') return { text: look, cells, houses };
  return { text: words.sentences(look, titled(words.ideas.say(technique))), cells, houses, technique };
}

/** A few houses, or a clue, or else the cells of a small pattern, or where a long argument starts. */
function placesToLookAt(step: Step, words: StepWords): Pick<Hint, 'cells' | 'houses'> & { places: string } {
  const { roles, houses, links } = step;
  const at = (cells: number[], places = words.cells(cells)): ReturnType<typeof placesToLookAt> => ({
    places,
    cells,
    houses: [],
  });
  if (roles.kind === 'short-contradiction') return at([roles.supposed.cell]);
  if (houses.length > 0 && houses.length <= MOST_PLACES) {
    return { places: words.list(houses.map((house) => words.house(house))), cells: [], houses };
  }
  const source = 'source' in roles ? roles.source : roles;
  if ('rule' in source && roles.kind !== 'rule-pair') return at(step.cells, words.rules.name(source.rule));
  return at(step.cells.length > MOST_PLACES && links.length > 0 ? links[0].from.cells : step.cells);
}
