// A text template mixes HTML with tags of its own, anywhere. Its parts are put together here as one tree of elements.
import { type Node, Nodes } from '../languages/estree';
import { type Markup, parseHtml, propOf } from '../project/html';
import type { TemplateAttribute, TemplateNode } from '../project/template-nodes';
import { SCRIPT_TEXT } from './scripts';

export type Part = { line: number } & (
  | { type: 'text'; text: string }
  | { type: 'expression'; expression: Node }
  | { type: 'let'; name: string; expression: Node }
  | { type: 'if'; branches: { test?: Node; body: Part[] }[] }
  | { type: 'for'; source: Node; parameters: Node[]; body: Part[] }
  | { type: 'fragment'; name: string; parameters: Node[]; body: Part[] }
);

// While the HTML is parsed, each part that is not text stands there as its number, between two private characters.
const PLACEHOLDER = /\uE000(\d+)\uE001/g;

function flatten(parts: Part[]): { html: string; lineAt: (offset: number) => number } {
  const lines: number[] = [];
  const pieces = parts.map((part, index) => {
    const piece = part.type === 'text' ? part.text : `\uE000${index}\uE001`;
    for (let [at, line] = [0, part.line]; at < piece.length; at++) lines.push(piece[at] === '\n' ? line++ : line);
    return piece;
  });
  return { html: pieces.join(''), lineAt: (offset) => lines[offset] ?? 1 };
}

const piecesOf = (text: string, parts: Part[], line: number): Part[] =>
  text
    .split(PLACEHOLDER)
    .flatMap((piece, index): Part[] =>
      index % 2 ? [parts[Number(piece)] as Part] : piece ? [{ type: 'text', text: piece, line }] : [],
    );

/** The text that these parts give, as in an attribute. */
function textOf(parts: Part[], make: Nodes): Node {
  const pieces = parts.flatMap((part): (string | Node)[] => {
    if (part.type === 'text') return [part.text];
    if (part.type === 'expression') return [part.expression];
    if (part.type !== 'if') return part.type === 'for' ? [make.unknown()] : [];
    return [
      part.branches.reduceRight(
        (rest, { test, body }) => (test ? make.either(test, textOf(body, make), rest) : textOf(body, make)),
        make.literal(''),
      ),
    ];
  });
  const [only] = pieces;
  return pieces.length === 1 && typeof only === 'object' ? only : make.text(pieces);
}

/** Attributes that a tag has only under a condition. */
function conditionalAttributes(part: Part, make: Nodes): TemplateAttribute[] {
  const [{ test, body } = { body: [] }] = part.type === 'if' ? part.branches : [];
  const [element] = lowerParts([
    { type: 'text', text: '<i ', line: part.line },
    ...body,
    { type: 'text', text: '>', line: part.line },
  ]);
  return (test && element?.type === 'element' ? element.attributes : []).flatMap((attribute) => {
    const value =
      'text' in attribute ? make.literal(attribute.text) : 'expression' in attribute ? attribute.expression : undefined;
    return test && value ? { name: attribute.name, expression: make.either(test, value, make.name('undefined')) } : [];
  });
}

function lowerMarkup(node: Markup, parts: Part[]): TemplateNode[] {
  if ('text' in node) return piecesOf(node.text, parts, node.line).map(lowerPart);
  const make = new Nodes(node.line);
  const inTag = piecesOf([node.tag, ...Object.keys(node.attributes)].join(), parts, node.line);
  const attributes = Object.entries(node.attributes).flatMap(([key, text]): TemplateAttribute[] => {
    const name = propOf(key.replace(PLACEHOLDER, ''));
    if (!text.includes('\uE000')) return name ? [{ name, text: text || (name === 'value' ? '' : true) }] : [];
    return [{ name, expression: textOf(piecesOf(text, parts, node.line), make) }];
  });
  attributes.push(...inTag.flatMap((part) => (part.type === 'if' ? conditionalAttributes(part, make) : [])));
  const tag = node.tag.replace(/\uE000.*/, '');
  const [code] = node.children;
  if (tag === 'script' && code && 'text' in code) {
    const pieces = piecesOf(code.text, parts, node.line).map((part) =>
      part.type === 'text' ? make.literal(part.text) : textOf([part], make),
    );
    attributes.push({ name: SCRIPT_TEXT, expression: make.list(pieces) });
  }
  const body = tag === 'script' ? [] : node.children.flatMap((child) => lowerMarkup(child, parts));
  return [
    {
      type: 'element',
      tag,
      line: node.line,
      attributes,
      slots: body.length > 0 ? [{ name: 'default', parameters: [], body }] : [],
    },
  ];
}

function lowerPart(part: Part): TemplateNode {
  if (part.type === 'if')
    return { type: 'if', branches: part.branches.map(({ test, body }) => ({ test, body: lowerParts(body) })) };
  return 'body' in part ? { ...part, body: lowerParts(part.body) } : part;
}

/** Each body is HTML of its own: a tag that it leaves open ends with it. */
export function lowerParts(parts: Part[]): TemplateNode[] {
  const { html, lineAt } = flatten(parts);
  return parseHtml(html, lineAt).flatMap((node) => lowerMarkup(node, parts));
}
