import type { Syntax } from '../project/file-syntax';
import { grantsNamed } from '../gates/vocabulary';
import { walk } from '../project/syntax';
import { type Node, Nodes } from './estree';
import { childrenOf, faultIn, lineOf, type SyntaxNode, withTree } from './parsers';
import { pythonExpression } from './python-expressions';

const part = (node: SyntaxNode, name: string): Node => pythonExpression(node.childForFieldName(name));
const textOf = (node: SyntaxNode, name: string): string => node.childForFieldName(name)?.text ?? '';
const inner = (node: SyntaxNode): SyntaxNode => (node.type === 'expression_statement' ? (childrenOf(node)[0] ?? node) : node);

function parametersOf(definition: SyntaxNode): Node[] {
  return childrenOf(definition.childForFieldName('parameters')).flatMap((node) => {
    const make = new Nodes(lineOf(node));
    const name = make.name(/\w+/.exec(node.text)?.[0] ?? '');
    if (node.text.startsWith('**')) return make.make('AssignmentPattern', { left: name, right: make.object([]) });
    if (node.type.endsWith('separator')) return [];
    if (node.text.startsWith('*')) return make.make('RestElement', { argument: name });
    return node.childForFieldName('value') ? make.make('AssignmentPattern', { left: name, right: part(node, 'value') }) : name;
  });
}

/** A variable belongs to its whole function, wherever it is first set. */
function bodyOf(definition: SyntaxNode): Node[] {
  const body = definition.childForFieldName('body');
  const declared = new Set(childrenOf(definition.childForFieldName('parameters')).map(({ text }) => /\w+/.exec(text)?.[0]));
  return childrenOf(body).flatMap((node) => {
    const [make, own] = [new Nodes(lineOf(node)), inner(node)];
    const assignments = node.type.endsWith('definition') ? [] : node.descendantsOfType('assignment');
    const names = assignments.map((each) => textOf(each, 'left')).filter((name) => /^\w+$/.test(name) && !declared.has(name));
    for (const name of names) declared.add(name);
    if (own.type === 'assignment' && names[0] === textOf(own, 'left'))
      return make.declare('let', textOf(own, 'left'), part(own, 'right'));
    return [...names.map((name) => make.declare('let', name, null)), ...statementsOf(node)];
  });
}

function classOf(node: SyntaxNode, decorators: Node[]): Node {
  const name = textOf(node, 'name');
  const members = childrenOf(node.childForFieldName('body')).flatMap((statement): Node[] => {
    const [make, member] = [new Nodes(lineOf(statement)), statement.childForFieldName('definition') ?? inner(statement)];
    const key = textOf(member, member.type === 'assignment' ? 'left' : 'name');
    if (member.type === 'class_definition') return [make.field(key, classOf(member, []))];
    if (member.type === 'assignment') {
      // A permission that is a bit in a mask is known by its name.
      const isFlag = grantsNamed(name) !== undefined && member.childForFieldName('right')?.type === 'integer';
      return [make.field(key, isFlag ? make.literal(key) : part(member, 'right'))];
    }
    if (member.type !== 'function_definition') return [];
    const marks = childrenOf(statement).filter(({ type }) => type === 'decorator');
    const has = (pattern: RegExp): boolean => marks.some(({ text }) => pattern.test(text));
    const own = marks.map((mark) => make.decorator(pythonExpression(childrenOf(mark)[0])));
    const method = make.method(key, parametersOf(member).slice(has(/^@staticmethod/) ? 0 : 1), bodyOf(member), own);
    return [has(/property$/) ? Object.assign(method, { kind: 'get' }) : method];
  });
  const bases = childrenOf(node.childForFieldName('superclasses')).filter(({ type }) => type !== 'keyword_argument');
  const make = new Nodes(lineOf(node));
  return make.class(
    name,
    members,
    { bases: bases.map((base) => pythonExpression(base)) },
    decorators.map((each) => make.decorator(each)),
  );
}

function definitionOf(statement: SyntaxNode): Node {
  const node = statement.childForFieldName('definition') ?? statement;
  const [make, name] = [new Nodes(lineOf(statement)), textOf(node, 'name')];
  const decorators = childrenOf(statement).flatMap((each) =>
    each.type === 'decorator' ? pythonExpression(childrenOf(each)[0]) : [],
  );
  if (node.type === 'class_definition') return make.declare('const', name, classOf(node, decorators));
  const plain = make.make('FunctionExpression', {
    id: make.name(name),
    params: parametersOf(node),
    body: make.block(bodyOf(node)),
  });
  const decorated = decorators.reduceRight(
    (wrapped, decorator) => new Nodes(decorator.loc.start.line).call(decorator, [wrapped]),
    plain,
  );
  return make.declare('const', name, decorated);
}

