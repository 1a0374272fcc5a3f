import type { AST } from 'svelte/compiler';
import { groupBy } from '../../text/collections';
import { type Node, Nodes } from '../languages/estree';
import { svelteCompiler } from '../languages/parsers';
import type { Syntax } from '../project/file-syntax';
import { lineFinder } from '../project/html';
import { atLine, lastKey, parseScript, walk } from '../project/syntax';
import { camelCase, type TemplateAttribute, type TemplateElement, type TemplateNode } from '../project/template-nodes';

type Child = AST.Fragment['nodes'][number];
type Tag = Extract<Child, { attributes: unknown; fragment: unknown }>;

const STYLE = /<style[^>]*>[^]*?<\/style>/g;

/** `onclick` and `on:click` are both `onClick`. */
export const eventProp = (name: string): string => name.replace(/^on([a-z])/, (_, first: string) => `on${first.toUpperCase()}`);

class Lowering {
  readonly comments: Syntax['comments'] = [];

  constructor(readonly lineAt: (offset: number) => number) {}

  /** Svelte's expressions are ESTree already, but those that it makes up for a shorthand have no place. */
  private expression(node: object, at: { start: number }): Node {
    walk(node as Node, (inner) => (inner.loc ??= atLine(this.lineAt(at.start))));
    return node as Node;
  }

  private attribute(node: Tag['attributes'][number], element: TemplateElement): TemplateAttribute[] {
    if (node.type === 'SpreadAttribute') return [{ name: '...', expression: this.expression(node.expression, node) }];
    if (node.type === 'OnDirective')
      return [
        { name: camelCase(`on-${node.name}`), statements: node.expression ? [this.expression(node.expression, node)] : [] },
      ];
    if (node.type === 'UseDirective')
      return [
        {
          name: `v-${node.name}`,
          expression: node.expression ? this.expression(node.expression, node) : new Nodes(element.line).literal(true),
        },
      ];
    if (node.type === 'BindDirective') {
      const expression = this.expression(node.expression, node);
      if (/^(value|checked)$/.test(node.name)) element.model = lastKey(expression)?.replace(/^\$?(value|checked)$/, '') ?? '';
      return [{ name: node.name, expression }];
    }
    if (node.type !== 'Attribute') return [];
    const name = eventProp(camelCase(node.name));
    if (node.value === true) return [{ name, text: true }];
    const pieces = [node.value]
      .flat()
      .map((piece) => (piece.type === 'Text' ? piece.data : this.expression(piece.expression, piece)));
    const [only] = pieces;
    if (pieces.length !== 1 || typeof only !== 'object') return [{ name, expression: new Nodes(element.line).text(pieces) }];
    return [name === 'onClick' ? { name, statements: [only] } : { name, expression: only }];
  }

  private element(node: Tag): TemplateElement {
    const isPlain = node.name.startsWith('svelte:') && !/component|self/.test(node.name);
    const element: TemplateElement = {
      type: 'element',
      tag: isPlain ? 'template' : node.name,
      line: this.lineAt(node.start),
      attributes: [],
      slots: [],
    };
    element.attributes = node.attributes.flatMap((each) => this.attribute(each, element));
    if (node.type === 'SvelteComponent')
      element.attributes.push({ name: 'this', expression: this.expression(node.expression, node) });
    const slotOf = (child: Child): string | undefined => {
      const given =
        'attributes' in child ? child.attributes.find((each) => each.type === 'Attribute' && each.name === 'slot') : undefined;
      const [text] = given?.type === 'Attribute' && Array.isArray(given.value) ? given.value : [];
      return text?.type === 'Text' ? text.data : undefined;
    };
    const locals = node.attributes.flatMap((each) => (each.type === 'LetDirective' ? each.name : []));
    const isSnippet = (child: Child): child is AST.SnippetBlock => child.type === 'SnippetBlock' && node.type === 'Component';
    for (const snippet of node.fragment.nodes.filter(isSnippet)) {
      const name = snippet.expression.name.replace(/^children$/, 'default');
      element.slots.push({
        name,
        parameters: snippet.parameters.map((each) => this.expression(each, snippet)),
        body: this.lower(snippet.body),
      });
    }
    for (const [name, children] of groupBy(
      node.fragment.nodes.filter((child) => !isSnippet(child)),
      (child) => slotOf(child) ?? 'default',
    )) {
      const body = children.flatMap((child) => this.child(child));
      if (body.some((each) => each.type !== 'text' || each.text.trim() !== ''))
        element.slots.push({ name, parameters: [], locals, body });
    }
    return element;
  }

