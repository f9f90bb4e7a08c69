/**
 * Every option of a call; the compiler reports one that is missing. Each has the other words that people use for
 * it, separated by spaces, or `''`.
 */
export type OptionNames<Options> = Readonly<Record<keyof Options, string>>;

export const TIME_LIMIT = { timeoutMs: '' };

const warned = new Set<string>();

/**
 * Warns once of each option that a public call does not have. It cannot throw, because released programs that
 * pass such an option must keep running. Inner functions must not call it: they are given their callers' options.
 */
export function warnOfUnknownOptions(call: string, options: unknown, names: Record<string, string>): void {
  if (typeof options !== 'object') return;
  for (const name in options) {
    if (name in names) continue;
    const message = `dancing-grid: ${call} ignores the unknown option ${JSON.stringify(name)}.`;
    if (!warned.has(message)) console.warn(`${message} The nearest one is "${nearest(name, names)}".`);
    warned.add(message);
  }
}

/** The name that has most of the typed word's pairs of adjacent letters, with the other words for it. */
function nearest(typed: string, names: Record<string, string>): string {
  const pairs = [...typed].map((_, at) => typed.slice(at, at + 2).toLowerCase());
  const score = (name: string): number =>
    pairs.filter((pair) => `${name} ${names[name]}`.toLowerCase().includes(pair)).length;
  return Object.keys(names).sort((a, b) => score(b) - score(a))[0];
}
