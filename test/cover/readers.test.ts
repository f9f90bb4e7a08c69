import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readDance } from '../../src/cover/formats/dance.js';
import {
  count,
  DancingGridError,
  fromDlx,
  fromMatrix,
  fromNames,
  solutions,
  solve,
} from '../../src/entries/exact-cover.js';
import { bruteForce, listed, smallProblems } from '../support/cover.js';

const TEXT = '| a comment\nA 2|B 0:3|C | x y\nA B x:red\nB C x:red y\n';

function errorOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(DancingGridError);
    return error;
  }
}

describe('fromDlx', () => {
  it('reads multiplicities and colours', () => {
    expect(fromDlx(TEXT)).toEqual({
      items: [
        { name: 'A' },
        { name: 'B', min: 2, max: 2 },
        { name: 'C', min: 0, max: 3 },
        { name: 'x', secondary: true },
        { name: 'y', secondary: true },
      ],
      options: [
        { items: [0, 1, 3], colors: [null, null, 'red'], data: 'A B x:red' },
        { items: [1, 2, 3, 4], colors: [null, null, 'red', null], data: 'B C x:red y' },
      ],
    });
  });

  it.each([
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['CR', TEXT.replaceAll('\n', '\r')],
    ['no last line end', TEXT.trimEnd()],
    ['tabs, indents and blank lines', TEXT.replaceAll(' ', '\t').replaceAll('\n', ' \n\n  ')],
    ['a byte-order mark', `\ufeff${TEXT}`],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ])('reads the same with %s', (_, text) => expect(fromDlx(text)).toEqual(fromDlx(TEXT)));

  it('keeps names apart that are long, not UTF-8, or special to JavaScript', () => {
    const long = 'n'.repeat(300);
    const names = [`${long}1`, `${long}2`, 'é', 'è', '__proto__', 'constructor'];
    const problem = fromDlx(Buffer.from([names.join(' '), ...names].join('\n'), 'latin1'));
    expect(solve(problem).solution.data).toEqual(names);
  });

  it('reads costs, anywhere after the first item, and adds them up', () => {
    expect(fromDlx('A | x\nA |2 x:r |30\n|5 is a comment\nA').options).toEqual([
      { items: [0, 1], colors: [null, 'r'], cost: 32, data: 'A |2 x:r |30' },
      { items: [0], data: 'A' },
    ]);
  });

  it("reads a missing min as 0, and byte 0xA0 as part of a name, as Knuth's programs do", () => {
    expect(fromDlx(':2|A').items).toEqual([{ name: 'A', min: 0, max: 2 }]);
    for (const encoding of ['latin1', 'utf8']) {
      const { items } = fromDlx(Buffer.from('a\u00a0b a\n', encoding));
      expect(items.map(({ name }) => name)).toEqual(['a\u00a0b', 'a']);
    }
  });

  it('reads bytes from another realm', () => {
    const bytes = runInNewContext('Uint8Array.of(65, 10, 65)');
    expect(fromDlx(bytes)).toEqual(fromDlx('A\nA'));
  });

  it.each([
    ['A\nA |', 2, 3, '"|" is not a cost'],
    ['A\nA |-3', 2, 3, '"|-3" is not a cost'],
    ['A\nA |9007199254740993', 2, 3, 'below 2^53'],
    [
      'A B\nA\u00a0B',
      2,
      1,
      'item "A\\u00a0B" is not among those named on line 1. The line has a no-break space',
    ],
    ['A B\n\nA Z', 3, 3, 'item "Z" is not among those named on line 1'],
    ['A B A', 1, 5, 'item "A" is named twice'],
    ['A | x\nA x:1 x:1', 2, 7, 'has item "x" twice'],
    ['A | x | y', 1, 7, 'only one |'],
    ['A\nA:red', 2, 1, 'item "A" is primary'],
    ['A | x\nA x:', 2, 3, 'item "x" has no colour'],
    ['A | 2|x', 1, 5, 'item "x" is secondary'],
    ['3:2|A', 1, 1, 'item "A" needs a max of at least 3'],
    ['0|A', 1, 1, 'item "A" needs a max of at least 1'],
    ['A b:c', 1, 3, '"b:c" is not an item'],
  ])('names the place of the fault in %j', (text, line, column, message) => {
    const error = errorOf(() => fromDlx(text));
    expect(error).toMatchObject({ code: 'bad-problem', line, column });
    expect(error.message).toContain(`Line ${line}`);
    expect(error.message).toContain(message);
  });

  it.each(['', '| only a comment\n', 'A\0', 7, null])('refuses %j', (text) => {
    expect(errorOf(() => fromDlx(text)).code).toBe('bad-problem');
  });

  it('refuses too many items', () => {
    expect(errorOf(() => fromDlx('a '.repeat(1_000_002))).code).toBe('too-large');
  });
});

