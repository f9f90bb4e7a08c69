import { badOption, DancingGridError } from '../../core/errors.js';

/** The text for each placeholder of a template. */
export type Parts = Readonly<Record<string, string | number>>;

const SECTIONS = [
  'grid',
  'contradictions',
  'legend',
  'titles',
  'ideas',
  'hints',
  'steps',
  'ruleNames',
  'ruleDemands',
  'ruleSteps',
];
const PLACEHOLDER = /\{(\w+)\}/g;

/** One section of a wording: the caller's templates, and the English ones for any that the caller leaves out. */
export class Phrases<Key extends string> {
  readonly #english: Readonly<Record<Key, string>>;
  readonly #supplied: Partial<Record<Key, string>>;

  constructor(section: string, english: Readonly<Record<Key, string>>, wording: object = {}) {
    checkObject('wording', wording);
    const unknown = Object.keys(wording).find((name) => !SECTIONS.includes(name));
    if (unknown)
      throw new DancingGridError(
        'bad-option',
        `There is no wording.${unknown}. Its sections are ${SECTIONS.join(', ')}.`,
      );
    const supplied = (wording as Record<string, object | undefined>)[section] ?? {};
    checkObject(`wording.${section}`, supplied);
    for (const [key, template] of Object.entries(supplied)) {
      const name = `wording.${section}["${key}"]`;
      if (!Object.hasOwn(english, key)) throw new DancingGridError('bad-option', `There is no ${name}.`);
      if (template !== undefined) checkTemplate(name, template, english[key as Key]);
    }
    this.#english = english;
    this.#supplied = supplied;
  }

  /** Fills in a template. `{House}` is `{house}` with a capital first letter. */
  say(key: Key, parts: Parts = {}): string {
    return (this.#supplied[key] ?? this.#english[key]).replace(PLACEHOLDER, (_, name: string) => {
      const part = String(parts[name.toLowerCase()]);
      return name === name.toLowerCase() ? part : part.charAt(0).toUpperCase() + part.slice(1);
    });
  }
}

function placeholdersOf(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, name]) => name.toLowerCase());
}

function checkObject(name: string, value: unknown): void {
  if (typeof value !== 'object' || !value || Array.isArray(value)) throw badOption(name, 'an object', value);
}

function checkTemplate(name: string, template: unknown, english: string): void {
  if (typeof template !== 'string') throw badOption(name, 'text', template);
  const known = placeholdersOf(english);
  const unknown = placeholdersOf(template).find((placeholder) => !known.includes(placeholder));
  if (unknown === undefined) return;
  const message = `${name} has the placeholder {${unknown}}, which the English does not: "${english}"`;
  throw new DancingGridError('bad-option', message);
}
