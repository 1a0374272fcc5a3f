import type { Inventory, Place, SourceControl, SourceGate, SourceRoute, Unresolved } from '../model/inventory';
import { reachedItems, type Facts } from './facts';
import { accessOf } from './gates/access';
import { atomsOf, isGrant, nameOf, or } from './gates/formula';
import type { Project } from './project/project';
import { joinPaths, shapeOf, NAMED } from './routes/paths';
import { unreachedViews } from './unreached';

type Reached = Place & { routes: string[] };

const byPlace = (a: Place, b: Place): number => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1);

/** One entry for an item that several routes reach. What the shell holds is no page's own. */
function merged<T extends Reached>(items: T[], identity: (item: T) => unknown = (item) => ({ ...item, routes: [] })): T[] {
  const found = new Map<string, { item: T; routes: Set<string>; shell: boolean }>();
  for (const item of items) {
    const key = JSON.stringify(identity(item));
    const entry = found.get(key) ?? { item, routes: new Set(), shell: false };
    for (const route of item.routes) entry.routes.add(route);
    entry.shell ||= item.routes.length === 0;
    found.set(key, entry);
  }
  return [...found.values()].map(({ item, routes, shell }) => ({ ...item, routes: shell ? [] : [...routes].sort() }));
}

/** Where two routes claim a path, the page wins over a redirect, and otherwise the first. */
function distinctRoutes(routes: SourceRoute[]): SourceRoute[] {
  const found = new Map<string, SourceRoute>();
  for (const route of routes) {
    const other = found.get(route.path);
    if (!other || (other.kind === 'redirect' && route.kind === 'page')) found.set(route.path, route);
    else if (other.fallsThrough && route.kind === 'page') {
      const { gate } = accessOf(or(other.gate ?? true, route.gate ?? true));
      found.set(route.path, { ...other, gate: gate === true ? undefined : gate, fallsThrough: route.fallsThrough });
    }
  }
  return [...found.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Makes a link's target a full path. */
function withTarget(control: SourceControl, names: Map<string | undefined, string>): SourceControl {
  const { to } = control;
  if (!to || /^(\/|[a-z]+:\/\/|mailto:|tel:|#)/.test(to)) return control;
  if (to.startsWith(NAMED)) return { ...control, to: names.get(to.slice(NAMED.length)) };
  const segments: string[] = [];
  for (const segment of joinPaths(control.routes[0] ?? '', to).split('/')) {
    if (segment === '..') segments.pop();
    else if (segment !== '.') segments.push(segment);
  }
  return { ...control, to: to === ':id' && control.routes.length === 0 ? undefined : shapeOf(segments.join('/') || '/') };
}

export function gatesOf({ routes, controls }: Pick<Inventory, 'routes' | 'controls'>): SourceGate[] {
  const routeGates = new Map(routes.map((route) => [route.path, JSON.stringify(route.gate)]));
  const own = controls.filter((control) => JSON.stringify(control.gate) !== routeGates.get(control.routes[0] ?? ''));
  return [
    ...routes.map((route) => ({ ...route, subject: `route ${route.path}`, routes: [route.path] })),
    ...own.map((control) => ({
      ...control,
      subject: `${control.kind} ${control.label ?? control.field ?? control.handler ?? ''}`.trim(),
    })),
  ].flatMap(({ gate, subject, file, line, routes: reached }) =>
    gate === undefined
      ? []
      : [{ subject, formula: gate, permissions: atomsOf(gate).filter(isGrant).map(nameOf).sort(), file, line, routes: reached }],
  );
}

function holesOf(project: Project, frameworks: string[], facts: Facts, routes: SourceRoute[]): Unresolved[] {
  if (frameworks.length === 0) {
    return [
      {
        file: '.',
        line: 1,
        routes: [],
        reason: 'No app of a framework that can be read was found here. See "What is read" in docs/source.md.',
      },
    ];
  }
  const understood = new Set(facts.senders);
  const blind = facts.blindRequests.filter(({ file, line }) => !understood.has(`${file}:${line}`));
  const unparsed = [...project.reached].flatMap(([file, { problems }]) =>
    problems.map((problem) => ({ file, ...problem, routes: [] })),
  );
  const missing = [...project.reached].flatMap(([file, { imports }]) =>
    imports
      .filter((specifier) => project.resolve(specifier, file).kind === 'missing')
      .map((specifier) => ({ file, line: 1, routes: [], reason: `The import "${specifier}" leads to no file.` })),
  );
  const visited = new Set(facts.routeFiles);
  const unvisited = project
    .filesMarked('route-element')
    .filter((file) => !visited.has(file))
    .map((file) => ({
      file,
      line: 1,
      routes: [],
      hidesRoutes: true,
      reason: 'The routes declared here could not be traced back to the top of the app.',
    }));
  const met = new Set(facts.unresolved.map(({ file, reason }) => `${file} ${reason}`));
  const unmet = [...unparsed, ...missing].filter(({ file, reason }) => !met.has(`${file} ${reason}`));
  const empty =
    routes.length === 0
      ? [
          {
            file: '.',
            line: 1,
            routes: [],
            hidesRoutes: true,
            reason: 'No route was found: the router is not one that is understood.',
          },
        ]
      : [];
  return [
    ...facts.unresolved,
    ...unmet,
    ...unvisited,

    ...empty,
    ...blind.map((request) => ({ ...request, reason: 'The address of this request is only known at run time.' })),
  ];
}

export function assembleInventory(project: Project, frameworks: string[], facts: Facts, templates: string[]): Inventory {
  const names = new Map(facts.routes.map((route) => [route.name, route.path]));
  const routes = distinctRoutes(facts.routes).map((route) =>
    route.redirectTo?.startsWith(NAMED)
      ? { ...route, redirectTo: names.get(route.redirectTo.slice(NAMED.length)) ?? '/' }
      : route,
  );
  // Only a layout's items have several routes so far. The layout around most pages is the shell.
  const most = Math.max(3, 0.6 * routes.filter((route) => route.kind === 'page').length);
  for (const item of reachedItems(facts)) if (item.routes.length >= most) item.routes = [];
  // A frame that several route groups share is one frame, whatever gate each group has.
  const controls = merged(
    facts.controls.map((control) => withTarget(control, names)),
    (control) => ({ ...control, routes: control.routes.length === 0, gate: control.routes.length > 0 && control.gate }),
  );
  const called = merged([...facts.endpoints.filter((endpoint) => endpoint.called), ...facts.shellEndpoints]);
  const calledNames = new Set(called.map(({ method, path }) => `${method} ${path}`));
  const declared = merged(facts.endpoints.filter(({ method, path }) => !calledNames.has(`${method} ${path}`)));
  const comments = [...project.reached].flatMap(([file, summary]) => summary.comments.map((comment) => ({ file, ...comment })));
  // A name that many templates use is what a global mixin or a plug-in is there to supply.
  const isWidespread = (name: string): boolean =>
    new Set(facts.undefinedNames.flatMap((use) => (use.name === name ? use.file : []))).size > 2;
  const withHashIfUnread = (hole: Unresolved): Unresolved => {
    const summary = project.reached.get(hole.file);
    return summary?.problems.some(({ reason }) => reason === hole.reason) ? { ...hole, hash: summary.hash } : hole;
  };
  return {
    frameworks,
    routes,
    controls,
    gates: gatesOf({ routes, controls }),
    validations: merged(facts.validations).sort(byPlace),
    endpoints: [...called, ...declared].sort(byPlace),
    unresolved: merged(holesOf(project, frameworks, facts, routes))
      .map(withHashIfUnread)
      .sort(byPlace),
    unreached: frameworks.length > 0 ? unreachedViews(project, facts, templates) : [],
    undefinedNames: merged(facts.undefinedNames.filter(({ name, certain }) => certain || !isWidespread(name))).sort(byPlace),
    accessComments: [
      ...new Map([...comments, ...facts.accessComments].map((comment) => [`${comment.file}:${comment.line}`, comment])).values(),
    ],
    wildcards: [...new Set(facts.wildcards)].sort(),
    skipped: project.skipped.toSorted((a, b) => (a.file < b.file ? -1 : 1)),
  };
}
