// Builds dist/ in three stages, each of which is inlined into the next: kernels, worker scripts, entries.
//
//   tsx scripts/build.ts            the ES modules and the command, written over those in dist/
//   tsx scripts/build.ts --all      a new dist/, with the types and every other form
//   tsx scripts/build.ts KERNEL…    only those kernels
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { minify } from 'terser';
import { type Bundle, bundle } from './bundle.js';
import { type Entry, entries } from './entries.js';
import { type Form, nameFallbacks, replaceModules, shareErrors } from './forms.js';
import { GENERATED, writeGenerated } from './generated.js';
import { gzipOrder } from './gzip-order.js';
import { buildKernel, buildKernels, kernelNames } from './kernels.js';
import { writeManifest } from './manifest.js';
import { translateKernels } from './translate.js';

/** All that `dancing-grid` needs is one file. By default it would be split into six. */
const SOLVING = { name: 'solve', test: /src.entries.main\.ts/ };

const ERRORS = { error: 'src/core/errors.ts' };

function pluginsFor(group: readonly Entry[], form?: Form): NonNullable<Bundle['plugins']> {
  const forms = [form, group[0].isTranslated ? 'pure' : undefined] as const;
  return [nameFallbacks(group), ...forms.flatMap((each) => (each ? replaceModules(each) : []))];
}

function groupsOf(list: readonly Entry[], key: (entry: Entry) => unknown): Entry[][] {
  return [...new Set(list.map(key))].map((value) => list.filter((entry) => key(entry) === value));
}

/** Writes the script to dist/, and a generated module that holds its text and lists its calls. */
async function buildWorkerScript(entry: Entry): Promise<void> {
  if (!entry.script) return;
  const { name, file } = entry.script;
  const plugins = pluginsFor([entry]);
  await bundle({ entries: { [file]: `src/worker/scripts/${name}.ts` }, format: 'iife', plugins });
  const { calls } = await import(`../src/worker/tables/${name}.ts`);
  const { SIGNATURES } = await import('../src/worker/option-names.js');
  // The smallest worker does not warn of unknown options, so it needs only the names of its calls.
  const signatures = Object.fromEntries(
    Object.keys(calls).map((call) => [call, (name !== 'solve' && SIGNATURES[call]) || []]),
  );
  const bundled = readFileSync(`dist/${file}.js`, 'utf8');
  // Terser makes a script 1% smaller than the bundler does, but takes seconds, so only the smallest worker gets it.
  const source =
    name === 'solve' ? `${(await minify(bundled, { ecma: 2020, compress: { passes: 2 } })).code}` : bundled;
  const script = `${JSON.stringify({ calls: signatures, source })} as import('../worker/solver.js').WorkerScript`;
  writeGenerated(`${name}-script${entry.isTranslated ? '.pure' : ''}`, script);
}

interface Target extends Partial<Bundle> {
  form?: Form;
  /** The module with the error class, from the target's folder. */
  errors?: string;
}

function buildGroup(group: readonly Entry[], { form, errors, ...settings }: Target): Promise<void> {
  const prefix = group[0].isTranslated ? 'shared-pure' : 'shared';
  return bundle({
    entries: Object.fromEntries(group.map(({ file, source }) => [file, `${source}.ts`])),
    format: 'es',
    plugins: [
      shareErrors(errors ?? './error.js'),
      ...pluginsFor(group, form),
      // In the new order, V8 runs the JavaScript build of the links kernel a quarter slower.
      ...(settings.format === 'cjs' || group[0].file.endsWith('pure') ? [] : [gzipOrder]),
    ],
    ...settings,
    output: { chunkFileNames: `${prefix}-[name].js`, ...settings.output },
  });
}

async function buildModules(list: readonly Entry[]): Promise<void> {
  await Promise.all(list.map(buildWorkerScript));
  const builds = groupsOf(list, ({ group }) => group).flatMap((group) => {
    if (!group[0].script) {
      return buildGroup(group, group.length > 1 ? { output: { codeSplitting: { groups: [SOLVING] } } } : {});
    }
    return [
      buildGroup(group, {}),
      buildGroup(group, { form: 'node', folder: 'node', errors: '../error.js' }),
    ];
  });
  await Promise.all([...builds, bundle({ entries: ERRORS, format: 'es' })]);
}

/** Built as CommonJS, which Node starts in two thirds of the time that ES modules take. */
async function buildCommand(): Promise<void> {
  const output = { entryFileNames: 'cli.cjs', chunkFileNames: 'cli-[name].cjs', dynamicImportInCjs: false };
  await bundle({ entries: { cli: 'src/cli/main.ts' }, format: 'cjs', output, notices: 'command.md' });
  chmodSync('dist/cli.cjs', 0o755);
}

/** For Jest, and for a Node that cannot `require` an ES module. */
async function buildCommonJs(): Promise<void> {
  await bundle({ entries: ERRORS, format: 'cjs', folder: 'cjs' });
  for (const group of groupsOf(entries, ({ isTranslated }) => isTranslated)) {
    // This build holds every entry, so its notices are those of the whole library.
    const notices = group[0].isTranslated ? undefined : 'library.md';
    await buildGroup(group, { format: 'cjs', form: 'node', folder: 'cjs', notices });
  }
  renameSync('dist/cjs/licenses/library.md', 'dist/licenses/library.md');
  writeFileSync('dist/cjs/package.json', '{ "type": "commonjs" }\n');
  cpSync('dist/types', 'dist/cjs/types', { recursive: true });
}

/** workerd compiles no WebAssembly while it runs, but it imports `.wasm` files as compiled modules. */
async function buildForWorkerd(): Promise<void> {
  const group = entries.filter(({ hasWorkerdForm }) => hasWorkerdForm);
  await buildGroup(group, { form: 'workerd', folder: 'workerd', errors: '../error.js' });
  for (const name of kernelNames()) cpSync(`${GENERATED}/${name}.wasm`, `dist/workerd/${name}.wasm`);
}

async function buildCode(): Promise<void> {
  writeManifest();
  await buildKernels();
  await buildModules(entries.filter(({ isTranslated }) => !isTranslated));
  await buildCommand();
}

async function buildAll(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  await buildCode();
  await translateKernels();
  await buildModules(entries.filter(({ isTranslated }) => isTranslated));
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { stdio: 'inherit' });
  await Promise.all([buildCommonJs(), buildForWorkerd()]);
}

const args = process.argv.slice(2);
if (args.length === 0) await buildCode();
else if (args[0] === '--all') await buildAll();
else for (const name of args) await buildKernel(name);
