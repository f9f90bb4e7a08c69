// The parts of an f-puzzles puzzle that are for people: its title, its prose and its drawings.
import type { Board } from '../../../board/board.js';
import { listed } from '../../../core/english.js';
import { describeRules } from '../../describe.js';
import { type Entry, objectsIn, textIn } from './values.js';

export const DRAWING_KEYS = ['line', 'circle', 'rectangle', 'text', 'cage'];

/** A drawing with one of these only illustrates a rule that has a key of its own. */
const ILLUSTRATION_TAGS = ['fromConstraint', 'isNewConstraint', 'fromRangskSolver', 'isLLConstraint'];

/** SudokuPad keeps facts about a puzzle in the values of hidden cages. */
const METADATA = /^(title|author|rules|solution|msg\w+): *(.*)/s;

const CLASSIC_PROSE = /^\W*(?:normal|standard|classic) (?:\d+x\d+ )?sudoku rules(?: apply)?\W*$/i;

/** Adds the title, the author and the prose, and a warning for whatever may hold a rule that was not read. */
export function withNotes(board: Board, json: Entry, grid: Entry[]): Board {
  const notes: Record<string, string> = {
    title: textIn(json.title, 'title'),
    author: textIn(json.author, 'author'),
  };
  const prose = [textIn(json.ruleset, 'ruleset')];
  const unread = new Set<string>();
  for (const key of DRAWING_KEYS) {
    for (const drawing of objectsIn(json[key] || [], key)) {
      const [, name, text] = (key === 'cage' && METADATA.exec(textIn(drawing.value, key))) || [];
      if (name === 'rules') prose.push(text);
      else if (name) notes[name] ||= text;
      else if (!ILLUSTRATION_TAGS.some((tag) => drawing[tag])) unread.add(key === 'text' ? key : `${key}s`);
    }
  }
  if (grid.some(({ c, cArray }) => c || [cArray].flat().some((colour) => colour || colour === 0)))
    unread.add('coloured cells');
  if (objectsIn(json.arrow || [], 'arrow').some(hasNoShaft)) unread.add('circles');

  const stated = describeRules(board);
  const ruleset = prose.filter(Boolean).join('\n').trim();
  const isStated = ruleset.split('\n').every((line) => !line || stated.includes(line));
  const warnings = [
    unread.size > 0 &&
      `The puzzle has drawings that the solver does not read (${listed([...unread])}). They may stand for a rule of their own.`,
    !isStated &&
      !CLASSIC_PROSE.test(ruleset) &&
      'The puzzle has prose (its "ruleset") that the solver does not read. It may state a rule of its own.',
  ].filter((warning) => warning !== false);
  return {
    ...board,
    ...(notes.title && { title: notes.title }),
    ...(notes.author && { author: notes.author }),
    ...(!isStated && { ruleset }),
    ...(warnings.length > 0 && { warnings }),
  };
}

function hasNoShaft({ lines }: Entry): boolean {
  return (lines as unknown[][]).every((line) => line.length < 2);
}
