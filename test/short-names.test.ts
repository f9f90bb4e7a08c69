import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { INTERNAL_NAMES } from '../scripts/short-names.js';

function namesIn(folder, patternOf) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(ts|txt)$/.test(file));
  const text = files.map((file) => readFileSync(`${folder}/${file}`, 'utf8')).join('\n');
  return INTERNAL_NAMES.filter((name) => new RegExp(patternOf(name)).test(text));
}

test('no name that the build shortens is public, quoted, or exported by a kernel', () => {
  expect(namesIn('test/released/fixtures/api', (name) => `\\b${name}\\??[:(]`)).toEqual([]);
  expect(namesIn('src', (name) => `'${name}'|[^$]\\{${name}\\}`)).toEqual([]);
  expect(namesIn('assembly', (name) => `export function ${name}\\b`)).toEqual([]);
});
