/** One of the programs being compared. `run` is timed; `check` is not, and throws if the answer is wrong. */
export interface Contender<Answer = unknown> {
  name: string;
  run(): Answer | Promise<Answer>;
  check(answer: Answer): void;
}

/**
 * Each contender's best time in seconds, by name. They take turns within each round, so that a busy period
 * on the machine slows all of them alike.
 */
export async function race(
  contenders: readonly Contender[],
  rounds: number,
  now = (): number => performance.now(),
): Promise<Map<string, number>> {
  const best = new Map<string, number>();
  for (let round = 0; round < rounds; round++) {
    for (const contender of contenders) {
      const start = now();
      const answer = await contender.run();
      const seconds = (now() - start) / 1000;
      contender.check(answer);
      best.set(contender.name, Math.min(seconds, best.get(contender.name) ?? Infinity));
    }
  }
  return best;
}

/** The processor time of all threads so far. A busy machine affects it less than the time on the clock. */
export function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Three significant digits: the noise is larger than the fourth. */
export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** Prints a Markdown table, with every column but the first aligned to the right. */
export function printTable(header: readonly string[], rows: readonly (readonly string[])[]): void {
  const widths = header.map((title, column) =>
    Math.max(3, title.length, ...rows.map((row) => row[column].length)),
  );
  const separator = widths.map((width, column) => (column ? ':'.padStart(width, '-') : '-'.repeat(width)));
  for (const row of [header, separator, ...rows]) {
    const padded = row.map((text, column) =>
      column ? text.padStart(widths[column]) : text.padEnd(widths[0]),
    );
    console.log(`| ${padded.join(' | ')} |`);
  }
  console.log();
}
