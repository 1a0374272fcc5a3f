// What the templates of every server framework share: how one is found, drawn, and tied to its page.
import type { Place } from '../../model/inventory';
import { CURRENT_ROUTE, type Machine } from '../evaluate/machine';
import { drawTemplate } from '../evaluate/template';
import {
  concatenate,
  constant,
  DRAWN,
  type Element,
  field,
  type Lazy,
  native,
  NOTHING,
  type Scope,
  settled,
  stringOf,
  unknown,
  type Value,
  spellingsOf,
} from '../evaluate/values';
import type { Problem } from '../project/file-syntax';
import type { Project } from '../project/project';
import type { TemplateNode } from '../project/template-nodes';
import { noteRequest } from '../requests';
import { elementFor } from '../view/create-element';
import { runScript } from './scripts';

/** Makes a parser of files. It parses each once, and notes for each page that the page depends on it. */
export function templateLoader<T extends { problems: Problem[] }>(
  parse: (text: string) => T,
): (machine: Machine, file: string) => T {
  const parsed = new WeakMap<object, T>();
  return (machine, file) => {
    const content = machine.project.read(file);
    const template = parsed.get(content) ?? parse(content.text);
    parsed.set(content, template);
    machine.facts.views.push(file);
    machine.facts.drawn.push({ file, routes: [] });
    for (const { line, reason } of template.problems) machine.hole({ file, line }, reason);
    return template;
  };
}

export const findTemplate = (project: Project, name: string): string | undefined =>
  ['templates/', 'jinja2/', ''].flatMap((folder) => project.endingIn(folder + name.replace(/^\//, '')))[0];

/** A file as a component, so that what it draws is known to be its own. */
export const templateElement = (file: string, draw: Lazy): Element =>
  elementFor(() => ({ kind: 'struct', props: new Map([[DRAWN, draw]]), componentFile: file }), { file, line: 1 });

export const drawTemplateElement = (_machine: Machine, component: Value): Value | undefined =>
  component.kind === 'struct' ? component.props.get(DRAWN)?.() : undefined;

/** The address of a route, with a hole for each parameter. */
export const addressOf = (path: string): Value =>
  concatenate(path.split(/:\w+/).flatMap((piece, index) => (index > 0 ? [unknown('id'), piece] : piece)));

/** Does to an element what a browser would make of it. */
export function asServed(machine: Machine, element: Element): Element {
  const { props, tag, place } = element;
  const isUnknown = (name: string): boolean => typeof spellingsOf(settled(field(element, name) ?? NOTHING))[0]?.[0] === 'object';
  if (tag === 'script') runScript(machine, element);
  if (isUnknown('href')) props.set('href', () => constant('#'));
  for (const method of ['Get', 'Post', 'Put', 'Patch', 'Delete']) {
    const url = field(element, `hx${method}`) ?? field(element, `dataHx${method}`);
    if (url) props.set('onHtmx', () => native(() => (noteRequest(machine, method.toUpperCase(), url, place), NOTHING)));
  }
  if (tag !== 'form') return element;
  // A form that is sent with GET leads to a page, and one without an address is sent to its own.
  const action = field(element, 'action');
  const isOwn = !action || (action.kind === 'constant' && !/^[/\w]/.test(stringOf(action) ?? ''));
  const method = stringOf(field(element, 'method'))?.toUpperCase() ?? 'GET';
  const url = isOwn ? field(machine.recall(CURRENT_ROUTE), 'address') : isUnknown('action') ? undefined : action;
  props.delete('action');
  if (url && method !== 'GET') props.set('onSubmit', () => sending(machine, method, url, place));
  return element;
}

export const sending = (machine: Machine, method: string, url: Value, place: Place): Value =>
  native(() => {
    const { endpoints, blindRequests } = machine.facts;
    const [before, blind] = [endpoints.length, blindRequests.length];
    noteRequest(machine, method, url, place);
    for (const endpoint of endpoints.slice(before)) endpoint.sentBy = 'form';
    // The address of the first page has no words to know it by.
    blindRequests.length = blind;
    return NOTHING;
  });

export const drawServed = (machine: Machine, nodes: TemplateNode[], scope: Scope): Value =>
  drawTemplate(machine, nodes, scope, (element) => void asServed(machine, element));

export function htmlElement(tag: string, props: Record<string, Value | string | undefined>, place: Place): Element {
  const given = Object.entries(props).flatMap(([name, value]): [string, Lazy][] =>
    value === undefined ? [] : [[name, () => (typeof value === 'string' ? constant(value) : value)]],
  );
  return { kind: 'element', tag, props: new Map(given), place };
}

/** Mail and error pages are templates that no route draws. */
export const isScreenTemplate = (file: string): boolean =>
  !/(^|[/_])(e?mails?|mailers?|errors?)\/|(^|\/)([45]\d\d|error|mailer)(\.\w+)+$|\.(txt|text|json|xml|js)\.\w+$/.test(file);
