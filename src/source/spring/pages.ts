// Draws Thymeleaf's templates, with the rules of the objects that their forms are bound to.
import { decoration, lineageOf } from '../evaluate/classes';
import type { CheckedRule, Machine } from '../evaluate/machine';
import { drawTemplate } from '../evaluate/template';
import {
  type Element,
  field,
  listOf,
  native,
  NOTHING,
  Scope,
  type Site,
  stringOf,
  stringsOf,
  unknown,
  type Value,
} from '../evaluate/values';
import { asServed, findTemplate, templateElement, templateLoader } from '../server/templates';
import { noteRules, ruleWith } from '../validation/rules';
import { securityName } from './security';
import { BOUND_TO, Thymeleaf } from './thymeleaf';

const load = templateLoader((text) => new Thymeleaf(text));

/** For each of Bean Validation's annotations, the rule that each of its values gives. */
const CONSTRAINTS: Record<string, [CheckedRule['rule'], string?][]> = {
  NotNull: [['required']],
  NotEmpty: [['required']],
  NotBlank: [['required']],
  Email: [['email']],
  URL: [['url']],
  Size: [
    ['minLength', 'min'],
    ['maxLength', 'max'],
  ],
  Length: [
    ['minLength', 'min'],
    ['maxLength', 'max'],
  ],
  Range: [
    ['min', 'min'],
    ['max', 'max'],
  ],
  Min: [['min', 'value']],
  Max: [['max', 'value']],
  DecimalMin: [['min', 'value']],
  DecimalMax: [['max', 'value']],
  Pattern: [['pattern', 'regexp']],
  Digits: [['number']],
};

function noteConstraints(machine: Machine, type: Value | undefined): void {
  for (const owner of lineageOf(machine, type)) {
    for (const entry of owner.kind === 'class' ? owner.node.body.body : []) {
      if (owner.kind !== 'class' || entry.type !== 'PropertyDefinition' || entry.key.type !== 'Identifier') continue;
      const rules = Object.entries(CONSTRAINTS).flatMap(([annotation, parts]) => {
        const [values] = decoration(machine, entry.decorators, annotation, owner.scope) ?? [];
        return values
          ? parts.flatMap(([rule, key]) =>
              key && !field(values, key) ? [] : ruleWith(rule, key ? field(values, key) : undefined, true),
            )
          : [];
      });
      noteRules(machine, entry.key.name, rules, { file: owner.scope.file, line: entry.loc.start.line });
    }
  }
}

/** `validated` gives the class of a form's object, if a handler has it validated. */
export function thymeleafPage(
  machine: Machine,
  page: string,
  model: Map<string, Value>,
  validated: (name: string) => Value | undefined,
): Element {
  const resolve = (element: Element): undefined => {
    const name = stringOf(field(element, BOUND_TO));
    // A form that only searches is not validated.
    if (name && stringOf(field(element, 'method'))?.toLowerCase() !== 'get') noteConstraints(machine, validated(name));
    asServed(machine, element);
  };
  const draw = (file: string, selector: string, args: Value[], outer: Scope): Value => {
    const template = load(machine, file);
    const known = template.problems.length;
    const selected = template.select(selector);
    for (const { line, reason } of template.problems.slice(known)) machine.hole({ file, line }, reason);
    return listOf(
      selected.map(({ parameters, nodes }) => {
        const scope = machine.scope(outer, file);
        // The arguments come in pairs of a name, if one was given, and a value.
        for (let at = 0; at < args.length; at += 2)
          scope.set(stringOf(args[at]) ?? parameters[at / 2] ?? '', args[at + 1] ?? NOTHING);
        return drawTemplate(machine, nodes, scope, resolve);
      }),
    );
  };
  const insert = ([template = NOTHING, selector, ...args]: Value[], site: Site): Value => {
    const [name] = stringsOf(template);
    if (name === undefined && stringOf(template) === undefined)
      machine.hole(site.place, 'The name of this template is only known at run time.');
    if (name === undefined || name === 'this')
      return stringOf(selector) ? draw(site.scope.file, stringOf(selector) ?? '', args, site.scope) : NOTHING;
    const file = findTemplate(machine.project, name.replace(/(\.html)?$/, '.html'));
    return file ? templateElement(file, () => draw(file, stringOf(selector) ?? '', args, site.scope)) : NOTHING;
  };
  const top = new Scope(page, new Scope(page));
  top.implicit = (name) =>
    model.get(name) ??
    securityName(machine, name) ??
    unknown(name, { key: `model ${name}`, origin: name === 'session' ? name : undefined });
  top.set('$fragment', native(insert));
  top.set(
    '$block',
    native(([name, own = NOTHING], { scope }) =>
      machine.invoke(scope.owner(`given ${stringOf(name)}`)?.names.get(`given ${stringOf(name)}`)?.() ?? own, []),
    ),
  );
  return templateElement(page, () => draw(page, '', [], top));
}