  private child(node: Child): TemplateNode[] {
    const expression = (inner: object): Node => this.expression(inner, node);
    const make = new Nodes(this.lineAt(node.start));
    switch (node.type) {
      case 'Text':
        return [{ type: 'text', text: node.data }];
      case 'Comment':
        this.comments.push({ line: this.lineAt(node.end), text: node.data });
        return [];
      case 'ExpressionTag':
      case 'HtmlTag':
      case 'RenderTag':
        return [{ type: 'expression', expression: expression(node.expression) }];
      case 'ConstTag': {
        const [{ id, init }] = node.declaration.declarations;
        return id.type === 'Identifier' ? [{ type: 'let', name: id.name, expression: expression(init) }] : [];
      }
      case 'IfBlock':
        return [
          {
            type: 'if',
            branches: [{ test: expression(node.test), body: this.lower(node.consequent) }, { body: this.lower(node.alternate) }],
          },
        ];
      case 'EachBlock': {
        const loop = {
          source: expression(node.expression),
          parameters: node.context ? [expression(node.context)] : [],
          locals: node.index ? [node.index] : [],
        };
        return [{ type: 'for', ...loop, body: this.lower(node.body) }, ...this.lower(node.fallback)];
      }
      case 'AwaitBlock': {
        const alias =
          node.value?.type === 'Identifier'
            ? [{ type: 'let', name: node.value.name, expression: expression(node.expression) } as const]
            : [];
        const bodies = [[...alias, ...this.lower(node.then)], this.lower(node.pending), this.lower(node.catch)];
        return [{ type: 'if', branches: bodies.map((body) => ({ test: make.unknown(), body })) }];
      }
      case 'KeyBlock':
        return this.lower(node.fragment);
      case 'SnippetBlock':
        return [
          {
            type: 'fragment',
            name: node.expression.name,
            parameters: node.parameters.map(expression),
            body: this.lower(node.body),
          },
        ];
      default:
        return 'attributes' in node && 'fragment' in node && node.type !== 'SvelteHead' ? [this.element(node)] : [];
    }
  }

  lower(fragment: AST.Fragment | null | undefined): TemplateNode[] {
    return fragment?.nodes.flatMap((node) => this.child(node)) ?? [];
  }
}

export function parseSvelteFile(text: string): Syntax {
  // The compiler refuses styles that need a preprocessor.
  const root = svelteCompiler().parse(
    text.replace(STYLE, (style) => style.replace(/[^\n]/g, ' ')),
    { modern: true },
  );
  const lowering = new Lowering(lineFinder(text));
  const read = (script: AST.Script | null | undefined): Node[] => {
    if (!script) return [];
    const { start, end } = script.content as unknown as { start: number; end: number };
    const { body, comments } = parseScript('\n'.repeat(lowering.lineAt(start) - 1) + text.slice(start, end), 'ts');
    lowering.comments.push(...comments);
    return body;
  };
  const globalStyles = (text.match(STYLE) ?? []).filter((style) => style.includes(':global')).join('');
  return {
    body: read(root.module),
    setup: read(root.instance),
    template: lowering.lower(root.fragment),
    comments: lowering.comments,
    problems: [],
    globalStyles,
  };
}
