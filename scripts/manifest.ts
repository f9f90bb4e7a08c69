import { readFileSync, writeFileSync } from 'node:fs';
import { type Entry, entries } from './entries.js';

/**
 * A host takes the first condition that it knows. Bundlers (`module`) and any Node that can `require` an ES module
 * (`module-sync`) get the same file from `require` as from `import`, so they never load two copies.
 */
function conditionsOf({ file, source, script, hasWorkerdForm }: Entry): object {
  const module = `./dist/${file}.js`;
  const workerd = hasWorkerdForm ? `./dist/workerd/${file}.js` : undefined;
  return {
    require: {
      types: `./dist/cjs/types/${source}.d.ts`,
      workerd,
      module,
      'module-sync': module,
      default: `./dist/cjs/${file}.js`,
    },
    types: `./dist/types/${source}.d.ts`,
    workerd,
    node: script && `./dist/node/${file}.js`,
    default: module,
  };
}

function exportsOf(entry: Entry): [string, object][] {
  const { path, script } = entry;
  const own: [string, object] = [path, conditionsOf(entry)];
  if (!script) return [own];
  const types = `./dist/types/src/worker/scripts/${script.name}.d.ts`;
  return [own, [`${path}/script.js`, { types, default: `./dist/${script.file}.js` }]];
}

/** Brings package.json up to date with the list of entries. */
export function writeManifest(): void {
  const before = readFileSync('package.json', 'utf8');
  const manifest = JSON.parse(before);
  manifest.exports = {
    ...Object.fromEntries(entries.flatMap(exportsOf)),
    './package.json': './package.json',
  };
  // For TypeScript's `node10` resolution, which ignores `exports` and is what many Jest projects have.
  const types = entries.map(({ path, source }) => [path.slice(2), [`./dist/cjs/types/${source}.d.ts`]]);
  manifest.typesVersions = { '*': Object.fromEntries(types.slice(1)) };
  const after = `${JSON.stringify(manifest, undefined, 2)}\n`;
  if (after !== before) writeFileSync('package.json', after);
}
