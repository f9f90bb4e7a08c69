// What each command prints under --json. A later release may add fields, and may reword sentences, but every field in
// fixtures/json-output.json keeps its value. To cover a new command, add a run to that file.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const runs = JSON.parse(fixture('json-output.json'));

/** The fixture has these words where the value is a sentence for people, or a measured time. */
const PLACEHOLDERS = { 'any text': expect.any(String), 'any number': expect.any(Number) };

test.each(runs)('$command', ({ command, input, status, objects }) => {
  const run = cli([...command.split(' '), '--json'], { input });
  const expected = JSON.parse(JSON.stringify(objects), (_, value) => PLACEHOLDERS[value] ?? value);
  expect(run.objects).toMatchObject(expected);
  expect(run.status).toBe(status);
});

test('every command that takes --json is covered', () => {
  const commands = [...fixture('commands.txt').matchAll(/^\$ dancing-grid (\S+) --json$/gm)];
  const covered = new Set(runs.map(({ command }) => command.split(' ')[0]));
  expect(new Set(commands.map(([, name]) => name))).toEqual(covered);
});
