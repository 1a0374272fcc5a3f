// Draws a template with its controller, for a route, a component, a directive or a dialog.
import path from 'node:path';
import type { Place } from '../../model/inventory';
import { type AngularCompiler, PIPES } from '../angular/expression';
import { runCallbacks } from '../evaluate/calls';
import type { Machine } from '../evaluate/machine';
import { marked } from '../evaluate/modules';
import { admissionOf } from '../evaluate/refusals';
import { drawTemplate } from '../evaluate/template';
import {
  ANY_ARGS,
  constant,
  DRAWN,
  type Element,
  field,
  fieldsOf,
  isCallable,
  listOf,
  native,
  NOTHING,
  Scope,
  stringOf,
  stringsOf,
  type Struct,
  structOf,
  unknown,
  type Value,
} from '../evaluate/values';
import { atomsOf, type Formula, isGrant } from '../gates/formula';
import { gateOf, helperNamed } from '../gates/vocabulary';
import { tagKey } from '../project/marks';
import { camelCase } from '../project/template-nodes';
import { drawTemplateElement, templateElement, templateLoader } from '../server/templates';
import { elementFor } from '../view/create-element';
import { construct, holder, inject, invokeInjected, type Locals, registered, watcher } from './injector';
import { AngularJsTemplate } from './template';

const HIDES = /^(ng-hide|hidden|hide|d-none|none)$/;

export class Views {
  private readonly load;
  private readonly expressions;

  constructor(private readonly ng: AngularCompiler) {
    this.load = templateLoader((text) => new AngularJsTemplate(ng, text));
    this.expressions = new AngularJsTemplate(ng, '');
  }

