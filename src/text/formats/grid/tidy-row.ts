// What rare programs and people add to a row of a grid. The small entries do without this, and refuse such rows.

const ROW_LABEL = /^ *row ?\d\d? ?[:=]/i;
const REMARK = / [[(][a-z]{3}[a-z !?]{0,40}[\])] *$/i;
/** A whole number as NumPy saves it. */
const FLOAT = /\b\d\.\d{6,18}e\+0[01]/g;
/** Between bars: two or more candidates, with HoDoKu's signs before the cell or before a candidate to remove. */
const MARKED_CELL = /(?<=[\s|])(?:[@*#A-Z]{1,2}-?|-)?[1-9](?:-?[1-9]){1,8}(?=[\s|])/g;
const TELEPHONE = /^\W*\d{1,5}\)?(?:[ -]\d{2,8}){1,4} *$/;

export function tidyRow(text: string): string {
  const digits = text.replace(/\D/g, '').length;
  const groups = text.match(/\d+/g) ?? [];
  // The groups of a row are equally long. Those of a telephone number are not.
  if (
    TELEPHONE.test(text) &&
    /[5-9]/.test(text) &&
    digits > 9 &&
    digits < 14 &&
    groups.some((group) => group.length > 2 && group.length !== groups[0]?.length)
  ) {
    return 'Telephone';
  }
  const isStepRow = text.includes('|') && text.match(/[^\s|]+/g)?.length === 9;
  return (isStepRow ? text.replace(MARKED_CELL, (cell) => cell.replace(/\D/g, '').padEnd(cell.length)) : text)
    .replace(ROW_LABEL, (label) => ' '.repeat(label.length))
    .replace(REMARK, '')
    .replace(FLOAT, (float) => `${Number(float)}`);
}