function importsOf(node: SyntaxNode): Node[] {
  const make = new Nodes(lineOf(node));
  const from = node.childForFieldName('module_name')?.text;
  if (childrenOf(node).some(({ type }) => type === 'wildcard_import'))
    return [make.make('ExportAllDeclaration', { source: make.literal(from ?? ''), exported: null })];
  return node.childrenForFieldName('name').map((each) => {
    const [name, alias] = each.type === 'aliased_import' ? [textOf(each, 'name'), textOf(each, 'alias')] : [each.text, undefined];
    const [head = ''] = name.split('.');
    const local = make.name(alias ?? head);
    const specifier = from
      ? make.make('ImportSpecifier', { imported: make.name(name), local })
      : make.make('ImportNamespaceSpecifier', { local });
    return make.make('ImportDeclaration', { source: make.literal(from ?? (alias ? name : head)), specifiers: [specifier] });
  });
}

const blockOf = (node: SyntaxNode | null | undefined): Node[] => childrenOf(node).flatMap(statementsOf);
const lastBlockOf = (clause: SyntaxNode | undefined): Node[] => blockOf(childrenOf(clause).at(-1));

function statementsOf(statement: SyntaxNode): Node[] {
  const [make, node] = [new Nodes(lineOf(statement)), inner(statement)];
  const body = (): Node[] => blockOf(node.childForFieldName('body'));
  switch (node.type) {
    case 'function_definition':
    case 'class_definition':
    case 'decorated_definition':
      return [definitionOf(node)];
    case 'assignment':
      return [make.statement(make.operation(part(node, 'left'), '=', part(node, 'right')))];
    case 'augmented_assignment':
      return [make.statement(make.operation(part(node, 'left'), '=', make.unknown()))];
    case 'return_statement':
      return [make.make('ReturnStatement', { argument: pythonExpression(childrenOf(node)[0]) })];
    case 'raise_statement':
      return [make.make('ThrowStatement', { argument: make.unknown() })];
    case 'if_statement': {
      const rest = node
        .childrenForFieldName('alternative')
        .reduceRight(
          (after: Node[], clause) =>
            clause.type === 'else_clause'
              ? lastBlockOf(clause)
              : [make.branch(part(clause, 'condition'), lastBlockOf(clause), after)],
          [],
        );
      return [make.branch(part(node, 'condition'), blockOf(node.childForFieldName('consequence')), rest)];
    }
    case 'for_statement':
      return [make.loop(part(node, 'left'), part(node, 'right'), body())];
    case 'try_statement': {
      const clauses = (type: string): SyntaxNode[] => childrenOf(node).filter((clause) => clause.type === type);
      const handlers = clauses('except_clause').map((clause) => make.branch(make.unknown(), lastBlockOf(clause)));
      return [...handlers, ...body(), ...clauses('else_clause').flatMap(lastBlockOf)];
    }
    case 'with_statement':
      return body();
    default: {
      const expression = pythonExpression(node);
      const callee = expression.type === 'CallExpression' ? expression.callee : undefined;
      if (
        expression.type !== 'CallExpression' ||
        callee?.type !== 'MemberExpression' ||
        callee.object.type !== 'Identifier' ||
        callee.computed ||
        callee.property.name !== 'update'
      )
        return [make.statement(expression)];
      const merged = make.object([callee.object, ...expression.arguments].map((each) => make.spread(each)));
      return [make.statement(make.operation(callee.object, '=', merged))];
    }
  }
}

/** The statements of a module, with those under its conditions: which of them run depends on its settings. */
function topLevelOf(node: SyntaxNode): SyntaxNode[] {
  return childrenOf(node).flatMap((child) =>
    /^((if|try|with)_statement|\w+_clause|block)$/.test(child.type) ? topLevelOf(child) : child,
  );
}

/** A list that a module adds to is declared once, with all of its items. */
function declarationsOf(root: SyntaxNode): Node[] {
  const values = new Map<string, Node>();
  const others = topLevelOf(root).flatMap((statement) => {
    const [make, node] = [new Nodes(lineOf(statement)), inner(statement)];
    const [, list, verb] = (node.type === 'call' && /^(\w+)\.(append|extend)$/.exec(textOf(node, 'function'))) || [];
    const name = list ?? (node.type.endsWith('assignment') ? textOf(node, 'left') : '');
    if (!/^\w+$/.test(name)) return /_definition$|^call$/.test(node.type) ? statementsOf(statement) : [];
    const before = values.get(name);
    const given = list ? pythonExpression(childrenOf(node.childForFieldName('arguments'))[0]) : part(node, 'right');
    if (before && node.type === 'assignment') {
      // What it was until here goes by another name.
      const earlier = `${name} before ${lineOf(node)}`;
      values.set(earlier, before);
      walk(given, (inner) => inner.type === 'Identifier' && inner.name === name && (inner.name = earlier));
    }
    values.set(
      name,
      before && node.type !== 'assignment'
        ? make.list([make.spread(before), verb === 'append' ? given : make.spread(given)])
        : given,
    );
    return [];
  });
  return [...[...values].map(([name, value]) => new Nodes(value.loc.start.line).declare('const', name, value)), ...others];
}

export function parsePython(text: string): Syntax {
  return withTree('python', text, (root) => {
    const line = faultIn(root);
    // An import inside a function is there only to break a cycle.
    const imports = root.descendantsOfType(['import_statement', 'import_from_statement']).flatMap(importsOf);
    return {
      body: [...imports, ...declarationsOf(root)],
      comments: [],
      problems: line ? [{ line, reason: 'It cannot be parsed as Python.' }] : [],
    };
  });
}
