import path from 'node:path';
import type { Formula } from '../../model/gate';
import { invoke } from '../evaluate/calls';
import type { Machine } from '../evaluate/machine';
import { member } from '../evaluate/members';
import { exported } from '../evaluate/modules';
import { type Element, NOTHING, type Value } from '../evaluate/values';
import { and } from '../gates/formula';
import type { Project } from '../project/project';
import { pathOfFile, routeFiles } from '../routes/file-routes';
import type { RouteRecord } from '../routes/records';
import { elementFor } from '../view/create-element';
import { middlewareFiles, middlewareGate, serverPropsGate } from './next-guards';

const SCRIPT = /\.[jt]sx?$/;

const appFiles = (project: Project): { file: string; below: string }[] =>
  routeFiles(project, 'app', SCRIPT).filter(
    ({ below }) => /(^|\/)(page|layout)$/.test(below) && !/(^|\/)(_|\(\.+\))/.test(below),
  );
const pageFiles = (project: Project): { file: string; below: string }[] =>
  routeFiles(project, 'pages', SCRIPT).filter(({ below }) => !below.startsWith('api/') && !/^_(document|error)$/.test(below));

export function nextFiles(project: Project): string[] {
  const isNext = project.dependencies.includes('next') || project.files.some((file) => file.startsWith('next.config.'));
  return isNext ? [...[...appFiles(project), ...pageFiles(project)].map(({ file }) => file), ...middlewareFiles(project)] : [];
}

function recordFor(machine: Machine, file: string, route: string, children?: RouteRecord[]): RouteRecord {
  const place = { file, line: 1 };
  const view = (): Value => {
    const element = elementFor(() => exported(machine, file, 'default') ?? NOTHING, place);
    const outlet: Element = { kind: 'element', tag: 'Outlet', props: new Map(), place };
    if (children) element.props.set('children', () => outlet).set('Component', () => ({ kind: 'native', call: () => outlet }));
    const layout = member(machine, element.component?.() ?? NOTHING, 'getLayout');
    return layout.kind === 'closure' ? invoke(machine, layout, [element]) : element;
  };
  const guard = (): Formula => and(middlewareGate(machine, route), serverPropsGate(machine, file));
  return {
    path: route,
    place,
    when: true,
    view,
    guard: children ? undefined : guard,
    children: () => children ?? [],
    onlyLayout: true,
  };
}

function appRecords(machine: Machine, files: { file: string; below: string }[], folder: string): RouteRecord[] {
  const here = (name: string): string | undefined => files.find(({ below }) => below === path.posix.join(folder, name))?.file;
  const inner = new Set(
    files.flatMap(({ below }) => {
      const [next, ...rest] = below.slice(folder ? folder.length + 1 : 0).split('/');
      return next && rest.length > 0 && (!folder || below.startsWith(`${folder}/`)) ? [path.posix.join(folder, next)] : [];
    }),
  );
  const [page, layout] = [here('page'), here('layout')];
  const records = [
    ...(page ? [recordFor(machine, page, pathOfFile(folder))] : []),
    ...[...inner].flatMap((next) => appRecords(machine, files, next)),
  ];
  return layout && records.length > 0 ? [recordFor(machine, layout, pathOfFile(folder), records)] : records;
}

/** The routes of Next's `app` and `pages` folders. */
export function nextRecords(machine: Machine): RouteRecord[] {
  if (nextFiles(machine.project).length === 0) return [];
  const files = pageFiles(machine.project);
  const frame = files.find(({ below }) => below === '_app');
  const pages = files.filter((entry) => entry !== frame).map(({ file, below }) => recordFor(machine, file, pathOfFile(below)));
  return [
    ...appRecords(machine, appFiles(machine.project), ''),
    ...(frame && pages.length > 0 ? [recordFor(machine, frame.file, '/', pages)] : pages),
  ];
}