describe('fuzzing', () => {
  function textOf({ items, options }) {
    const declare = ({ name, min, max }) => (max === undefined ? name : `${min}:${max}|${name}`);
    const header = [false, true].map((side) =>
      items
        .filter(({ secondary }) => !!secondary === side)
        .map(declare)
        .join(' '),
    );
    const use = (option) => (item, at) => [items[item].name, option.colors[at]].filter(Boolean).join(':');
    return [header.join(' | '), ...options.map((option) => option.items.map(use(option)).join(' '))].join(
      '\n',
    );
  }
  const writable = smallProblems
    .filter(({ items }) => items.some((item) => !item.secondary) && items.every((item) => item.max !== 0))
    .map(({ items, options }) => ({ items, options: options.filter((option) => option.items.length > 0) }));

  const scraps = fc.oneof(
    fc.constantFrom(...' |:\n\r\t\0', 'i0', ' i1', '0:', '2|', '9'.repeat(400), '-1|', '\ufeff', '\u2028'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), scraps), { minLength: 1, maxLength: 4 });
  const damaged = fc.tuple(writable, edits).map(([problem, list]) =>
    list.reduce((text, [place, cut, scrap]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + scrap + text.slice(at + cut);
    }, textOf(problem)),
  );
  const inputs = fc.oneof(
    { weight: 4, arbitrary: damaged },
    damaged.map((text) => Buffer.from(text, 'latin1')),
    fc.uint8Array(),
  );

  it('reads back any problem that is written out', () => {
    fc.assert(
      fc.property(writable, (problem) => {
        expect(listed(solutions(fromDlx(textOf(problem))))).toEqual(bruteForce(problem));
      }),
    );
  });

  it('either solves damaged text correctly or names a place in it', () => {
    fc.assert(
      fc.property(inputs, (input) => {
        errorOf(() => readDance(input));
        const error = errorOf(() => fromDlx(input));
        if (!error) return void expect(listed(solutions(fromDlx(input)))).toEqual(bruteForce(fromDlx(input)));
        expect(error.message).toMatch(error.line ? `Line ${error.line}` : /NUL|no line/);
        expect(error.message.length).toBeLessThan(400);
      }),
    );
  });
});

describe('fromNames', () => {
  it("gives back the caller's data", () => {
    const data = { any: 'thing' };
    const problem = fromNames({ primary: ['a'], options: [{ items: ['a'], data }] });
    expect(solve(problem).solution.data[0]).toBe(data);
  });

  it('builds colours and open bounds that survive JSON', () => {
    const problem = fromNames({
      primary: [{ name: 'a', min: 2, max: Infinity }],
      secondary: ['x'],
      options: ['red', 'red', 'blue', 'red'].map((color) => ['a', { name: 'x', color }]),
    });
    expect(listed(solutions(JSON.parse(JSON.stringify(problem))))).toEqual(['0+1', '0+1+3', '0+3', '1+3']);
  });

  it('takes a min with no max, and a max with no min', () => {
    const countWith = (bounds) =>
      count(fromNames({ primary: [{ name: 'a', ...bounds }], options: [['a'], ['a'], ['a']] })).count;
    expect([{ min: 2 }, { max: 2 }, {}].map(countWith)).toEqual([4, 7, 3]);
  });

  it.each([
    [{ primary: [7], options: [] }, "An item's name must be a string, not 7."],
    [{ primary: [{ name: 7 }], options: [] }, "An item's name must be a string, not 7."],
    [{ primary: ['7'], options: [[7]] }, "An item's name must be a string, not 7."],
    [{ primary: ['a', 'a'], options: [] }, 'Item "a" is named twice'],
    [{ primary: ['a'], options: [['b']] }, 'Option 0 has "b"'],
    [{ primary: ['a'], options: [['a', 'a']] }, 'Option 0 has item "a" twice'],
    [{ primary: ['a'], options: [[{ name: 'a', color: 'red' }]] }, 'only secondary items take colours'],
    [{ primary: [{ name: 'a', min: 2, max: 1 }], options: [] }, '0 <= min <= max'],
    [{ primary: ['a'], options: ['a'] }, 'The items of option 0 must be an array'],
    [undefined, 'primary must be an array'],
  ])('refuses %j', (named, message) => {
    expect(errorOf(() => count(fromNames(named))).message).toContain(message);
  });
});

describe('fromMatrix', () => {
  it('takes booleans, typed rows, secondary columns and data', () => {
    const rows = [[true, false, true], Uint8Array.of(0, 1, 1), [0, 1, 0]];
    expect([...solutions(fromMatrix(rows, { secondary: 1, data: ['p', 'q', 'r'] }))]).toEqual([
      { options: [0, 2], data: ['p', 'r'] },
    ]);
  });

  it.each([
    [[[1], [1, 0]], 'Row 1 has 2 columns, but row 0 has 1'],
    [[[1, 2]], 'Row 0, column 1 must be 0 or 1'],
    [[1, 0], 'Row 0 must be an array'],
  ])('refuses %j', (rows, message) => expect(errorOf(() => fromMatrix(rows)).message).toContain(message));
});

it('refuses whatever else is passed as a problem with its own error', () => {
  const field = fc.oneof(fc.nat(2), fc.anything({ maxDepth: 1 }));
  const item = fc.record(
    { name: fc.oneof(fc.constant('a'), field), secondary: field, min: field, max: field },
    { requiredKeys: ['name'] },
  );
  const option = fc.record(
    { items: fc.array(field, { maxLength: 2 }), colors: field },
    { requiredKeys: ['items'] },
  );
  const listOf = (entry) => fc.array(fc.oneof({ weight: 5, arbitrary: entry }, field), { maxLength: 2 });
  const problems = fc.oneof(fc.anything(), fc.record({ items: listOf(item), options: listOf(option) }));
  fc.assert(fc.property(problems, (problem) => void errorOf(() => count(problem))));
});
