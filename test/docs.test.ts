// Runs every example of the manual against the built package, in an empty folder.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { CLI, folderWith } from './support/cli.js';
import { blocksOf, pages } from './support/manual.js';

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
    return `linesChecked++, assertPrints(formatAsLogged(${args}), ${JSON.stringify(text)});`;
  });
  return `import { strictEqual as assertPrints } from 'node:assert';
    import { format as formatAsLogged } from 'node:util';
    let linesChecked = 0;
    ${checked}
    assertPrints(linesChecked >= ${script.split('// →').length - 1}, true, 'A line with stated output never ran.');`;
}

const END_OF_PART = '--- end of part ---';

/** Lines of `# → text` end a part of the script, and state lines that this part must print, in that order. */
function withStatedOutput(blocks) {
  const parts = blocks.flatMap((block) => block.split(/(?<=^# →.*\n)(?!# →)/m));
  return {
    script: `exec 2>&1\n${parts.map((part) => `${part}echo '${END_OF_PART}'\n`).join('')}`,
    expected: parts.map((part) => [...part.matchAll(/^# → ?(.*)/gm)].map((match) => match[1])),
  };
}

/** `lines` if `output` has them all in order, and otherwise the whole output, for the failure to show. */
function linesAmong(output, lines) {
  const printed = output.split('\n');
  const matched = printed.reduce((count, line) => count + (line === lines[count] ? 1 : 0), 0);
  return matched === lines.length ? lines : printed;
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
      const { script, expected } = withStatedOutput(commands);
      const printed = (await run('sh', ['-e', '-c', script])).stdout.split(`${END_OF_PART}\n`);
      for (const [part, lines] of expected.entries()) expect(linesAmong(printed[part], lines)).toEqual(lines);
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
