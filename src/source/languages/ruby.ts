import type { TSESTree } from '@typescript-eslint/typescript-estree';
import type { Syntax } from '../project/file-syntax';
import { type Node, Nodes } from './estree';
import { childrenOf, faultIn, lineOf, type SyntaxNode, withTree } from './parsers';

const STATEMENTS = /^(if|unless|elsif|if_modifier|unless_modifier|case|return|begin|for)$/;

/** Restates Ruby. A bare name is a local variable if one has been set, and else a method of `this`. */
export class Ruby {
  private locals = new Set<string>();
  private declared: string[] = [];

  /** For a template: the line of its file for each line of the code. Its blocks draw, and return nothing. */
  constructor(private readonly templateLines?: number[]) {}

  private at(node: SyntaxNode): Nodes {
    return new Nodes(this.templateLines?.[lineOf(node) - 1] ?? lineOf(node));
  }

  /** `returns` makes the last statement's value the result. */
  statements(nodes: SyntaxNode[], returns = false): Node[] {
    const plain = nodes.filter(({ type }) => !/^(rescue|ensure)$/.test(type));
    return plain.flatMap((node, index) => this.statement(node, returns && index === plain.length - 1));
  }

  private statement(node: SyntaxNode, returns: boolean): Node[] {
    const make = this.at(node);
    const part = (name: string): Node => this.expression(node.childForFieldName(name));
    const body = (inner: SyntaxNode | null | undefined): Node[] =>
      inner ? this.statements(/^(then|else|do)$/.test(inner.type) ? childrenOf(inner) : [inner], returns) : [];
    if (node.type === 'return')
      return [make.make('ReturnStatement', { argument: this.expression(childrenOf(childrenOf(node)[0])[0]) })];
    if (node.type === 'begin') return this.statements(childrenOf(node), returns);
    if (node.type === 'for') {
      const name = node.childForFieldName('pattern')?.text ?? '';
      this.locals.add(name);
      return [
        make.loop(
          make.name(name),
          this.expression(childrenOf(node.childForFieldName('value'))[0]),
          body(node.childForFieldName('body')),
        ),
      ];
    }
    if (node.type === 'case') {
      const matches = (pattern: SyntaxNode): Node => {
        const value = this.expression(childrenOf(pattern)[0]);
        return node.childForFieldName('value') ? make.operation(part('value'), '==', value) : value;
      };
      return childrenOf(node).reduceRight((after: Node[], clause) => {
        if (clause.type !== 'when') return clause.type === 'else' ? body(clause) : after;
        const test = clause
          .childrenForFieldName('pattern')
          .map(matches)
          .reduce((a, b) => make.operation(a, '||', b));
        return [make.branch(test, body(clause.childForFieldName('body')), after)];
      }, []);
    }
    if (STATEMENTS.test(node.type)) {
      const test = node.type.startsWith('unless') ? make.not(part('condition')) : part('condition');
      return [
        make.branch(
          test,
          body(node.childForFieldName('consequence') ?? node.childForFieldName('body')),
          body(node.childForFieldName('alternative')),
        ),
      ];
    }
    if (/^raise\b/.test(node.text)) return [make.make('ThrowStatement', { argument: make.unknown() })];
    const expression = this.expression(node);
    return [returns ? make.make('ReturnStatement', { argument: expression }) : make.statement(expression)];
  }

  private parameters(list: SyntaxNode | null): Node[] {
    return childrenOf(list).map((node) => {
      const [make, name, value] = [this.at(node), /\w+/.exec(node.text)?.[0] ?? '', node.childForFieldName('value')];
      this.locals.add(name);
      if (node.type === 'splat_parameter') return make.make('RestElement', { argument: make.name(name) });
      return value ? make.make('AssignmentPattern', { left: make.name(name), right: this.expression(value) }) : make.name(name);
    });
  }

