// Runs every example of the manual against the built package, in an empty folder.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { CLI, folderWith } from './support/cli.js';

const pages = [
  'README.md',
  ...readdirSync('docs').flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];

function blocksOf(text, language) {
  return [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)]
    .filter((match) => match[1] === language)
    .map((match) => match[2]);
}

function run(program, args) {
  const cwd = folderWith();
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
  symlinkSync(resolve('.'), join(cwd, 'node_modules/dancing-grid'));
  symlinkSync(CLI, join(cwd, 'node_modules/.bin/dancing-grid'));
  const PATH = join(cwd, 'node_modules/.bin') + delimiter + process.env.PATH;
  const running = promisify(execFile)(program, args, {
    cwd,
    env: { ...process.env, PATH },
    maxBuffer: 1 << 26,
  });
  running.child.stdin.end();
  return running;
}

/** `console.log(x); // → text` must print that text. */
function withAssertions(script) {
  const checked = script.replace(/console\.log\((.*)\); \/\/ → (.*)/g, (_, args, text) => {
    return `assertPrints(formatAsLogged(${args}), ${JSON.stringify(text)});`;
  });
  return `import { strictEqual as assertPrints } from 'node:assert';
    import { format as formatAsLogged } from 'node:util';
    ${checked}`;
}

/** GitHub's rule for the anchor of a heading. */
function anchorsOf(text) {
  const headings = [...text.matchAll(/^#+ (.*)/gm)].map((match) => match[1].toLowerCase());
  return headings.map((heading) => heading.replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-'));
}

describe.each(pages)('%s', (page) => {
  const text = readFileSync(page, 'utf8');

  test.each(blocksOf(text, 'js').map((script, index) => [index + 1, script]))(
    'runs script %i',
    async (_, script) => {
      const source = withAssertions(script);
      expect(source).not.toContain('// →');
      await run(process.execPath, ['--input-type=module', '--eval', source]);
    },
  );

  // Commands for the checkout are what CI itself runs.
  const commands = blocksOf(text, 'sh').filter((block) => !/^npm /m.test(block));
  if (commands.length > 0) {
    test('runs its commands', async () => {
      await expect(run('sh', ['-e', '-c', commands.join('\n')])).resolves.toBeDefined();
    });
  }

  test('links only to what exists', () => {
    const targets = [...text.replace(/```.*?```|`[^`\n]*`/gs, '').matchAll(/\]\((?!https?:)([^)]+)\)/g)];
    const isBroken = (target) => {
      const [file, anchor] = target.split('#');
      const path = file ? join(dirname(page), file) : page;
      return !existsSync(path) || (anchor && !anchorsOf(readFileSync(path, 'utf8')).includes(anchor));
    };
    expect(targets.map((match) => match[1]).filter(isBroken)).toEqual([]);
  });
});
