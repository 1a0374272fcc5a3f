// AngularJS's directives, lowered. Its expressions are nearly those of Angular, whose parser reads them.
import { type AngularCompiler, toEstree } from '../angular/expression';
import { type Node, Nodes } from '../languages/estree';
import type { Problem } from '../project/file-syntax';
import { lineFinder, type Markup, parseHtml, propOf, type Tag } from '../project/html';
import { expressionOf } from '../project/snippets';
import { lastKey } from '../project/syntax';
import { camelCase, type TemplateAttribute, type TemplateElement, type TemplateNode } from '../project/template-nodes';

const EVENTS = /^ng-(click|dblclick|submit|change|blur|focus|key\w+|mouse\w+)$/;
const BOUND = /^ng-(disabled|readonly|required|checked|value|minlength|maxlength|min|max|pattern)$/;
const REPEAT = /^\s*(?:\(\s*([\w$]+)\s*,\s*)?([\w$]+)\s*\)?\s+in\s+([^]+?)(?:\s+as\s+[\w$.]+)?(?:\s+track\s+by\s[^]+)?\s*$/;

export class AngularJsTemplate {
  readonly problems: Problem[] = [];
  readonly nodes: TemplateNode[];

  constructor(
    private readonly ng: AngularCompiler,
    text: string,
    firstLine = 1,
  ) {
    this.nodes = this.lowerAll(parseHtml(text, lineFinder(text, firstLine)));
  }

  /** Only a condition can hide a gate. Any other expression that cannot be parsed is a value that is known at run time. */
  expression(code: string, line: number, use: 'value' | 'condition' | 'action' = 'value'): Node {
    const { ng } = this;
    const plain = code.replace(/^\s*::/, '');
    if (/^\/.*\/[a-z]*$/.test(plain)) return expressionOf(plain, line, { problems: [] });
    const start = new ng.ParseLocation(new ng.ParseSourceFile(plain, ''), 0, 0, 0);
    const [parser, span] = [new ng.Parser(new ng.Lexer()), new ng.ParseSourceSpan(start, start)];
    const parsed =
      use === 'action' ? parser.parseAction(plain, span, 0) : parser.parseBinding(plain.replace(/;\s*$/, ''), span, 0);
    if (parsed.errors.length === 0) return toEstree(ng, parsed, line);
    if (use === 'condition') this.problems.push({ line, reason: 'This condition cannot be parsed.' });
    return new Nodes(line).unknown();
  }

  private pieces(text: string, line: number): (string | Node)[] {
    return text.split(/\{\{([^]*?)\}\}/).map((piece, index) => (index % 2 ? this.expression(piece, line) : piece));
  }

  private attribute(name: string, text: string, line: number): TemplateAttribute {
    const make = new Nodes(line);
    if (EVENTS.test(name)) return { name: camelCase(`on-${name.slice(3)}`), statements: [this.expression(text, line, 'action')] };
    if (BOUND.test(name) && !text.includes('{{')) return { name: name.slice(3), expression: this.expression(text, line) };
    if (name === 'ui-sref')
      return { name: 'to', expression: make.object([make.property('name', make.literal(text.replace(/\([^]*/, '').trim()))]) };
    const prop = propOf(name.replace(/^ng-(?=href|src)|^ng-attr-/, '').replace(/^data-(?=ng-|ui-)/, ''));
    return text.includes('{{')
      ? { name: prop, expression: make.text(this.pieces(text, line)) }
      : { name: prop, text: text || (name === 'value' ? '' : true) };
  }

  private element(node: Tag, given: Partial<Record<string, string>>, subject: Node | undefined): TemplateElement {
    const { tag, line } = node;
    const make = new Nodes(line);
    const has = (name: string): boolean => tag === name || name in given;
    const inner = (innerTag: string): TemplateNode[] => [{ type: 'element', tag: innerTag, line, attributes: [], slots: [] }];
    const [bound, included] = [
      given['ng-bind'] ?? given['ng-bind-html'],
      has('ng-include') ? given['ng-include'] || given.src : undefined,
    ];
    const chosen = has('ng-switch') ? this.expression(given['ng-switch'] || given.on || '', line) : subject;
    const shown = bound
      ? this.expression(bound, line)
      : included
        ? make.call('$include', [this.expression(included, line)])
        : has('ng-transclude')
          ? make.name('$transcluded')
          : undefined;
    const body: TemplateNode[] = shown
      ? [{ type: 'expression', expression: shown }]
      : has('ng-view') || has('ui-view')
        ? inner('router-view')
        : this.lowerAll(node.children, chosen);
    return {
      type: 'element',
      tag,
      line,
      model: given['ng-model'] === undefined ? undefined : (lastKey(this.expression(given['ng-model'], line)) ?? ''),
      attributes: Object.entries(given).map(([name, text = '']) => this.attribute(name, text, line)),
      slots: body.length > 0 ? [{ name: 'default', parameters: [], body }] : [],
    };
  }

  private lower(node: Markup, subject: Node | undefined): TemplateNode[] {
    const { line } = node;
    if ('text' in node)
      return this.pieces(node.text, line).map((piece) =>
        typeof piece === 'string' ? { type: 'text', text: piece } : { type: 'expression', expression: piece },
      );
    if (node.tag === 'script' || node.tag === 'head') return [];
    const make = new Nodes(line);
    const given: Partial<Record<string, string>> = Object.fromEntries(
      Object.entries(node.attributes).map(([name, text]) => [
        name.replace(/^(data|x)-(?=ng|ui-)/, '').replace(/^ng:/, 'ng-'),
        text,
      ]),
    );
    const test = (name: string): Node[] => (given[name] ? [this.expression(given[name], line, 'condition')] : []);
    const isCase = (text: string): Node =>
      make.operation(subject ?? make.unknown(), '==', make.literal(/^(true|false)$/.test(text) ? text === 'true' : text));
    // A switch on a question asks whether it holds, whatever value answers it.
    const matched = (text: string): Node =>
      subject && /^(true|false)$/.test(text) ? (text === 'true' ? subject : make.not(subject)) : isCase(text);
    const tests = [
      ...test('ng-if'),
      ...test('ng-show'),
      ...test('ng-hide').map((each) => make.not(each)),
      ...(given['ng-switch-when'] ? [matched(given['ng-switch-when'])] : []),
    ];
    let nodes: TemplateNode[] = [this.element(node, given, subject)];
    if (tests.length > 0)
      nodes = [{ type: 'if', branches: [{ test: tests.reduce((a, b) => make.operation(a, '&&', b)), body: nodes }] }];
    if (given['ng-controller']) {
      const start: TemplateNode = {
        type: 'let',
        name: '',
        expression: make.call('$controller', [make.literal(given['ng-controller'])]),
      };
      nodes = [{ type: 'if', branches: [{ body: [start, ...nodes] }] }];
    }
    const [, key, item, source] =
      REPEAT.exec(given['ng-repeat'] ?? given['ng-repeat-start'] ?? given['dir-paginate'] ?? '') ?? [];
    return item && source
      ? [
          {
            type: 'for',
            source: this.expression(source, line),
            parameters: [item, key].flatMap((name) => (name ? make.name(name) : [])),
            body: nodes,
          },
        ]
      : nodes;
  }

  private lowerAll(nodes: Markup[], subject?: Node): TemplateNode[] {
    return nodes.flatMap((node) => this.lower(node, subject));
  }
}
