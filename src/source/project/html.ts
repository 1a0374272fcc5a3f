// HTML as templates hold it: never mended as a browser would mend it, and with the line of each tag.
import { parseDocument } from 'htmlparser2';
import { camelCase } from './template-nodes';

export interface Tag {
  tag: string;
  line: number;
  attributes: Record<string, string>;
  children: Markup[];
}

export type Markup = Tag | { text: string; line: number };

type Parsed = ReturnType<typeof parseDocument>['children'];

/** The line of each offset in a text. It is quick when the offsets come in order. */
export function lineFinder(text: string, firstLine = 1): (offset: number) => number {
  let [at, line] = [0, firstLine];
  return (offset) => {
    if (offset < at) [at, line] = [0, firstLine];
    for (; at < offset; at++) if (text[at] === '\n') line++;
    return line;
  };
}

export function parseHtml(html: string, lineAt = lineFinder(html)): Markup[] {
  const convert = (nodes: Parsed): Markup[] =>
    nodes.flatMap((node): Markup[] => {
      const line = lineAt(node.startIndex ?? 0);
      if ('attribs' in node)
        return node.name === 'style'
          ? []
          : [{ tag: node.name, line, attributes: node.attribs, children: convert(node.children) }];
      return node.nodeType === 3 ? [{ text: node.data, line }] : [];
    });
  return convert(parseDocument(html, { withStartIndices: true, recognizeSelfClosing: true }).children);
}

export const tagsIn = (nodes: Markup[]): Tag[] =>
  nodes.flatMap((node) => ('tag' in node ? [node, ...tagsIn(node.children)] : []));

/** The name of the prop for an attribute. */
export const propOf = (attribute: string): string => (attribute === 'onclick' ? 'onClick' : camelCase(attribute));
