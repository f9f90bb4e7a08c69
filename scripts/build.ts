// Builds dist/ in three stages, each of which is inlined into the next: kernels, worker scripts, entries.
// `tsx scripts/build.ts KERNEL…` compiles only those kernels.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build, type LibraryOptions, type Rolldown } from 'vite';
import { GENERATED } from './generated.js';
import { buildKernel, buildKernels } from './kernels.js';

async function bundle(lib: LibraryOptions, output: Rolldown.OutputOptions): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      lib,
      target: 'es2022',
      emptyOutDir: false,
      license: { fileName: 'bundled-licenses.md' },
      // Minified, because a page with no bundler downloads these files as they are.
      rolldownOptions: {
        external: [/^node:/, 'commander'],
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
  const entry = { ...Object.fromEntries(modulesIn('src/entries')), cli: 'src/cli/main.ts' };
  await bundle(
    { entry, formats: ['es'] },
    { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name].js' },
  );
  chmodSync('dist/cli.js', 0o755);
}

const kernels = process.argv.slice(2);
if (kernels.length > 0) {
  for (const name of kernels) await buildKernel(name);
} else {
  rmSync('dist', { recursive: true, force: true });
  await buildKernels();
  await buildWorkerScripts();
  await buildEntries();
}
