// Lowers Thymeleaf's attributes, in the order in which it applies them.
import { getOrMake } from '../../text/collections';
import { type Node, Nodes } from '../languages/estree';
import type { Problem } from '../project/file-syntax';
import { type Markup, parseHtml, propOf, type Tag, tagsIn } from '../project/html';
import { expressionOf } from '../project/snippets';
import type { TemplateAttribute, TemplateNode } from '../project/template-nodes';
import { SCRIPT_TEXT } from '../server/scripts';
import { fragment, interpolated, listed, spel, standard } from './expressions';

/** The prop that names the object which a form is bound to. */
export const BOUND_TO = 'bound to';
const STRUCTURAL =
  /^th:(each|if|unless|switch|case|object|with|u?text|replace|insert|include|fragment|remove|inline|\w*append|\w*prepend|errorclass|errors)$|^(sec|layout|shiro):|^xmlns/;

const attributesOf = ({ attributes }: Tag): Partial<Record<string, string>> =>
  Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name.replace(/^data-(th|sec|layout)-/, '$1:'), value]));

export class Thymeleaf {
  readonly problems: Problem[] = [];
  private readonly markup: Markup[];
  private readonly lowered = new Map<Tag | undefined, TemplateNode[]>();

  constructor(text: string) {
    this.markup = parseHtml(text);
  }

  /** The whole template, or the elements that a selector picks: by the name of their fragment, their id or their tag. */
  select(selector: string, onlyContent = false): { parameters: string[]; nodes: TemplateNode[] }[] {
    const nodesOf = (tag: Tag | undefined): TemplateNode[] =>
      getOrMake(this.lowered, tag, () => (tag ? [tag] : this.markup).flatMap((node) => this.lower(node)));
    if (selector === '') return [{ parameters: [], nodes: nodesOf(undefined) }];
    return tagsIn(this.markup).flatMap((tag) => {
      const [name, ...parameters] = attributesOf(tag)['th:fragment']?.match(/[\w-]+/g) ?? [];
      if (![name, tag.tag, `#${tag.attributes.id}`, `.${tag.attributes.class}`].includes(selector)) return [];
      return { parameters, nodes: onlyContent ? tag.children.flatMap((child) => this.lower(child)) : nodesOf(tag) };
    });
  }

  /** Only a condition can hide a gate. Any other expression that cannot be parsed is a value that is known at run time. */
  private parse(code: string, line: number, isCondition = false): Node {
    const notes = { problems: [] as Problem[] };
    const node = expressionOf(code, line, notes);
    if (isCondition && notes.problems.length > 0) this.problems.push({ line, reason: 'This condition cannot be parsed.' });
    return notes.problems.length > 0 ? new Nodes(line).unknown() : node;
  }

