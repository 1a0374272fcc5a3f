import { slug } from '../../model/ids';
import type { SourceEndpoint, SourceRoute } from '../../model/inventory';
import type { SourceFinding } from '../../model/source-report';
import { groupBy } from '../../text/collections';
import { shapeOf } from '../routes/paths';
import { endpointName, withoutPrefix } from './app-index';
import type { Comparison } from './comparison';
import { evidenceFor } from './control-pairs';
import { at, nameOfControl, side, type Draft } from './findings';
import { renameOf } from './renamed-requests';

/** Pages that only say no, which a rewrite often shows in place. */
const STATUS_PAGE = /^\/(errors?\/)?([45]\d\d|error|forbidden|not-?found|access-?denied|unauthori[sz]ed|no-?access)$/i;

const sameRequest = (a: SourceEndpoint, b: SourceEndpoint): boolean =>
  withoutPrefix(endpointName(a)) === withoutPrefix(endpointName(b));

/** `/logs/:id` in one app may be `/logs/debug` in the other. */
function covers(general: SourceEndpoint, special: SourceEndpoint): boolean {
  const [pattern, given] = [general.path.split('/'), special.path.split('/')];
  return (
    general.method === special.method &&
    pattern.length === given.length &&
    pattern.every((part, index) => part.startsWith(':') || part === given[index])
  );
}

/** The reference's requests that no screen of the candidate was seen to make, by name. */
export function lostRequests({ reference, candidate }: Comparison): Map<string, SourceEndpoint[]> {
  const called = candidate.inventory.endpoints.filter((endpoint) => endpoint.called);
  const names = new Set(called.map(endpointName).map(withoutPrefix));
  return groupBy(
    reference.inventory.endpoints.filter((endpoint) => endpoint.called && !names.has(withoutPrefix(endpointName(endpoint)))),
    endpointName,
  );
}

function doubtAboutRequest({ reference, candidate }: Comparison, endpoint: SourceEndpoint): string | undefined {
  const old = new Set(reference.inventory.endpoints.map(endpointName));
  const declared = candidate.inventory.endpoints.find((other) => sameRequest(endpoint, other));
  // Where all the views were read, and the requests beside it were seen to be called, nothing calls this one.
  const { endpoints, unreached, unresolved } = candidate.inventory;
  const isFollowed =
    unreached.length + unresolved.length === 0 && endpoints.some(({ called, file }) => called && file === declared?.file);
  if (declared) return isFollowed ? undefined : `It is declared at ${at(declared)}, but no screen was seen to call it.`;
  const near = candidate.inventory.endpoints.find(
    (other) =>
      other.called &&
      !old.has(endpointName(other)) &&
      (covers(other, endpoint) ||
        covers(endpoint, other) ||
        (shapeOf(other.path) === shapeOf(endpoint.path) && other.method !== 'GET' && endpoint.method !== 'GET')),
  );
  if (near) return `It may have become ${endpointName(near)} (${at(near)}).`;
  return candidate.inventory.unresolved.length > reference.inventory.unresolved.length
    ? 'Part of the new app could not be read.'
    : undefined;
}

/** A form that posts to its own server has no counterpart in an app with an API, nor has a read where the server renders the page. */
function isPartOfPage({ candidate }: Comparison, { sentBy, method }: SourceEndpoint): boolean {
  const { endpoints, frameworks } = candidate.inventory;
  if (sentBy === 'form') return !endpoints.some((other) => other.sentBy === 'form');
  return (
    method === 'GET' &&
    frameworks.every((name) => /^(django|flask|spring|rails)$/.test(name)) &&
    !endpoints.some((other) => other.method === 'GET')
  );
}

export function missingRequests(comparison: Comparison, lost: Map<string, SourceEndpoint[]>): Draft[] {
  return [...lost].flatMap(([name, sightings]): Draft[] => {
    const kept = (route: string): boolean => !comparison.dropped.has(shapeOf(route));
    const endpoint = sightings.find(({ routes }) => routes.length === 0 || routes.some(kept));
    if (!endpoint) return [];
    const rename = renameOf(comparison, endpoint);
    if (rename) {
      const message = `${name} (${at(endpoint)}) is now ${rename.to}: ${rename.because}.`;
      const sides = { reference: side(endpoint, name), candidate: { value: rename.to } };
      return [
        {
          route: endpoint.routes.toSorted()[0],
          check: 'completeness',
          kind: 'endpoint-renamed',
          severity: 'info',
          subject: `request:${slug(name)}`,
          message,
          ...sides,
        },
      ];
    }
    if (isPartOfPage(comparison, endpoint)) return [];
    const doubt = doubtAboutRequest(comparison, endpoint);
    return [
      {
        route: sightings
          .flatMap(({ routes }) => routes)
          .filter(kept)
          .sort()[0],
        check: 'completeness',
        kind: 'endpoint-missing',
        severity: doubt ? 'warning' : 'error',
        subject: `request:${slug(name)}`,
        cause: `request:${name}`,
        reference: side(endpoint, name),
        message: `The old app calls ${name} (${at(endpoint)}); the new one does not.${doubt ? ` ${doubt}` : ''}`,
      },
    ];
  });
}

