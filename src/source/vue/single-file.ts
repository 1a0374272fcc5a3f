import type { TSESTree } from '@typescript-eslint/typescript-estree';
import { parse, parseCache, type SFCScriptBlock, type SFCTemplateBlock } from '@vue/compiler-sfc';
import { problemOf, type Syntax } from '../project/file-syntax';
import { expressionOf, statementsOf } from '../project/snippets';
import { lastKey, parseScript } from '../project/syntax';
import { camelCase, type TemplateElement, type TemplateNode } from '../project/template-nodes';

type Child = NonNullable<SFCTemplateBlock['ast']>['children'][number];
type Tag = Extract<Child, { tag: string; props: unknown }>;
type Prop = Tag['props'][number];
type Directive = Extract<Prop, { modifiers: unknown }>;
type Notes = Pick<Syntax, 'comments' | 'problems'>;

// The compiler's enum of node types is not exported by this package.
const ELEMENT = 1;
const TEXT = 2;
const COMMENT = 3;
const INTERPOLATION = 5;
const isDirective = (prop: Prop): prop is Directive => 'modifiers' in prop;
const contentOf = (node: Directive['exp']): string | undefined => (node && 'content' in node ? node.content : undefined);

function parametersOf(code: string | undefined, line: number, notes: Notes): TSESTree.Node[] {
  const arrow = code ? expressionOf(`(${code}) => 0`, line, notes) : undefined;
  return arrow?.type === 'ArrowFunctionExpression' ? arrow.params : [];
}

const directiveOn = (tag: Tag, ...names: string[]): Directive | undefined =>
  tag.props.filter(isDirective).find((prop) => names.includes(prop.name));

function attributeOn(tag: Tag, ...names: string[]): string | undefined {
  const found = tag.props.find((prop) => !isDirective(prop) && names.includes(prop.name));
  return found && !isDirective(found) ? found.value?.content : undefined;
}

function addDirective(element: TemplateElement, prop: Directive, notes: Notes): void {
  const { line } = prop.loc.start;
  const argument = contentOf(prop.arg);
  const code = contentOf(prop.exp);
  const expression = (): TSESTree.Node =>
    expressionOf(code ?? (prop.name === 'bind' ? camelCase(argument ?? '') : 'true'), line, notes);
  if (prop.name === 'bind') element.attributes.push({ name: argument ? camelCase(argument) : '...', expression: expression() });
  else if (prop.name === 'on' && argument) {
    const statements = /^\s*(async\s+)?function\b/.test(code ?? '') ? [expression()] : statementsOf(code ?? '', line, notes);
    element.attributes.push({ name: camelCase(`on-${argument}`), statements });
  } else if (prop.name === 'model') {
    const value = expression();
    if (!argument || /^(value|checked)$/.test(argument)) element.model = lastKey(value) ?? '';
    element.attributes.push({ name: camelCase(argument ?? 'modelValue'), expression: value });
  } else if (!/^(if|else|else-if|for|slot|on|pre|once|cloak)$/.test(prop.name)) {
    element.attributes.push({ name: `v-${camelCase(prop.name)}`, expression: expression() });
    const modifiers = [argument ?? '', ...prop.modifiers.map((modifier) => modifier.content)].filter(Boolean);
    if (modifiers.length > 0)
      element.attributes.push({ name: `modifiers of v-${camelCase(prop.name)}`, text: modifiers.join('.') });
  }
}

/** Vue 3 names a slot with a directive, Vue 2 with attributes. */
function slotOf(tag: Tag): { name: string; scope?: string } | undefined {
  const directive = tag.tag === 'template' ? directiveOn(tag, 'slot') : undefined;
  if (directive) return { name: contentOf(directive.arg) ?? 'default', scope: contentOf(directive.exp) };
  const [name, scope] = [attributeOn(tag, 'slot'), attributeOn(tag, 'slot-scope', ...(tag.tag === 'template' ? ['scope'] : []))];
  return (name ?? scope) ? { name: name ?? 'default', scope } : undefined;
}

