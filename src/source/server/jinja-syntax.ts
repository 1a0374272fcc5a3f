// Django's and Jinja's templates have one syntax of tags. Their expressions are parsed as the Python that they nearly are.
import { type Node, Nodes } from '../languages/estree';
import { childrenOf, withTree } from '../languages/parsers';
import { pythonExpression } from '../languages/python-expressions';
import type { Problem } from '../project/file-syntax';
import { lineFinder } from '../project/html';
import type { TemplateNode } from '../project/template-nodes';
import { lowerParts, type Part } from './markup';

export type Flavour = 'django' | 'jinja';

interface JinjaTemplate {
  nodes: TemplateNode[];
  /** What it extends. */
  parent?: Node;
  problems: Problem[];
}

/** A tag that the syntax does not know becomes a call of `$tag.name`. */
export const TAGS = '$tag';

const TOKEN = /\{%[-+]?\s*(\w+)([^]*?)[-+]?%\}|\{\{-?([^]*?)-?\}\}|\{#[^]*?#\}/g;
const STRING = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const DJANGO_WORD = new RegExp(String.raw`(?:${STRING}|\S)+`, 'g');
const DJANGO_SPELLING = new RegExp(
  String.raw`(${STRING})|\|(\w+):(_\((?:${STRING})\)|${STRING}|[\w.-]+)|(?<=[a-z_]\w*)\.(\d+)\b`,
  'gi',
);
const JINJA_SPELLING = new RegExp(String.raw`(${STRING})|(~)|\b(class|for|from|as|async|global)(?=\s*=[^=])`, 'g');

interface Token {
  /** `text`, `output`, or the name of a tag. */
  name: string;
  rest: string;
  line: number;
}

function tokensOf(text: string): Token[] {
  const [tokens, lineAt] = [[] as Token[], lineFinder(text)];
  let end = 0;
  for (const match of text.matchAll(TOKEN)) {
    tokens.push({ name: 'text', rest: text.slice(end, match.index), line: lineAt(end) });
    const [, tag, args = '', output] = match;
    if (tag ?? output) tokens.push({ name: tag ?? 'output', rest: (output ?? args).trim(), line: lineAt(match.index) });
    end = match.index + match[0].length;
  }
  return [...tokens, { name: 'text', rest: text.slice(end), line: lineAt(end) }];
}

class TagParser {
  readonly problems: Problem[] = [];
  parent?: Node;
  private at = 0;

  constructor(
    private readonly tokens: Token[],
    private readonly flavour: Flavour,
  ) {}

  private expression(code: string, line: number): Node {
    const callsMethods = this.flavour === 'django';
    const python = callsMethods
      ? code.replace(
          DJANGO_SPELLING,
          (_, text?: string, filter?: string, argument?: string, index?: string) =>
            text ?? (filter ? `|${filter}(${argument})` : `[${index}]`),
        )
      : code.replace(JINJA_SPELLING, (_, text?: string, joins?: string, word?: string) => text ?? (joins ? '+' : `${word}_`));
    // Jinja's `a if b` needs no `else`.
    for (const ending of ['', ' else None']) {
      const node = withTree('python', `(${python}${ending})`, (root) =>
        root.hasError ? undefined : pythonExpression(childrenOf(childrenOf(root)[0])[0], { template: { line, callsMethods } }),
      );
      if (node) return node;
    }
    // Only a condition can hide a gate. What is printed is then text that is known at run time.
    if (/^(el)?if$/.test(this.tokens[this.at - 1]?.name ?? ''))
      this.problems.push({ line, reason: 'This condition cannot be parsed.' });
    return new Nodes(line).unknown();
  }

  /** The arguments of one of Django's tags: words, of which some are `name=value`. */
  private words(rest: string, line: number): { ordered: Node[]; named: [string, Node][] } {
    const words = (rest.match(DJANGO_WORD) ?? [])
      .filter((word) => !/^(with|only)$/.test(word))
      .map((word) => /^(?:([\w-]+)\+?=)?([^]*)$/.exec(word) ?? []);
    return {
      ordered: words.flatMap(([, name, code = '']) => (name ? [] : this.expression(code, line))),
      named: words.flatMap(([, name, code = '']): [string, Node][] => (name ? [[name, this.expression(code, line)]] : [])),
    };
  }

  /** Up to one of these tags, which is taken too. */
  body(...ends: string[]): { parts: Part[]; end?: Token } {
    const parts: Part[] = [];
    for (let token = this.tokens[this.at++]; token; token = this.tokens[this.at++]) {
      if (ends.includes(token.name)) return { parts, end: token };
      parts.push(...this.tag(token));
    }
    return { parts };
  }

  private branches(first: Token): Part {
    const branches: { test?: Node; body: Part[] }[] = [];
    for (let token: Token | undefined = first; token && token.name !== 'endif';) {
      const test: Node | undefined = token.name === 'else' ? undefined : this.expression(token.rest, token.line);
      const { parts, end } = this.body('elif', 'else', 'endif');
      branches.push({ test, body: parts });
      token = end;
    }
    return { type: 'if', branches, line: first.line };
  }

  private loop({ rest, line }: Token): Part[] {
    const make = new Nodes(line);
    const [, names = '', source = '', filter] =
      /^([^]*?)\s+in\s+([^]*?)(?:\s+if\s+([^]*?))?(?:\s+(?:reversed|recursive))?$/.exec(rest) ?? [];
    const targets = (names.match(/\w+/g) ?? []).map((name) => make.name(name));
    const parameters = targets.length > 1 ? [make.make('ArrayPattern', { elements: targets })] : targets;
    const [items, test] = [this.expression(source, line), filter && this.expression(filter, line)];
    const { parts, end } = this.body('empty', 'else', 'endfor');
    const body: Part[] = test ? [{ type: 'if', branches: [{ test, body: parts }], line }] : parts;
    return [
      { type: 'for', source: items, parameters, body, line },
      ...(end && end.name !== 'endfor' ? this.body('endfor').parts : []),
    ];
  }

  private macro({ rest, line }: Token): Part {
    const make = new Nodes(line);
    const call = this.expression(rest, line);
    const parameters = (call.type === 'CallExpression' ? call.arguments : []).flatMap((each): Node[] =>
      each.type === 'ObjectExpression'
        ? each.properties
            .slice(0, -1)
            .flatMap((one) =>
              one.type === 'Property' ? make.make('AssignmentPattern', { left: one.key, right: one.value }) : [],
            )
        : [each],
    );
    return { type: 'fragment', name: /\w+/.exec(rest)?.[0] ?? '', parameters, body: this.body('endmacro').parts, line };
  }

  private assignments({ rest, line }: Token): Part[] {
    const [, code, alias] = /^([^]*)\sas\s+(\w+)$/.exec(rest) ?? [];
    if (code && alias) return [{ type: 'let', name: alias, expression: this.expression(code, line), line }];
    if (this.flavour === 'django')
      return this.words(rest, line).named.map(([name, expression]) => ({ type: 'let', name, expression, line }));
    const [, name, value = ''] = /^(\w+)\s*=([^]*)$/.exec(rest) ?? [];
    return name ? [{ type: 'let', name, expression: this.expression(value, line), line }] : [];
  }

  private tag(token: Token): Part[] {
    const { name, rest, line } = token;
    const make = new Nodes(line);
    const output = (expression: Node): Part => ({ type: 'expression', expression, line });
    const template = (): Node =>
      this.expression(rest.replace(/\s+(import|as|ignore missing|with(out)? context)\b[^]*/, ''), line);
    switch (name) {
      case 'text':
        return [{ type: 'text', text: rest, line }];
      case 'output':
        return [output(this.expression(rest, line))];
      case 'if':
        return [this.branches(token)];
      case 'for':
        return this.loop(token);
      case 'macro':
        return [this.macro(token)];
      case 'set':
        return this.assignments(token);
      case 'with':
        return [{ type: 'if', branches: [{ body: [...this.assignments(token), ...this.body('endwith').parts] }], line }];
      case 'comment':
      case 'raw':
      case 'verbatim':
        while (this.at < this.tokens.length && this.tokens[this.at++]?.name !== `end${name}`);
        return [];
      case 'extends':
        this.parent = template();
        return [];
      case 'block': {
        const [title = ''] = rest.split(/\s/);
        const fragment: Part = {
          type: 'fragment',
          name: `block ${title}`,
          parameters: [make.name('super'), make.name('block')],
          body: this.body('endblock').parts,
          line,
        };
        return [
          fragment,
          output(make.call(make.member(make.name(TAGS), name), [make.literal(title), make.name(`block ${title}`)])),
        ];
      }
      case 'import':
      case 'from': {
        const macros = make.call(make.member(make.name(TAGS), 'import'), [template()]);
        if (name === 'import') return [{ type: 'let', name: /\sas\s+(\w+)/.exec(rest)?.[1] ?? '', expression: macros, line }];
        const names = [...rest.replace(/^[^]*?\simport\s|\swith(out)? context$/g, '').matchAll(/(\w+)(?:\s+as\s+(\w+))?/g)];
        return names.map(([, own = '', alias = own]) => ({
          type: 'let',
          name: alias,
          expression: make.member(macros, own),
          line,
        }));
      }
      case 'call':
        return [output(this.expression(rest.replace(/^\(.*?\)/, ''), line))];
      default: {
        if (/^(end|else$|load$|block(trans|translate)$|plural$|autoescape$|filter$|cache$|do$)/.test(name)) return [];
        const [, given = rest, alias] = /^([^]*?)\s*\bas\s+(\w+)$/.exec(rest) ?? [];
        const { ordered, named } =
          this.flavour === 'django' ? this.words(given, line) : { ordered: rest ? [template()] : [], named: [] };
        const call = make.call(make.member(make.name(TAGS), name), [
          ...ordered,
          ...make.keywords(named.map(([key, value]) => make.property(key, value))),
        ]);
        return [alias ? { type: 'let', name: alias, expression: call, line } : output(call)];
      }
    }
  }
}

export function parseJinja(text: string, flavour: Flavour): JinjaTemplate {
  const parser = new TagParser(tokensOf(text), flavour);
  return { nodes: lowerParts(parser.body().parts), parent: parser.parent, problems: parser.problems };
}