  /** `[[${name}]]` in a text. */
  private inlined(text: string, line: number): (string | Node)[] {
    return text
      .split(/(?:\/\*)?\[[[(]([$*#@]\{.*?\})[\])]\](?:\*\/\s*(?:'[^']*'|"[^"]*"|\w+))?/)
      .map((piece, index) => (index % 2 ? this.parse(standard(piece), line) : piece));
  }

  private props(node: Tag): TemplateAttribute[] {
    const { 'th:attr': more = '', 'th:field': bound, ...given } = attributesOf(node);
    const all = [
      ...Object.entries(given),
      ...listed(more).map((item) => [`th:${item.split('=', 1)[0]?.trim()}`, item.slice(item.indexOf('=') + 1)]),
    ];
    const props = all.flatMap(([name = '', text = '']): TemplateAttribute[] => {
      if (STRUCTURAL.test(name)) return name === 'th:object' ? [{ name: BOUND_TO, text: text.replace(/\W/g, '') }] : [];
      return name.startsWith('th:')
        ? [{ name: propOf(name.slice(3)), expression: this.parse(standard(text), node.line) }]
        : [{ name: propOf(name), text: text || (name === 'value' ? '' : true) }];
    });
    const name = bound && { expression: this.parse(interpolated(bound.replace(/^(\*\{|\$\{\w+\.)|\}$/g, '')), node.line) };
    const [code] = node.children;
    const make = new Nodes(node.line);
    const pieces = node.tag === 'script' && code && 'text' in code ? this.inlined(code.text, node.line) : undefined;
    return [
      ...(name ? [{ name: 'id', ...name }] : []),
      // What Thymeleaf sets replaces what the page shows as a prototype.
      ...props.toSorted((a, b) => Number('expression' in a) - Number('expression' in b)),
      ...(name ? [{ name: 'name', ...name }] : []),
      ...(pieces
        ? [
            {
              name: SCRIPT_TEXT,
              expression: make.list(
                pieces.map((piece) => (typeof piece === 'string' ? make.literal(piece) : make.text(['"', piece, '"']))),
              ),
            },
          ]
        : []),
    ];
  }

  private condition(node: Tag, subject: string | undefined): Node | undefined {
    const given = attributesOf(node);
    const names = (list = ''): string => JSON.stringify(list.split(',').map((name) => name.trim()));
    const tests = Object.entries({
      'th:if': standard,
      'th:unless': (code: string) => `!(${standard(code)})`,
      'th:case': (code: string) => (code === '*' ? '$otherwise' : `(${subject}) == (${standard(code)})`),
      'sec:authorize': (code: string) => spel(code.replace(/^\$\{([^]*)\}$/, '$1')),
      'shiro:haspermission': (code: string) => `hasAllPermissions(${names(code)})`,
      'shiro:hasanypermissions': (code: string) => `hasAnyPermission(${names(code)})`,
      'shiro:hasrole': (code: string) => `hasAnyAuthority(${names(code)})`,
    }).flatMap(([name, spell]) => (given[name] === undefined ? [] : `(${spell(given[name])})`));
    return tests.length > 0 ? this.parse(tests.join(' && '), node.line, true) : undefined;
  }

  private lower(node: Markup, subject?: string): TemplateNode[] {
    const make = new Nodes(node.line);
    const output = (code: string): TemplateNode[] => [{ type: 'expression', expression: this.parse(code, node.line) }];
    if ('text' in node)
      return this.inlined(node.text, node.line).map((piece) =>
        typeof piece === 'string' ? { type: 'text', text: piece } : { type: 'expression', expression: piece },
      );
    const given = attributesOf(node);
    if (given['th:remove'] === 'all') return [];
    const inserted = (code: string): TemplateNode[] => output(/^\s*\$\{[^:]*$|~\{/.test(code) ? standard(code) : fragment(code));
    const [text, insert, block] = [
      given['th:text'] ?? given['th:utext'] ?? (given['sec:authentication'] && '${name}'),
      given['th:insert'] ?? given['th:include'],
      given['layout:fragment'],
    ];
    const chosen = given['th:switch'] === undefined ? subject : standard(given['th:switch']);
    const children =
      given['th:remove'] === 'all-but-first' ? node.children.filter((child) => 'tag' in child).slice(0, 1) : node.children;
    const content = text
      ? output(standard(text))
      : insert
        ? inserted(insert)
        : node.tag === 'script'
          ? []
          : children.flatMap((child) => this.lower(child, chosen));
    let nodes: TemplateNode[] = [
      {
        type: 'element',
        tag: node.tag.replace('th:block', 'template'),
        line: node.line,
        attributes: this.props(node),
        slots: content.length > 0 ? [{ name: 'default', parameters: [], body: content }] : [],
      },
    ];

    const replacement = given['th:replace'] ?? given['layout:replace'];
    const layout = given['layout:decorate'] ?? given['layout:decorator'];
    if (replacement) nodes = inserted(replacement);
    if (block)
      nodes = [
        { type: 'fragment', name: `block ${block}`, parameters: [], body: nodes },
        { type: 'expression', expression: make.call('$block', [make.literal(block), make.name(`block ${block}`)]) },
      ];
    if (layout)
      nodes = [
        ...tagsIn(node.children)
          .filter((tag) => attributesOf(tag)['layout:fragment'])
          .flatMap((tag): TemplateNode[] => [
            {
              type: 'let',
              name: `given ${attributesOf(tag)['layout:fragment']}`,
              expression: make.name(`block ${attributesOf(tag)['layout:fragment']}`),
            },
            ...this.lower(tag).slice(0, 1),
          ]),
        ...inserted(layout),
      ];

    const variables = [...listed(given['th:with'] ?? ''), ...(given['th:object'] ? [`$object=${given['th:object']}`] : [])].map(
      (item): TemplateNode => ({
        type: 'let',
        name: item.slice(0, item.indexOf('=')).trim(),
        expression: this.parse(standard(item.slice(item.indexOf('=') + 1)), node.line),
      }),
    );
    const test = this.condition(node, subject);
    if (test ?? variables[0]) nodes = [{ type: 'if', branches: [{ test, body: [...variables, ...nodes] }] }];
    const [, item, source] = /^\s*(\w+)[^:]*:([^]*)$/.exec(given['th:each'] ?? '') ?? [];
    return item && source
      ? [{ type: 'for', source: this.parse(standard(source), node.line), parameters: [make.name(item)], body: nodes }]
      : nodes;
  }
}