  /** A build may serve templates from another folder than the source has them in, so the longest ending decides. */
  private fileOf({ project }: Machine, url: Value | undefined, from: Place): string | undefined {
    const name = stringOf(url) ?? (url?.kind === 'unknown' ? url.key.replace(/#.*/, '') : '');
    const segments = (name.startsWith('.') ? path.posix.join(path.posix.dirname(from.file), name) : name)
      .replace(/\?.*/, '')
      .split('/')
      .filter(Boolean);
    return name.includes('.htm') ? segments.flatMap((_, at) => project.endingIn(segments.slice(at).join('/')))[0] : undefined;
  }

  private bind(machine: Machine, scope: Scope, state: Struct): void {
    scope.set('$scope', state);
    scope.implicit = (name) => machine.member(state, name);
  }

  private control(
    machine: Machine,
    controller: Value | undefined,
    alias: string | undefined,
    state: Struct,
    locals: Locals,
    fields: Record<string, Value> = {},
  ): void {
    const [name = '', as = alias] = stringOf(controller)?.split(/\s+as\s+/) ?? [];
    const maker = name ? registered(machine, 'controller', name) : controller;
    const instance = maker ? construct(machine, maker, { ...locals, $scope: state }, fields) : holder('controller', fields);
    if (as) state.props.set(as, () => instance);
    machine.invoke(field(instance, '$onInit') ?? NOTHING, [], undefined, instance);
  }

  private drawNodes(machine: Machine, template: AngularJsTemplate, scope: Scope): Value {
    return drawTemplate(machine, template.nodes, scope, (element, inner) => this.componentFor(machine, element, inner));
  }

  file(machine: Machine, file: string, outer: Scope): Element {
    return templateElement(file, () => this.drawNodes(machine, this.load(machine, file), machine.scope(outer, file)));
  }

  newScope(machine: Machine, file: string, state = holder(file, {}, inject(machine, '$rootScope'))): Scope {
    const scope = new Scope(file, new Scope(file), machine.path.length);
    this.bind(machine, scope, state);
    scope.set(PIPES, {
      ...structOf({}),
      rest: (name) =>
        /^(filter|orderBy|limitTo|(upper|lower)case)$/.test(name) ? native(([first = NOTHING]) => first) : unknown(name),
    });
    scope.set(
      '$include',
      native(([url], site) => {
        const included = this.fileOf(machine, url, site.place);
        return included
          ? this.file(machine, included, site.scope)
          : (machine.hole(site.place, 'The template that is included here cannot be found.'), NOTHING);
      }),
    );
    scope.set(
      '$controller',
      native(([name], site) => {
        const inner = holder(file, {}, site.scope.owner('$scope')?.names.get('$scope')?.());
        this.bind(machine, site.scope, inner);
        return (this.control(machine, name, undefined, inner, {}), NOTHING);
      }),
    );
    return scope;
  }

  /** What an object with a `template` or a `templateUrl`, a `controller` or a `component` draws. */
  view(
    machine: Machine,
    spec: Value,
    from: Place,
    locals: Locals = {},
    fields: Record<string, Value> = {},
    parent?: Value,
  ): Value {
    const place = (spec.kind === 'struct' && spec.place) || from;
    const component = stringOf(field(spec, 'component'));
    if (component)
      return {
        kind: 'element',
        tag: component,
        props: new Map(),
        place,
        component: () => this.component(machine, component, place, (name) => locals[name] ?? unknown(name)) ?? NOTHING,
      };
    const given = field(spec, 'templateUrl') ?? field(spec, 'template');
    if (!given) return NOTHING;
    const source = isCallable(given) ? machine.invoke(given, ANY_ARGS) : given;
    const [file, inline] = [this.fileOf(machine, source, place), field(spec, 'template') && stringOf(source)];
    if (file === undefined && inline === undefined)
      return (machine.hole(place, 'The template of this view cannot be found.'), NOTHING);
    const draw = (): Value => {
      const state = holder(file ?? place.file, fields, parent ?? inject(machine, '$rootScope'));
      const scope = this.newScope(machine, file ?? place.file, state);
      this.control(machine, field(spec, 'controller'), stringOf(field(spec, 'controllerAs')), state, locals, fields);
      const link = field(spec, 'link');
      if (link && isCallable(link)) machine.invoke(link, [state, ...ANY_ARGS]);
      for (const [, read] of state.props) runCallbacks(machine, read());
      if (fields.$transcluded) scope.set('$transcluded', fields.$transcluded);
      return this.drawNodes(
        machine,
        file ? this.load(machine, file) : new AngularJsTemplate(this.ng, inline ?? '', place.line),
        scope,
      );
    };
    return file
      ? templateElement(file, draw)
      : elementFor(() => ({ kind: 'struct', props: new Map([[DRAWN, draw]]), componentFile: place.file, place }), place);
  }

  private definitionOf(machine: Machine, name: string): { spec: Value; isComponent: boolean; place: Place } | undefined {
    const [component, directive] = [marked(machine, 'component', tagKey(name))[0], marked(machine, 'directive', tagKey(name))[0]];
    const found = component ?? directive;
    if (!found) return undefined;
    machine.facts.views.push(found.place.file);
    const spec =
      component?.value ??
      machine.recall(found.value) ??
      machine.keep(
        found.value,
        machine.maybe(() => invokeInjected(machine, found.value)),
      );
    return { spec, isComponent: component !== undefined, place: found.place };
  }

  private component(
    machine: Machine,
    name: string,
    place: Place,
    bound: (attribute: string, mode: string) => Value,
    outer?: Scope,
    content?: Value,
  ): Value | undefined {
    const { spec, isComponent } = this.definitionOf(machine, name) ?? {};
    if (!spec || !(field(spec, 'template') ?? field(spec, 'templateUrl'))) return undefined;
    const bindings = ['bindings', 'scope', 'bindToController']
      .flatMap((key) => fieldsOf(field(spec, key)))
      .map(([key, read]): [string, Value] => {
        const [, mode = '=', attribute] = /^\s*([@&=<])\W*(\w+)?/.exec(stringOf(read()) ?? '') ?? [];
        return [key, bound(attribute ?? key, mode)];
      });
    const named =
      isComponent && spec.kind === 'struct'
        ? { ...spec, props: new Map([['controllerAs', () => constant('$ctrl')], ...spec.props]) }
        : spec;
    const parent =
      isComponent || field(spec, 'scope')?.kind === 'struct' ? undefined : outer?.owner('$scope')?.names.get('$scope')?.();
    const fields = { ...Object.fromEntries(bindings), ...(content && { $transcluded: content }) };

    const drawn = this.view(machine, named, place, {}, fields, parent);
    return drawn.kind === 'element' ? drawn.component?.() : undefined;
  }

  private componentFor(machine: Machine, element: Element, scope: Scope): Value | undefined {
    const evaluated = (attribute: string, use: 'value' | 'action'): Value => {
      const given = field(element, attribute) ?? field(element, camelCase(`data-${attribute}`));
      const code = stringOf(given);
      return code === undefined
        ? unknown(attribute)
        : machine.evaluate(this.expressions.expression(code, element.place.line, use), scope);
    };
    const bound = (attribute: string, mode: string): Value => {
      if (mode === '&') return native(() => evaluated(attribute, 'action'));
      return mode === '@' ? (field(element, attribute) ?? NOTHING) : evaluated(attribute, 'value');
    };
    const names = [element.tag, ...[...element.props.keys()].filter((key) => /[A-Z]/.test(key))];
    for (const name of names) {
      const component = this.component(machine, name, element.place, bound, scope, field(element, 'children'));
      if (component) return component;
    }
    element.props.set(READS, () =>
      native(([code]) => machine.evaluate(this.expressions.expression(stringOf(code) ?? '', element.place.line), scope)),
    );
    return undefined;
  }

  /** Links a directive of the app's to a stand-in element, and notes when it hides that. */
  directive(machine: Machine, key: string, value: Value, element: Element): Formula | undefined {
    if (!/[A-Z]/.test(key) || !element.props.has(READS)) return undefined;
    const { spec } = this.definitionOf(machine, key.replace(/^data(?=[A-Z])/, '')) ?? {};
    const link = spec && (isCallable(spec) ? spec : (field(field(spec, 'link'), 'post') ?? field(spec, 'link')));
    const hideIf = (applies: (given: Value[]) => boolean): Value =>
      native((given) => (applies(given) && machine.refuse(), target));
    const says = (given: Value[]): boolean =>
      given
        .flatMap((each) => [each, field(each, 'display') ?? NOTHING])
        .flatMap(stringsOf)
        .some((word) => HIDES.test(word));
    const target: Struct = {
      ...structOf({ hide: hideIf(() => true), remove: hideIf(() => true), addClass: hideIf(says), css: hideIf(says) }),
      rest: (name) => unknown(name),
    };
    const read = (watched: Value): Value =>
      isCallable(watched) ? machine.invoke(watched, []) : machine.invoke(field(element, READS) ?? NOTHING, [watched]);
    const scope = holder('directive', { $eval: native(([code = NOTHING]) => read(code)) });
    // What is watched is on the directive's own scope, if it has put it there, and else on that of its element.
    const watched = (code: Value): Value => {
      const names = stringOf(code)?.split('.') ?? [];
      return scope.props.has(names[0] ?? '')
        ? names.reduce<Value>((owner, name) => machine.member(owner, name), scope)
        : read(code);
    };
    scope.props.set('$watch', () => watcher(machine, watched));
    const attributes: Struct = { kind: 'struct', props: element.props, rest: (name) => unknown(name) };
    const { gate } = admissionOf(machine, () => link && machine.invoke(link, [scope, target, attributes, ...ANY_ARGS]), false);
    const helper = atomsOf(gate).some(isGrant) ? undefined : helperNamed(key);
    const names = stringOf(value)?.match(/[^\s,'"[\]]+/g);
    return helper && names ? gateOf(helper, names) : gate === true ? undefined : gate;
  }

  /** `$uibModal.open` and its kin draw a view of their own. */
  dialog(machine: Machine, [spec = NOTHING]: Value[], place: Place): void {
    if (
      ['templateUrl', 'template', 'component'].some((key) => field(spec, key)) &&
      !machine.recall(`dialog ${JSON.stringify(place)}`)
    )
      machine.opened.push(
        machine.keep(`dialog ${JSON.stringify(place)}`, listOf([this.view(machine, spec, place, resolved(machine, [spec]))])),
      );
  }

  readonly draw = drawTemplateElement;
}

/** The prop that evaluates an expression where its element stands. */
const READS = 'definition of expressions';

/** Runs what these routes resolve before they are drawn, outermost first. */
export function resolved(machine: Machine, specs: Value[], known: Locals = {}): Locals {
  const locals = { ...known };
  for (const [name, read] of specs.flatMap((spec) => fieldsOf(field(spec, 'resolve')))) {
    const result = invokeInjected(machine, read(), locals);
    locals[name] = result.kind === 'constant' ? unknown(name) : result;
  }
  return locals;
}
