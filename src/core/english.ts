/** `1 cell`, `2 cells`. With a locale, the digits are grouped: `2,000 cells`. */
export function counted(count: number, noun: string, locale?: string): string {
  return `${locale ? count.toLocaleString(locale) : count} ${noun}${count === 1 ? '' : 's'}`;
}

export type Conjunction = 'and' | 'or' | 'nor';

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly string[], conjunction: Conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Chinese, Japanese and Korean characters, and full-width forms. */
const WIDE = /[\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3fffd}]/gu;

/** In characters, with a full-width one counted as two. */
export function textWidth(text: string): number {
  return [...text.replace(WIDE, '..')].length;
}

/**
 * A line may end before a space, or beside a Chinese or Japanese character. But it does not end with an opening
 * bracket or a number, whose unit may follow, and the next does not start with a closing one, a stop, a comma or a mark that lengthens a sound.
 */
const BREAK =
  /(?= )|(?<![ \d（「])(?:(?<=[\u2e80-\ua4cf\uff01-\uff60])|(?=[\u2e80-\ua4cf\uff01-\uff60]))(?![、。，．：；！？）」ーァィゥェォッャュョっゃゅょ])/u;

/** Lines with a `textWidth` of at most `width`. Only a word that is wider than a line is cut. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.replace(/\s+/g, ' ').trim().split(BREAK)) {
    if (lines.length > 0 && textWidth(lines.at(-1) + word) <= width) lines[lines.length - 1] += word;
    else lines.push(...cutToWidth(word.trimStart(), width));
  }
  return lines;
}

function cutToWidth(word: string, width: number): string[] {
  const pieces: string[] = [];
  for (const character of word) {
    if (pieces.length > 0 && textWidth(pieces.at(-1) + character) <= width)
      pieces[pieces.length - 1] += character;
    else pieces.push(character);
  }
  return pieces;
}