function lowerTag(tag: Tag, notes: Notes): TemplateNode[] {
  const { line } = tag.loc.start;
  const element: TemplateElement = { type: 'element', tag: tag.tag, line, attributes: [], slots: [] };
  for (const prop of tag.props) {
    if (isDirective(prop)) addDirective(element, prop, notes);
    else
      element.attributes.push({ name: camelCase(prop.name), text: prop.value?.content ?? (prop.name === 'value' ? '' : true) });
  }
  const groups = new Map<string, { scope?: string; children: Child[] }>();
  const own = tag.tag === 'template' ? undefined : directiveOn(tag, 'slot');
  for (const child of directiveOn(tag, 'pre') ? [] : tag.children) {
    const slot = (child.type === ELEMENT && slotOf(child)) || { name: 'default', scope: contentOf(own?.exp) };
    const group = groups.get(slot.name) ?? { children: [] };
    group.scope ??= slot.scope;
    group.children.push(child);
    groups.set(slot.name, group);
  }
  for (const [name, { scope, children }] of groups) {
    element.slots.push({ name, parameters: parametersOf(scope, line, notes), body: lower(children, notes) });
  }
  return [element];
}

function lower(children: Child[], notes: Notes): TemplateNode[] {
  const nodes: TemplateNode[] = [];
  let chain: (TemplateNode & { type: 'if' }) | undefined;
  for (const child of children) {
    const { line } = child.loc.start;
    if (child.type === COMMENT) notes.comments.push({ line: child.loc.end.line, text: child.content });
    else if (child.type === TEXT) nodes.push({ type: 'text', text: child.content });
    else if (child.type === INTERPOLATION)
      nodes.push({ type: 'expression', expression: expressionOf(contentOf(child.content) ?? '', line, notes) });
    if (child.type !== ELEMENT) continue;

    let body = lowerTag(child, notes);
    const branch = directiveOn(child, 'if', 'else-if', 'else');
    if (branch) {
      const code = contentOf(branch.exp);
      const entry = { test: code ? expressionOf(code, branch.loc.start.line, notes) : undefined, body };
      if (branch.name !== 'if' && chain) {
        chain.branches.push(entry);
        body = [];
      } else body = [(chain = { type: 'if', branches: [entry] })];
    }
    const loop = directiveOn(child, 'for')?.forParseResult;
    if (!loop) {
      nodes.push(...body);
      continue;
    }
    const names = [loop.value, loop.key, loop.index].map(contentOf).filter(Boolean).join(',');
    const source = expressionOf(contentOf(loop.source) ?? '', line, notes);
    const parameters = parametersOf(names, line, notes);
    const last = chain?.branches.at(-1);
    if (body.length === 0 && last) last.body = [{ type: 'for', source, parameters, body: last.body }];
    else nodes.push({ type: 'for', source, parameters, body });
  }
  return nodes;
}

export function parseComponentFile(text: string): Syntax {
  const { descriptor, errors } = parse(text, { sourceMap: false, templateParseOptions: { prefixIdentifiers: false } });
  // The compiler would keep every tree alive, for a hot reload that never comes.
  parseCache.clear();
  const notes: Notes = { comments: [], problems: [] };
  for (const error of errors) {
    // A repeated attribute or a `slot` on a plain tag offends Vue 3 but loses nothing.
    if (/end tag|EOF/i.test(error.message))
      notes.problems.push({ ...problemOf(error), line: ('loc' in error && error.loc?.start.line) || 1 });
  }
  const read = (block: SFCScriptBlock | null): TSESTree.Node[] | undefined => {
    if (!block) return undefined;
    const script = parseScript('\n'.repeat(block.loc.start.line - 1) + block.content, block.lang ?? 'js');
    notes.comments.push(...script.comments);
    return script.body;
  };
  const { template } = descriptor;
  if (template && (template.src || (template.lang ?? 'html') !== 'html')) {
    notes.problems.push({ line: template.loc.start.line, reason: `A template in ${template.src ?? template.lang} is not read.` });
  }
  return {
    body: read(descriptor.script) ?? [],
    setup: read(descriptor.scriptSetup),
    scriptSource: descriptor.script?.src,
    globalStyles: descriptor.styles
      .flatMap(({ scoped, module, content, src = '' }) =>
        (scoped || module) && !content.includes(':global') ? [] : src + content,
      )
      .join(''),
    template: template?.ast && lower(template.ast.children, notes),
    ...notes,
  };
}
