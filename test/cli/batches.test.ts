import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lineOf, sliceBatch } from '../../src/cli/input/batch.js';
import { BatchReader } from '../../src/cli/input/batches.js';
import { positionOfLine } from '../../src/cli/input/plain-lines.js';
import { INKALA, INKALA_SOLUTION } from '../support/puzzles.js';
import { entriesOf } from '../text/samples.js';

const rowsOf = (line) => line.match(/.{9}/g).join('\n');

const pieces = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(INKALA, INKALA.replaceAll('.', '0'), INKALA_SOLUTION) },
  {
    weight: 2,
    arbitrary: fc.constantFrom(INKALA, INKALA_SOLUTION).map((line) => `${line},${INKALA_SOLUTION}`),
  },
  fc.constantFrom(
    '',
    '# é comment',
    INKALA.slice(1),
    `${INKALA}1`,
    ...[...'-/:'].flatMap((near) => [near + INKALA.slice(1), INKALA.slice(1) + near]),
    `${INKALA.slice(0, 41)}é${INKALA.slice(43)}`,
    `${INKALA},${INKALA}`,
    `${INKALA},${INKALA_SOLUTION.slice(1)}`,
    `${INKALA_SOLUTION},${INKALA_SOLUTION.slice(1)}0`,
    `${INKALA_SOLUTION},0${INKALA_SOLUTION.slice(1)}`,
    `Solution: ${INKALA_SOLUTION}`,
    '.....1..1.43.31.',
    'puzzle,solution',
    `"${INKALA}","${INKALA_SOLUTION}"`,
    `"${INKALA}"",""a`,
    `${INKALA},"a`,
    `${INKALA},é`,
    `#${INKALA},a`,
    `${INKALA},a,b`,
    `,${INKALA_SOLUTION}`,
    `${INKALA_SOLUTION.slice(0, 15).padEnd(81, '0')},a`,
    rowsOf(INKALA),
    rowsOf(INKALA_SOLUTION),
  ),
);

it('reads what the readers alone would, however the bytes are cut', () => {
  const cases = fc.record({
    lines: fc.array(pieces, { maxLength: 30, size: 'max' }),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom('utf8', 'utf8', 'utf16le'),
    chunkBytes: fc.integer({ min: 1, max: 1500 }),
  });
  fc.assert(
    fc.property(cases, ({ lines, newline, encoding, chunkBytes }) => {
      const text = lines.join('\n').replaceAll('\n', newline);
      const expected = entriesOf([text]).map(({ line, position, error }) => [
        line,
        position ?? { message: error.message, line: error.line, text: expect.any(String) },
      ]);

      const bytes = Buffer.from(`\ufeff${text}`, encoding);
      const reader = new BatchReader({});
      const batches = [];
      for (let at = 0; at < bytes.length; at += chunkBytes)
        batches.push(...reader.push(bytes.subarray(at, at + chunkBytes)));
      const parts = [...batches, ...reader.end()].flatMap((batch) =>
        batch.count > 2 ? [sliceBatch(batch, 0, 2), sliceBatch(batch, 2, Infinity)] : [batch],
      );
      const actual = parts.flatMap((part) =>
        Array.from({ length: part.count }, (_, at) => [
          lineOf(part, at),
          Array.isArray(part.puzzles) ? part.puzzles[at] : positionOfLine(part.puzzles, at),
        ]),
      );
      expect(actual).toEqual(expected);
    }),
  );
});
