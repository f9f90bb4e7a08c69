// Compiles every example of the manual as strict TypeScript, against the built package's types.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { blocksOf, pages } from './support/manual.js';

const OPTIONS = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  types: ['node', 'vite/client'],
};

/** Each is compiled as if it were a file in the package's folder, where `dancing-grid` names the package itself. */
const examples = pages.flatMap((page) => {
  const text = readFileSync(page, 'utf8');
  const blocks = [
    ...blocksOf(text, 'js'),
    ...blocksOf(text, 'ts').filter((block) => /^import /m.test(block)),
  ];
  return blocks.map((source, index) => ({ page, source, file: resolve(`${page}.${index + 1}.mts`) }));
});

const host = ts.createCompilerHost(OPTIONS);
host.readFile = (path) => examples.find(({ file }) => file === path)?.source ?? ts.sys.readFile(path);
const program = ts.createProgram(
  examples.map(({ file }) => file),
  OPTIONS,
  host,
);

function errorsIn({ file, source }) {
  return ts.getPreEmitDiagnostics(program, program.getSourceFile(file)).map(({ start, messageText }) => {
    const line = source.split('\n')[source.slice(0, start).split('\n').length - 1];
    return `${ts.flattenDiagnosticMessageText(messageText, '\n').split('\n')[0]} In: ${line}`;
  });
}

test.each([...new Set(examples.map(({ page }) => page))])('the examples of %s compile', (page) => {
  expect(examples.filter((example) => example.page === page).flatMap(errorsIn)).toEqual([]);
});
