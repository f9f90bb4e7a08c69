// API Extractor lists every signature and field of each entry in fixtures/api/. After adding to an entry on purpose,
// run `npx vitest run released/api -u` and read the diff: a line may be added or accept more, but never go.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { entries } from './entries.js';

function configOf(types, folder) {
  const compilerOptions = { target: 'es2022', module: 'preserve', types: [], skipLibCheck: true };
  return ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: resolve(types),
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [resolve(types)] } },
      apiReport: {
        enabled: true,
        reportFileName: 'report',
        reportFolder: folder,
        reportTempFolder: folder,
        includeForgottenExports: true,
      },
    },
  });
}

const compilerState = CompilerState.create(configOf(entries[0].types, '.'), {
  additionalEntryPoints: entries.map(({ types }) => resolve(types)),
});

/** A namespace import lists names that are declared elsewhere in the report, in the order of their files. */
const NAMESPACE = /^declare namespace [\s\S]*?^}\n\n/gm;

/** The declarations alone, so that rewriting a comment or moving a file changes nothing. */
function declarationsOf(types) {
  const folder = folderWith();
  Extractor.invoke(configOf(types, folder), {
    compilerState,
    localBuild: true,
    messageCallback: (message) => Object.assign(message, { handled: true }),
  });
  const [, code] = readFileSync(join(folder, 'report.api.md'), 'utf8').split(/^```(?:ts)?$/m);
  return `${code
    .replace(/^ *(\/\/.*|\/\*[\s\S]*?\*\/)\n/gm, '')
    .replace(NAMESPACE, '')
    .trim()}\n`;
}

/** A pure form that is built from another entry's source has that entry's types. */
const declaring = entries.filter((entry) => entry === entries.find(({ types }) => types === entry.types));

test.each(declaring)('$name has the signatures and fields on record', async ({ name, types }) => {
  await expect(declarationsOf(types)).toMatchFileSnapshot(`fixtures/api/${name.replaceAll('/', '.')}.txt`);
});

test.each(entries)('$name exports the values that its types declare', async ({ code, types }) => {
  const declared = [...declarationsOf(types).matchAll(/^export (?:function|class|const) (\w+)/gm)];
  expect(new Set(Object.keys(await import(resolve(code))))).toEqual(
    new Set(declared.map(([, name]) => name)),
  );
});
