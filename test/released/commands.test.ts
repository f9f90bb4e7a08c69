// Every released command, flag and flag value stays. Add a line to fixtures/commands.txt to offer a new one, and
// never remove a line.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.js';

const promised = readFileSync(new URL('fixtures/commands.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');

function flagsOf(command, parents = '$') {
  const name = `${parents} ${command.name()}`;
  const flags = command.options.flatMap(({ long, short, argChoices = [] }) => [
    ...[long, short].filter(Boolean),
    ...argChoices.map((choice) => `${long} ${choice}`),
  ]);
  return [
    name,
    ...flags.map((flag) => `${name} ${flag}`),
    ...command.commands.flatMap((sub) => flagsOf(sub, name)),
  ];
}

const offered = flagsOf(await createProgram());

test('no command or flag has disappeared', () => {
  expect(promised.filter((name) => !offered.includes(name))).toEqual([]);
});

test('no command or flag is offered by accident', () => {
  expect(offered.filter((name) => !promised.includes(name))).toEqual([]);
});
