import type { Plugin } from 'vite';

/**
 * Turns a chunk's top-level functions into arrow functions, and gathers them at its start, where declarations
 * would be hoisted to anyway. A page's gzipped bundle gets 1% smaller, and no minifier does this.
 */
export const arrowFunctions: Plugin = {
  name: 'arrow-functions',
  renderChunk(code) {
    const arrows: string[] = [];
    let rest = '';
    let end = 0;
    for (const node of this.parse(code).body) {
      if (node.type !== 'FunctionDeclaration' || node.generator || node.async || !node.id || !node.body)
        continue;
      // An arrow function has no `this` or `arguments` of its own, and cannot be a constructor.
      const isConstructor =
        code.includes(`new ${node.id.name}(`) || code.includes(`${node.id.name}.prototype`);
      if (isConstructor || /\b(?:this\b(?! [a-z])|arguments\b)/.test(code.slice(node.start, node.end)))
        continue;
      arrows.push(
        `${node.id.name} = ${code.slice(node.id.end, node.body.start)} => ${code.slice(node.body.start, node.end)}`,
      );
      rest += code.slice(end, node.start);
      end = node.end;
    }
    return arrows.length > 0 ? `var ${arrows.join(',')};${rest}${code.slice(end)}` : null;
  },
};
