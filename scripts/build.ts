// Builds dist/ in three stages, each of which is inlined into the next: kernels, worker scripts, entries.
// `tsx scripts/build.ts KERNEL…` compiles only those kernels.
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { type Bundle, bundle } from './bundle.js';
import { GENERATED } from './generated.js';
import { buildKernel, buildKernels } from './kernels.js';

/** Writes the script to dist/, and a generated module that holds its text and the names of its calls. */
async function buildWorkerScript(name: string): Promise<void> {
  const script = `${name}-script`;
  await bundle({ entries: { [script]: `src/worker/scripts/${name}.ts` }, format: 'iife' });
  const { calls } = await import(`../src/worker/tables/${name}.ts`);
  const json = JSON.stringify({
    names: Object.keys(calls),
    source: readFileSync(`dist/${script}.js`, 'utf8'),
  });
  writeFileSync(`${GENERATED}/${script}.ts`, `// Written by scripts/build.ts.\nexport default ${json};\n`);
}

/** Every entry throws the one error class, so that `instanceof` works whichever entry the class was imported from. */
const sharedError: Plugin = {
  name: 'shared-error',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('/errors.js') ? { id: './error.js', external: true } : undefined),
};

/**
 * Only entries that are built together share code. Each further file would cost a page a request, and Node a
 * millisecond, so an entry that is mostly used alone is built alone.
 */
function buildEntries(names: readonly string[], more?: Partial<Bundle>): Promise<void> {
  const entries = Object.fromEntries(names.map((name) => [name, `src/entries/${name}.ts`]));
  return bundle({ entries, format: 'es', plugins: [sharedError], ...more });
}

/** These and their imports are all that `dancing-grid` needs. By default they would be split into six files. */
const SOLVING = { name: 'solve', test: /src.solve.(batch|effort|engines.webassembly)\.ts/ };

/** Built as CommonJS, which Node starts in two thirds of the time that ES modules take. */
async function buildCommand(): Promise<void> {
  const output = { entryFileNames: 'cli.cjs', chunkFileNames: 'cli-[name].cjs', dynamicImportInCjs: false };
  await bundle({ entries: { cli: 'src/cli/main.ts' }, format: 'cjs', output, notices: 'command.md' });
  chmodSync('dist/cli.cjs', 0o755);
}

async function buildAll(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  await buildKernels();
  await Promise.all(['solve', 'full'].map(buildWorkerScript));
  await Promise.all([
    bundle({ entries: { error: 'src/core/errors.ts' }, format: 'es' }),
    buildEntries(['main', 'assist', 'position', 'generate', 'svg'], {
      output: { chunkFileNames: 'shared-[name].js', codeSplitting: { groups: [SOLVING] } },
    }),
    buildEntries(['worker'], { notices: 'library.md' }),
    ...['worker-full', 'pure', 'exact-cover', 'exact-cover-pure'].map((name) => buildEntries([name])),
    buildCommand(),
  ]);
}

const kernels = process.argv.slice(2);
if (kernels.length === 0) await buildAll();
for (const name of kernels) await buildKernel(name);
