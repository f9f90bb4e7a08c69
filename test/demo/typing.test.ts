import { symbolOf } from 'dancing-grid/position';
import { describe, expect, test } from 'vitest';
import { SYMBOLS, valuesUpTo } from '../../demo/model/symbols.js';
import { blankBoard, newWork } from '../../demo/model/work.js';
import { pressKey } from '../../demo/state/input.js';
import { chosenPen } from '../../demo/state/pens.js';
import { inTurn, notice, open, undo, work } from '../../demo/state/session.js';
import { solver } from '../../demo/state/workers.js';

// With no worker, the givens are never solved, which typing does not need.
solver.close();

const NAMED = { '⏎': 'Enter', '⌫': 'Backspace' };

async function type(keys, { side = 4, pen = 'given', symbols = 'decimal', gapMs = 100 } = {}) {
  await open({ opened: newWork({ ...blankBoard({ rows: side, columns: side }), symbols }, 'Typed') });
  chosenPen.value = pen;
  for (const [index, key] of [...keys].entries()) pressKey(NAMED[key] ?? key, index * gapMs);
  await inTurn(() => {});
  return work.value;
}

describe('on a 16×16', () => {
  test.each([
    ['16', 100, 16, ''],
    ['10', 100, 10, ''],
    ['g', 100, 16, ''],
    ['16', 5000, 6, ''],
    ['17', 100, 0, 'A 16×16 has no 17, so nothing was written.'],
    ['116', 100, 0, 'A 16×16 has no 116, so nothing was written.'],
    ['h', 100, 0, 'This grid has no H.'],
  ])('%s, typed %i ms apart, writes %i', async (keys, gapMs, value, remark) => {
    const { entries } = await type(keys, { pen: 'entry', gapMs });
    expect([entries[0], notice.value]).toEqual([value, remark]);
  });

  test('two digits are one step to undo', async () => {
    await type('a12');
    await undo();
    expect(work.value.givens.cells[0]).toBe(10);
  });

  test('the Pencil takes 1 and 3 as two notes, and says how to note 13', async () => {
    expect((await type('13', { pen: 'note' })).notes[0]).toEqual([1, 3]);
    expect(notice.value).toMatch('For 13, type D.');
  });

  test.each(['12 . . 5', '12..5', '12   5'])('"%s" has two blanks between its givens', async (keys) => {
    expect((await type(keys)).givens.cells.slice(0, 5)).toEqual([12, 0, 0, 5, 0]);
  });
});

test.each(SYMBOLS)('every value of a 25×25 can be typed as %s writes it', async (symbols) => {
  const keys = valuesUpTo(25).map((value) => symbolOf(value, { size: 25, symbols }).toLowerCase());
  expect((await type(keys.join(' '), { side: 5, symbols })).givens.cells.slice(0, 25)).toEqual(
    valuesUpTo(25),
  );
});

test.each(['53..7....6', '530070000⏎6', '53..7⏎6', '5 3 . . 7 . . . . ⏎6', '5 3   7     ⏎6', '54⌫3..7⏎6'])(
  'on a 9×9, "%s" types a row and starts the next',
  async (keys) => {
    expect((await type(keys, { side: 3 })).givens.cells.join('')).toBe('5300700006'.padEnd(81, '0'));
  },
);

test('a key past the last cell is refused', async () => {
  expect((await type('12343412214343214', { side: 2 })).givens.cells.at(-1)).toBe(1);
  expect(notice.value).toMatch('past the last cell');
});
