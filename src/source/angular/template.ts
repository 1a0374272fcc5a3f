import type * as Compiler from '@angular/compiler' with { 'resolution-mode': 'import' };
import type { TSESTree } from '@typescript-eslint/typescript-estree';
import { Nodes } from '../languages/estree';
import type { Problem } from '../project/file-syntax';
import { atLine, lastKey } from '../project/syntax';
import { camelCase, type TemplateAttribute, type TemplateElement, type TemplateNode } from '../project/template-nodes';
import { toEstree, type AngularCompiler } from './expression';

export interface AngularTemplate {
  nodes: TemplateNode[];
  /** Names that `#reference` declares. */
  references: string[];
  comments: { line: number; text: string }[];
  problems: Problem[];
}

/** `firstLine` is where the template starts in its file. */
export function parseAngularTemplate(ng: AngularCompiler, text: string, file: string, firstLine: number): AngularTemplate {
  const parsed = ng.parseTemplate(text, file, { preserveWhitespaces: false, collectCommentNodes: true });
  const references: string[] = [];
  const lineOf = (node: { sourceSpan: Compiler.ParseSourceSpan }): number => node.sourceSpan.start.line + firstLine;
  const expression = (ast: Compiler.AST, holder: Compiler.TmplAstNode): TSESTree.Node => toEstree(ng, ast, lineOf(holder));
  const identifier = (name: string): TSESTree.Node => ({ type: 'Identifier', name, loc: atLine(firstLine) }) as TSESTree.Node;
  const named = new Map<string, TemplateNode[]>();
  /** The places at which a named template is drawn. */
  const elses: { name: string | undefined; body: TemplateNode[] }[] = [];
  const outletOf = (name: TSESTree.Node | undefined): TemplateNode[] => {
    elses.push({ name: lastKey(name), body: [] });
    return elses.at(-1)?.body ?? [];
  };
  const switches: { subject: TSESTree.Node; cases: TSESTree.Node[] }[] = [];

  const attribute = (node: Compiler.TmplAstTextAttribute | Compiler.TmplAstBoundAttribute, prefix = ''): TemplateAttribute =>
    typeof node.value === 'string'
      ? { name: prefix + camelCase(node.name), text: node.value }
      : { name: prefix + camelCase(node.name), expression: expression(node.value, node) };

  function element(
    node: Compiler.TmplAstElement | Compiler.TmplAstTemplate,
    tag: string,
    locals: string[] = [],
  ): TemplateElement {
    references.push(...node.references.map((reference) => reference.name));
    const model = node.inputs.find((input) => input.name === 'ngModel');
    const subject = node.inputs.find((input) => input.name === 'ngSwitch');
    if (subject) switches.push({ subject: expression(subject.value, subject), cases: [] });
    const outlet = node.inputs.find((input) => input.name === 'ngTemplateOutlet');
    const body = outlet ? outletOf(expression(outlet.value, outlet)) : lower(node.children);
    if (subject) switches.pop();
    const events = node.outputs.filter((output) => output.type !== ng.ParsedEventType.TwoWay);
    // `[class.disabled]` and `[style.hidden]` say how it looks, not what it is.
    const looks = (input: Compiler.TmplAstBoundAttribute): boolean =>
      input.type === ng.BindingType.Class || input.type === ng.BindingType.Style;
    return {
      type: 'element',
      tag: tag.replace(/^:\w+:/, ''),
      line: lineOf(node),
      model: model && (lastKey(expression(model.value, model)) ?? ''),
      attributes: [
        ...node.attributes.map((entry) => attribute(entry)),
        ...node.inputs.map((input) => attribute(input, looks(input) ? 'style ' : '')),
        ...events.map((output) => ({ name: camelCase(`on-${output.name}`), statements: [expression(output.handler, output)] })),
      ],
      slots: node.children.length > 0 || outlet ? [{ name: 'default', parameters: [], locals, body }] : [],
    };
  }

  function structural(node: Compiler.TmplAstTemplate): TemplateNode[] {
    const given = [...node.templateAttrs, ...(node.tagName === 'ng-template' ? node.inputs : [])];
    const bound = (name: string): TSESTree.Node | undefined => {
      const found = given.find((entry) => entry.name === name);
      return found && typeof found.value !== 'string' ? expression(found.value, found) : undefined;
    };
    const locals = node.variables.map((variable) => variable.name);
    const [test, source] = [bound('ngIf'), bound('ngForOf')];
    if (test) {
      const body = bound('ngIfThen') ? outletOf(bound('ngIfThen')) : lower(node.children);
      return [{ type: 'if', branches: [{ test, alias: locals[0], body }, { body: outletOf(bound('ngIfElse')) }] }];
    }
    if (bound('ngTemplateOutlet')) return [{ type: 'if', branches: [{ body: outletOf(bound('ngTemplateOutlet')) }] }];
    const [chosen, make] = [switches.at(-1), new Nodes(lineOf(node))];
    const [value, isDefault] = [
      bound('ngSwitchCase'),
      [...given, ...node.attributes].some(({ name }) => name === 'ngSwitchDefault'),
    ];
    if (chosen && (value ?? isDefault)) {
      const others = make.not(chosen.cases.reduce((a, b) => make.operation(a, '||', b), make.literal(false)));
      if (value) chosen.cases.push(make.operation(chosen.subject, '===', value));
      return [{ type: 'if', branches: [{ test: value ? chosen.cases.at(-1) : others, body: lower(node.children) }] }];
    }
    if (source)
      return [
        {
          type: 'for',
          source,
          parameters: locals.slice(0, 1).map(identifier),
          locals: locals.slice(1),
          body: lower(node.children),
        },
      ];
    const wrapper = element(node, 'ng-template', locals);
    if (node.templateAttrs.length > 0) wrapper.attributes = node.templateAttrs.map((entry) => attribute(entry, '*'));
    else wrapper.attributes = [...node.attributes, ...node.inputs].map((entry) => attribute(entry, '*'));
    const holder = [wrapper];
    for (const { name } of node.tagName === 'ng-template' ? node.references : []) named.set(name, holder);
    return [{ type: 'if', branches: [{ body: holder }] }];
  }

  function lowerNode(node: Compiler.TmplAstNode): TemplateNode[] {
    if (node instanceof ng.TmplAstText) return [{ type: 'text', text: node.value }];
    if (node instanceof ng.TmplAstBoundText) return [{ type: 'expression', expression: expression(node.value, node) }];
    if (node instanceof ng.TmplAstElement) return [element(node, node.name)];
    if (node instanceof ng.TmplAstTemplate) return structural(node);
    if (node instanceof ng.TmplAstContent)
      return [{ type: 'element', tag: 'ng-content', line: lineOf(node), attributes: [], slots: [] }];
    if (node instanceof ng.TmplAstLetDeclaration)
      return [{ type: 'let', name: node.name, expression: expression(node.value, node) }];
    if (node instanceof ng.TmplAstIfBlock) {
      return [
        {
          type: 'if',
          branches: node.branches.map((branch) => ({
            test: branch.expression ? expression(branch.expression, branch) : undefined,
            alias: branch.expressionAlias?.name,
            body: lower(branch.children),
          })),
        },
      ];
    }
    if (node instanceof ng.TmplAstForLoopBlock) {
      const locals = node.contextVariables.map((variable) => variable.name);
      const loop = {
        source: expression(node.expression, node),
        parameters: [identifier(node.item.name)],
        locals,
        body: lower(node.children),
      };
      return [{ type: 'for', ...loop }, ...lower(node.empty?.children ?? [])];
    }
    if (node instanceof ng.TmplAstSwitchBlock) {
      return [
        {
          type: 'if',
          branches: node.groups.map((group) => {
            const value = group.cases.find((entry) => entry.expression)?.expression;
            const test = value && {
              type: 'BinaryExpression',
              operator: '===',
              left: expression(node.expression, node),
              right: expression(value, group),
              loc: atLine(lineOf(group)),
            };
            return { test: (test ?? undefined) as TSESTree.Node | undefined, body: lower(group.children) };
          }),
        },
      ];
    }
    return node instanceof ng.TmplAstDeferredBlock
      ? [node, node.placeholder, node.loading, node.error].flatMap((block) => lower(block?.children ?? []))
      : [];
  }

  const lower = (nodes: Compiler.TmplAstNode[]): TemplateNode[] => nodes.flatMap(lowerNode);
  const nodes = lower(parsed.nodes);
  // A named template is drawn where it is used, under the conditions there, and not where it is written.
  for (const { name, body } of elses) body.push(...(named.get(name ?? '') ?? []));
  for (const { name } of elses) named.get(name ?? '')?.splice(0);
  return {
    nodes,
    references,
    comments: (parsed.commentNodes ?? []).map((comment) => ({
      line: comment.sourceSpan.end.line + firstLine,
      text: comment.value,
    })),
    problems: (parsed.errors ?? []).map((error) => ({
      line: error.span.start.line + firstLine,
      reason: `It cannot be parsed: ${error.msg.split('\n')[0]}`,
    })),
  };
}
