// Puzzles written as one run of symbols: alone, among the fields of a line, or in OpenSudoku's XML.

/** The runs of symbols that are meant as puzzles, damaged ones too, leaving out labels and solutions. */
export function puzzleFields(text: string): string[] {
  if (/^\s*(?:<|data=)/.test(text) && text.includes('data=')) {
    return [...text.matchAll(/\bdata=["']([^"']*)/g)].map((match) => match[1]);
  }
  const fields = text.match(/[^\s,;:|"'`=<>()[\]{}&/#]{14,}/g) ?? [];
  // Alone, 16 symbols may be a row of a 16×16; beside other fields they are a 4×4.
  const isSmall = (field: string): boolean =>
    /^[0-4.*_x-]+$/i.test(field) &&
    /[1-4]/.test(field) &&
    (field.length === 16 || /\D/.test(field)) &&
    /\w{3}|[.\d]{3}|\w,|,\w/.test(text.replace(field, '')) &&
    !/[[{]\s*["'][^:]*$/.test(text.slice(0, 400));
  const runs = fields.filter((field) =>
    field.length > 26 ? isRun(field) : fields.length < 4 && isSmall(field),
  );
  if (runs.length < 2) return runs;

  const longest = runs.reduce((length, run) => Math.max(length, run.length), 0);
  const isLong = (run: string): boolean => run.length > longest * 0.7;
  const unsolved = runs.filter((run) => /[.*_?-]/.test(run) || (/[0x]/i.test(run) && !/[a-w]/i.test(run)));
  const puzzles = unsolved.filter(isLong);
  // With no whole puzzle among them, the runs are the pieces of one, perhaps beside its solution.
  const hasWhole = puzzles.some((run) => Math.sqrt(run.length) % 1 === 0);
  return hasWhole ? puzzles : [unsolved[0] ?? runs.find(isLong)];
}

/** Tells a puzzle from a border, a long word or a hash. */
function isRun(field: string): boolean {
  if (/^[\d.]+$|^[A-I.]+$/i.test(field)) return true;
  if (!/[a-z\d]/i.test(field)) return false;
  const share = (pattern: RegExp): number => 1 - field.replace(pattern, '').length / field.length;
  if (share(/[\d.*_?x-]+/gi) > 0.9) return true;
  const hasWord = /[A-Z][a-z]{3}/.test(field);
  return hasWord ? field.length > 80 && share(/[\d.]+/g) > 0.7 : field.length > 90 || share(/[.*_-]/g) > 0.3;
}