  /** The parameters and the body of a method or a block. Only a block sees the variables around it. */
  private routine(node: SyntaxNode, isBlock: boolean): [Node[], Node[]] {
    const [locals, declared] = [this.locals, this.declared];
    [this.locals, this.declared] = [new Set(isBlock ? locals : []), []];
    const parameters = this.parameters(node.childForFieldName('parameters'));
    const body = node.childForFieldName('body');
    const statements = this.statements(body && !/body/.test(body.type) ? [body] : childrenOf(body), !this.templateLines);
    const variables = this.declared.map((name) => this.at(node).declare('let', name, null));
    [this.locals, this.declared] = [locals, declared];
    return [parameters, [...variables, ...statements]];
  }

  private call(node: SyntaxNode): Node {
    const make = this.at(node);
    const [receiver, block] = [node.childForFieldName('receiver'), node.childForFieldName('block')];
    const name = node.childForFieldName('method')?.text ?? 'call';
    const owner = receiver ? this.expression(receiver) : make.self();
    const given = childrenOf(node.childForFieldName('arguments')).filter(({ type }) => type !== 'block_argument');
    const isNamed = ({ type }: SyntaxNode): boolean => /^(pair|hash_splat_argument)$/.test(type);
    const args = [
      ...given.filter((each) => !isNamed(each)).map((each) => this.expression(each)),
      ...make.keywords(given.filter(isNamed).map((each) => this.expression(each))),
      ...(block ? [this.expression(block)] : []),
    ];
    if (/^(nil|blank|empty)\?$/.test(name)) return make.not(owner);
    if (/^(present\?|presence|html_safe|freeze|to_s|to_sym|first)$/.test(name)) return owner;
    if (name === 'include?') return make.call(make.member(owner, 'includes'), args);
    return args.length > 0 ? make.call(make.member(owner, name), args) : make.readOrCall(owner, name);
  }

  expression(node: SyntaxNode | null | undefined): Node {
    if (!node) return new Nodes(1).literal(null);
    const make = this.at(node);
    const part = (name: string): Node => this.expression(node.childForFieldName(name));
    const all = (): Node[] => childrenOf(node).map((child) => this.expression(child));
    switch (node.type) {
      case 'identifier':
        return this.locals.has(node.text) ? make.name(node.text) : make.readOrCall(make.self(), node.text);
      case 'instance_variable':
        return make.member(make.self(), node.text);
      case 'constant':
      case 'scope_resolution':
        return make.name(node.text.replace(/^::/, ''));
      case 'self':
        return make.self();
      case 'true':
      case 'false':
      case 'nil':
        return make.literal(node.type === 'nil' ? null : node.type === 'true');
      case 'integer':
      case 'float':
        return make.literal(Number(node.text.replaceAll('_', '')));
      case 'simple_symbol':
      case 'hash_key_symbol':
      case 'bare_symbol':
      case 'bare_string':
        return make.literal(node.text.replace(/^:/, ''));
      case 'string':
      case 'delimited_symbol':
        return make.text(
          childrenOf(node).map((piece) => (piece.type === 'interpolation' ? this.expression(childrenOf(piece)[0]) : piece.text)),
        );
      case 'regex': {
        const pattern = childrenOf(node)
          .map(({ text }) => text)
          .join('')
          .replace(/^\\A/, '^')
          .replace(/\\[zZ]$/, '$');
        return make.make('Literal', { regex: { pattern, flags: /[a-z]*$/.exec(node.text)?.[0] ?? '' } });
      }
      case 'range':
        return make.object([make.property('minimum', part('begin')), make.property('maximum', part('end'))]);
      case 'array':
      case 'symbol_array':
      case 'string_array':
        return make.list(all());
      case 'hash':
        return make.object(all());
      case 'pair': {
        const key = node.childForFieldName('key')?.text ?? '';
        const implied = this.locals.has(key) ? make.name(key) : make.readOrCall(make.self(), key);
        return make.property(part('key'), node.childForFieldName('value') ? part('value') : implied);
      }
      case 'splat_argument':
      case 'hash_splat_argument':
        return make.spread(this.expression(childrenOf(node)[0]));
      case 'call':
        return this.call(node);
      case 'yield':
        return make.call(
          make.member(make.self(), 'yield'),
          childrenOf(childrenOf(node)[0]).map((each) => this.expression(each)),
        );
      case 'element_reference':
        return make.member(part('object'), this.expression(childrenOf(node)[1]));
      case 'lambda':
        return part('body');
      case 'block':
      case 'do_block': {
        const [parameters, body] = this.routine(node, true);
        return make.lambda(parameters, make.block(body));
      }
      case 'assignment':
      case 'operator_assignment': {
        const left = node.childForFieldName('left');
        if (left?.type === 'identifier' && !this.locals.has(left.text)) this.declared.push(left.text);
        if (left?.type === 'identifier') this.locals.add(left.text);
        return make.operation(part('left'), '=', part('right'));
      }
      case 'binary':
        return make.operation(part('left'), node.childForFieldName('operator')?.text ?? '', part('right'));
      case 'unary':
        return /^(!|not)/.test(node.text) ? make.not(part('operand')) : make.unknown();
      case 'conditional':
        return make.either(part('condition'), part('consequence'), part('alternative'));
      case 'parenthesized_statements':
        return all().at(-1) ?? make.unknown();
      default:
        return STATEMENTS.test(node.type) ? make.call(make.lambda([], make.block(this.statement(node, true)))) : make.unknown();
    }
  }