/** Requests that the old app declares with no caller in sight, and the new one not at all. They are dead, or called unseen. */
export function undeclaredRequests({ reference, candidate }: Comparison): Draft[] {
  const known = new Set(candidate.inventory.endpoints.map(endpointName).map(withoutPrefix));
  return reference.inventory.endpoints
    .filter((endpoint) => !endpoint.called && !known.has(withoutPrefix(endpointName(endpoint))))
    .map((endpoint) => {
      const name = endpointName(endpoint);
      return {
        check: 'completeness',
        kind: 'endpoint-missing',
        severity: 'info',
        subject: `request:${slug(name)}`,
        cause: `request:${name}`,
        reference: side(endpoint, name),
        message: `Only the old app declares ${name} (${at(endpoint)}), though no screen was seen to call it.`,
      };
    });
}

function partsOf(
  { reference }: Comparison,
  routes: SourceRoute[],
  lost: Map<string, SourceEndpoint[]>,
): NonNullable<SourceFinding['includes']> {
  const shapes = new Set(routes.map(({ path }) => shapeOf(path)));
  const inside = ({ routes: reached }: { routes: string[] }): boolean =>
    reached.length > 0 && reached.every((path) => shapes.has(shapeOf(path)));
  const { controls, validations } = reference.inventory;
  const parts = [
    ...routes.map((item) => ({ kind: 'route' as const, item, value: item.path })),
    ...controls
      .filter((item) => inside(item) || shapes.has(shapeOf(item.to ?? '')))
      .map((item) => ({ kind: 'control' as const, item, value: nameOfControl(item) })),
    ...[...lost].flatMap(([value, sightings]) =>
      sightings
        .filter(inside)
        .slice(0, 1)
        .map((item) => ({ kind: 'endpoint' as const, item, value })),
    ),
    ...validations
      .filter(inside)
      .map((item) => ({ kind: 'validation' as const, item, value: `${item.field} ${item.rule} ${item.value ?? ''}`.trim() })),
  ];
  return parts.map(({ kind, item, value }) => ({ kind, value, file: item.file, line: item.line }));
}

/** A page whose fields and writes all turn up on the page above it has become a dialog there. */
function hostOf(comparison: Comparison, route: SourceRoute, lost: Map<string, SourceEndpoint[]>): string | undefined {
  const { controls, endpoints } = comparison.reference.screen(route.path);
  const writes = endpoints.filter(({ method }) => method !== 'GET').map(endpointName);
  if (writes.length === 0 || writes.some((name) => lost.has(name))) return undefined;
  const fields = controls.filter((control) => control.kind === 'field');
  const ancestorsOf = shapeOf(route.path)
    .split('/')
    .map((_, index, segments) => segments.slice(0, index).join('/'))
    .filter(Boolean);
  return [
    '',
    ...ancestorsOf.flatMap(
      (shape) => comparison.candidate.pages.find(({ path }) => shapeOf(path) === comparison.targets.get(shape))?.path ?? [],
    ),
  ].findLast((path) => {
    const screen = comparison.candidate.screen(path);
    return (
      writes.some((name) => screen.endpoints.some((endpoint) => withoutPrefix(endpointName(endpoint)) === withoutPrefix(name))) &&
      fields.every((control) => screen.controls.some((other) => evidenceFor(control, other, comparison.targets) >= 5))
    );
  });
}

/** One finding for each dropped feature: the topmost missing route, with all that went with it. */
export function missingRoutes(comparison: Comparison, lost: Map<string, SourceEndpoint[]>): Draft[] {
  const routes = comparison.reference.pages.filter(({ path }) => comparison.dropped.has(shapeOf(path)));
  const headOf = (route: SourceRoute): string =>
    routes.find((other) => route.path.startsWith(`${other.path}/`))?.path ?? route.path;
  const unread = comparison.candidate.inventory.unresolved.some(({ hidesRoutes }) => hidesRoutes);
  return [...groupBy(routes, headOf)].flatMap(([path, members]): Draft[] => {
    const head = members.find((route) => route.path === path);
    if (!head) return [];
    const includes = partsOf(comparison, members, lost);
    const host = members.length === 1 ? hostOf(comparison, head, lost) : undefined;
    const doubt = STATUS_PAGE.test(path)
      ? 'It only shows a message, which the new app may show in place.'
      : host !== undefined
        ? `What it did is now offered ${host ? `on ${host}` : 'in the shell'}, so only its URL is lost.`
        : unread
          ? "Some of the new app's routes could not be read."
          : undefined;
    const counts = (['route', 'control', 'endpoint'] as const)
      .map((kind) => ({ kind, count: includes.filter((part) => part.kind === kind).length - Number(kind === 'route') }))
      .filter(({ count }) => count > 0)
      .map(({ kind, count }) => `${count} ${kind === 'route' ? 'more ' : ''}${kind}${count === 1 ? '' : 's'}`);
    return [
      {
        route: path,
        check: 'completeness',
        kind: 'route-missing',
        severity: doubt ? 'warning' : 'error',
        subject: 'route',
        cause: `route:${path}`,
        includes,
        reference: side(head, path),
        message:
          `The page ${path} (${at(head)}) has no counterpart.` +
          `${counts.length > 0 && !doubt ? ` With it went ${counts.join(', ')}.` : ''}${doubt ? ` ${doubt}` : ''}`,
      },
    ];
  });
}
