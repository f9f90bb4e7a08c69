// The only code that writes SVG. Everything passes through `escaped`, so no caller's text can become markup.

export type Attributes = Record<string, string | number | undefined>;

/** Characters that XML forbids even as references: most controls, lone surrogates and two non-characters. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function escaped(text: string): string {
  return text.replace(NOT_XML, '\ufffd').replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function rounded(number: number): number {
  return Math.round(number * 10) / 10;
}

/** `content` must be markup: it is not escaped. */
export function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(
      ([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value as string)}"`,
    )
    .join('');
  return content ? `<${name}${written}>${content}</${name}>` : `<${name}${written}/>`;
}

/** A `<g>` element, or an empty string if there are no children. */
export function group(attributes: Attributes, children: readonly string[]): string {
  return children.length > 0 ? element('g', attributes, children.join('')) : '';
}

export interface Point {
  x: number;
  y: number;
}

export interface Rectangle extends Point {
  width: number;
  height: number;
}

/** Text whose capitals are centred on `y`. The baseline is computed here, because many programs ignore `dominant-baseline`. */
export function text(words: string, { x, y }: Point, fontSize: number, attributes: Attributes = {}): string {
  return element('text', { x, y: y + fontSize * 0.36, 'font-size': fontSize, ...attributes }, escaped(words));
}

/** A template tag for path data, which rounds the numbers. */
export function pathData(parts: TemplateStringsArray, ...numbers: number[]): string {
  return String.raw(parts, ...numbers.map(rounded));
}

export function stroke(colour: string, width: number): Attributes {
  return { fill: 'none', stroke: colour, 'stroke-width': width };
}

export function square({ x, y }: Point, side: number): Rectangle {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

export function grown({ x, y, width, height }: Rectangle, by: number): Rectangle {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function rectangle(bounds: Rectangle, attributes: Attributes): string {
  return element('rect', { ...bounds, ...attributes });
}