  /** A class or a module. What `included do` holds counts as its own. */
  class(node: SyntaxNode): Node {
    const [members, bases, macros]: [Node[], Node[], TSESTree.CallExpression[]] = [[], [], []];
    const visit = (child: SyntaxNode): void => {
      const [make, method] = [this.at(child), child.childForFieldName('method')?.text];
      const given = childrenOf(child.childForFieldName('arguments'));
      if (child.type === 'method')
        members.push(make.method(child.childForFieldName('name')?.text ?? '', ...this.routine(child, false)));
      else if (child.type === 'assignment')
        members.push(make.field(child.childForFieldName('left')?.text ?? '', this.expression(child.childForFieldName('right'))));
      else if (method === 'include') bases.unshift(...given.map((each) => this.expression(each)));
      else if (method === 'included') childrenOf(child.childForFieldName('block')?.childForFieldName('body')).forEach(visit);
      else if (method === 'private') given.forEach(visit);
      else {
        const macro = this.expression(child);
        if (macro.type === 'CallExpression') macros.push(macro);
      }
    };
    childrenOf(node.childForFieldName('body')).forEach(visit);
    bases.push(...childrenOf(node.childForFieldName('superclass')).map((each) => this.expression(each)));
    return this.at(node).class(node.childForFieldName('name')?.text ?? '', members, { bases, macros });
  }
}

/** The class or module that a file is there for: the last one, within the modules that only name its place. */
function definedIn(nodes: SyntaxNode[]): SyntaxNode | undefined {
  const last = nodes.findLast(({ type }) => type === 'class' || type === 'module');
  const inside = childrenOf(last?.childForFieldName('body'));
  return last?.type === 'module' && inside.every(({ type }) => type === 'class' || type === 'module')
    ? (definedIn(inside) ?? last)
    : last;
}

export function parseRuby(text: string): Syntax {
  return withTree('ruby', text, (root) => {
    const [defined, line] = [definedIn(childrenOf(root)), faultIn(root)];
    return {
      body: defined
        ? [new Nodes(1).make('ExportDefaultDeclaration', { declaration: new Ruby().class(defined) })]
        : new Ruby().statements(childrenOf(root)),
      comments: [],
      problems: line ? [{ line, reason: 'It cannot be parsed as Ruby.' }] : [],
    };
  });
}
