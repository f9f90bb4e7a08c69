import type { Plugin, Rolldown } from 'vite';

type Statement = ReturnType<Rolldown.PluginContext['parse']>['body'][number];
type FunctionNode = Extract<Statement, { generator: boolean }>;

/** Only an inlined kernel is so long with no space. */
const KERNEL = /(?<=\(\) => )"[^"\s]{1400,}"/g;
/** A number, a string, or a regular expression that keeps no state, under a name. */
const CONSTANT = /^(?:var|const) ([A-Z][A-Z_\d$]+) = (\d[\de.]*(?: << \d+)?|"[^"]*"|\/.+\/[iu]*);$/gm;

/**
 * Puts like beside like in a chunk, because gzip finds repeats only within 32 KB, and near ones cost least. Functions
 * come first, as arrows where they can be, then the rest, and then kernels. Nothing that moves has a side effect.
 * A page's gzipped bundle gets 3% smaller, and no minifier does this.
 */
export const gzipOrder: Plugin = {
  name: 'gzip-order',
  renderChunk(chunk) {
    const [kernels, arrows, functions, rest]: string[][] = [[], [], [], []];
    const code = inAscii(withConstantsInPlace(chunk)).replace(KERNEL, (text) => {
      const name = `$inlinedKernel${kernels.length}`;
      kernels.push(`var ${name} = ${text};`);
      return name;
    });
    let end = 0;
    for (const node of this.parse(code).body) {
      if (node.type !== 'FunctionDeclaration') continue;
      const arrow = asArrow(node, code);
      if (arrow) arrows.push(arrow);
      else functions.push(code.slice(node.start, node.end));
      rest.push(code.slice(end, node.start));
      end = node.end;
    }
    return [...arrows, ...functions, ...rest, code.slice(end), ...kernels].join('\n');
  },
};

/** Minifiers leave a regular expression as it is, and gzip spends more on a rare byte than on its escape. */
function inAscii(code: string): string {
  return code.replace(
    /[^\0-~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Writes each constant where it is used, if it is a number or is used only once. */
function withConstantsInPlace(chunk: string): string {
  let code = chunk;
  for (const [declaration, name, value] of chunk.matchAll(CONSTANT)) {
    const use = new RegExp(`(?<![\\w$])${name.replace('$', '\\$')}(?![\\w$])`, 'g');
    const isExported = code.slice(code.lastIndexOf('\nexport {')).match(use);
    if ((Number(value) || code.match(use)?.length === 2) && !isExported)
      code = code.replace(declaration, '').replace(use, () => `(${value})`);
  }
  return code;
}

/** An arrow function has no `this` or `arguments` of its own, and cannot be a generator or a constructor. */
function asArrow(node: FunctionNode, code: string): string | undefined {
  const { id, body } = node;
  if (node.generator || node.async || !id || !body) return undefined;
  if (code.includes(`new ${id.name}(`) || code.includes(`${id.name}.prototype`)) return undefined;
  if (/\b(?:this\b(?! [a-z])|arguments\b)/.test(code.slice(node.start, node.end))) return undefined;
  return `var ${id.name} = ${code.slice(id.end, body.start)} => ${code.slice(body.start, node.end)};`;
}
