// The scripts of a server-rendered page are read for the requests that they make, and for jQuery Validation's rules.
import { runCallbacks } from '../evaluate/calls';
import type { Machine } from '../evaluate/machine';
import { moduleScope } from '../evaluate/modules';
import { runBlock } from '../evaluate/statements';
import {
  constant,
  type Element,
  entriesOf,
  field,
  fieldsOf,
  native,
  NOTHING,
  Scope,
  spellingsOf,
  type Unknown,
  unknown,
  type Value,
} from '../evaluate/values';
import type { Node } from '../languages/estree';
import { remembered } from '../remembered';
import { parseSnippet } from '../project/snippets';
import { noteRules, rulesOfValue } from '../validation/rules';

/** The prop that holds the pieces of an inline script. */
export const SCRIPT_TEXT = 'script text';
export const MAY_ASK = ['.ajax', '$.get', '$.post', 'jQuery.', '.load(', 'fetch(', 'axios', 'XMLHttpRequest', '.validate('];

/** What the server fills in is an id within an address, and a name anywhere else. */
const spelled = (value: Value): string =>
  (spellingsOf(value)[0] ?? []).map((part) => (typeof part === 'string' ? part : '$filled')).join('');

const parsed = remembered((key): Node[] | undefined => {
  try {
    return parseSnippet(key.slice(key.indexOf(' ')), parseInt(key));
  } catch {
    return undefined;
  }
});

function run(machine: Machine, body: Node[], outer: Scope): void {
  const scope = machine.scope(outer);
  for (const name of ['$', 'jQuery']) scope.set(name, unknown('$', { library: 'jquery' }));
  scope.set(
    'define',
    native((args) => (args.forEach((arg) => runCallbacks(machine, arg)), NOTHING)),
  );
  machine.maybe(() => {
    runBlock(machine, body, scope, { depth: machine.path.length, returns: [] });
    // An attribute such as `onclick` may call any of its functions.
    for (const node of body) if (node.type === 'FunctionDeclaration') runCallbacks(machine, machine.evaluate(node, scope));
  });
}

export function runScript(machine: Machine, element: Element): void {
  const { project } = machine;
  const segments = spelled(field(element, 'src') ?? constant(''))
    .replace(/[?#].*/, '')
    .split('/')
    .filter(Boolean);
  const endings =
    segments.at(-1)?.endsWith('.js') && !segments[0]?.endsWith(':') ? segments.map((_, at) => segments.slice(at).join('/')) : [];
  const [file] = endings.flatMap((ending) => project.endingIn(ending));
  const text = file
    ? project.read(file).text
    : entriesOf(field(element, SCRIPT_TEXT) ?? NOTHING)
        .map(({ value }) => spelled(value))
        .join('');
  if (!MAY_ASK.some((word) => text.includes(word))) return;
  if (file) return run(machine, project.parse(file).body, moduleScope(machine, file));
  const body = parsed(`${element.place.line} ${text}`);
  if (body) run(machine, body, new Scope(element.place.file));
  else machine.hole(element.place, 'This script cannot be parsed, so its requests are not known.');
}

export function watchJqueryRules(machine: Machine, callee: Unknown, [options]: Value[]): void {
  const rules = callee.library === 'jquery' && callee.name === 'validate' ? field(options, 'rules') : undefined;
  for (const [name, read] of fieldsOf(rules))
    if (rules?.kind === 'struct' && rules.place) noteRules(machine, name, rulesOfValue(read()), rules.place);
}
