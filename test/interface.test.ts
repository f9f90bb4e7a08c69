// Whatever has been released stays. fixtures/interface.txt lists it: add a line to export something on
// purpose, and never take one away.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { exports as entries } from '../package.json';
import { createProgram } from '../src/cli/program.js';

const promised = readFileSync('test/fixtures/interface.txt', 'utf8').trim().split('\n');

function typesOf(declarations) {
  const program = ts.createProgram([declarations], {
    noLib: true,
    types: [],
    module: ts.ModuleKind.Preserve,
  });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(declarations));
  return checker.getExportsOfModule(module).map(({ name }) => name);
}

async function namesOf(path, entry) {
  const name = `dancing-grid${path.slice(1)}`;
  if (/\.js(on)?$/.test(path)) return [name];
  const values = await import(resolve(entry.default));
  const calls = Object.keys(values.createSolver?.() ?? {}).map((call) => `solver.${call}`);
  const types = typesOf(entry.types).flatMap((type) => (type in values ? [] : `type ${type}`));
  return [...Object.keys(values), ...calls, ...types].map((member) => `${name}: ${member}`);
}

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

const members = await Promise.all(Object.entries(entries).map(([path, entry]) => namesOf(path, entry)));
const offered = [...members.flat(), ...flagsOf(await createProgram())];

test('no export, command or flag has disappeared', () => {
  expect(promised.filter((name) => !offered.includes(name))).toEqual([]);
});

test('nothing is exported by accident', () => {
  expect(offered.filter((name) => !promised.includes(name))).toEqual([]);
});
