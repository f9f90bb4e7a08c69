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

/** Lines of at most `width` characters, broken at spaces where there are any. */
export function wrapped(text: string, width: number): string[] {
  const line = new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{${width}}`, 'gu');
  return text.replace(/\s+/g, ' ').trim().match(line) ?? [];
}
