// Builds dist/ in three stages, each of which is inlined into the next: kernels, worker scripts, entries.
// `tsx scripts/build.ts KERNEL…` compiles only those kernels.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build, type LibraryOptions, type Rolldown } from 'vite';
import { GENERATED } from './generated.js';
import { buildKernel, buildKernels } from './kernels.js';

async function bundle(
  lib: LibraryOptions,
  output: Rolldown.OutputOptions,
  platform: 'browser' | 'node' = 'browser',
): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      lib,
      target: 'es2022',
      emptyOutDir: false,
      license: { fileName: `licenses/${platform === 'node' ? 'command' : 'library'}.md` },
      // Minified, because a page with no bundler downloads these files as they are.
      rolldownOptions: {
        platform,
        external: [/^node:/],
        output: { minify: true, comments: { legal: true }, ...output },
      },
    },
  });
}

function modulesIn(directory: string): [name: string, path: string][] {
  return readdirSync(directory).map((file) => [basename(file, '.ts'), `${directory}/${file}`]);
}

/** Each becomes a file, and a module with that file's text and the names of its calls. */
async function buildWorkerScripts(): Promise<void> {
  for (const [name, entry] of modulesIn('src/worker/scripts')) {
    const script = `${name}-script`;
    await bundle({ entry, formats: ['iife'], name: 'dancingGrid' }, { entryFileNames: `${script}.js` });
    const { calls } = await import(`../src/worker/tables/${name}.ts`);
    const json = JSON.stringify({
      names: Object.keys(calls),
      source: readFileSync(`dist/${script}.js`, 'utf8'),
    });
    writeFileSync(`${GENERATED}/${script}.ts`, `// Written by scripts/build.ts.\nexport default ${json};\n`);
  }
}

async function buildEntries(): Promise<void> {
  await bundle(
    { entry: Object.fromEntries(modulesIn('src/entries')), formats: ['es'] },
    { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name].js' },
  );
}

/** As CommonJS, which Node starts in two thirds of the time that it takes over modules. */
async function buildCommand(): Promise<void> {
  const output = { entryFileNames: 'cli.cjs', chunkFileNames: 'cli/[name].cjs', dynamicImportInCjs: false };
  await bundle({ entry: 'src/cli/main.ts', formats: ['cjs'] }, output, 'node');
  chmodSync('dist/cli.cjs', 0o755);
}

const kernels = process.argv.slice(2);
if (kernels.length > 0) {
  for (const name of kernels) await buildKernel(name);
} else {
  rmSync('dist', { recursive: true, force: true });
  await buildKernels();
  await buildWorkerScripts();
  await Promise.all([buildEntries(), buildCommand()]);
}
