import type { SourceRoute } from '../../model/inventory';
import { variantsOf } from '../../model/route-patterns';
import { shapeOf } from '../routes/paths';
import { endpointName, withoutPrefix, type AppIndex } from './app-index';
import { overlap, pairUp, plainText, stemsOf } from './likeness';

export interface Pairing {
  candidate: SourceRoute;
  evidence: string;
  moved: boolean;
}

/** Every URL shape that a route answers, with and without its optional parameters. */
function shapesOf(route: SourceRoute): string[] {
  return variantsOf(route).map(shapeOf);
}

const stemOf = ({ component }: SourceRoute): string | undefined => component?.replace(/(\/index)?\.\w+$/, '').toLowerCase();

interface Traits {
  words: string[];
  labels: string[];
  fields: string[];
  requests: string[];
  component: readonly string[];
  parameters: number;
}

function traitsOf(app: AppIndex, route: SourceRoute): Traits {
  const { controls, endpoints } = app.screen(route.path);
  const file =
    (route.component ?? '')
      .replace(/(\/(index|page))?(\.component)?\.\w+$/, '')
      .split('/')
      .at(-1) ?? '';
  return {
    words: stemsOf(route.path.replace(/:\w+/g, '')).filter((word) => !/^(view|show|detail|index)$/.test(word)),
    labels: controls.flatMap((control) =>
      [control.label, control.field, ...(control.aliases ?? [])].flatMap((text) => (text ? plainText(text) : [])),
    ),
    fields: controls.flatMap(({ field }) => (field ? plainText(field) : [])),
    requests: endpoints
      .filter(({ sentBy }) => sentBy !== 'form')
      .map(endpointName)
      .map(withoutPrefix),
    component: stemsOf(file).filter((word) => !/^(page|view|screen|component)$/.test(word)),
    parameters: route.path.split(':').length,
  };
}

const SIGNS = { words: 'path', labels: 'controls', requests: 'requests', component: 'component name' } as const;

function likeness(a: Traits, b: Traits): { score: number; evidence: string } {
  const signs = (Object.keys(SIGNS) as (keyof typeof SIGNS)[]).map((key) => ({ key, share: overlap(a[key], b[key]) }));
  const total = signs.reduce((sum, { share }) => sum + share, 0) - (a.parameters === b.parameters ? 0 : 0.4);
  const agreeing = signs.filter(({ share }) => share >= 0.5).map(({ key }) => SIGNS[key]);
  // Two pages that fetch different things are different pages, however alike their buttons.
  const strangers = a.requests.length > 0 && b.requests.length > 0 && overlap(a.requests, b.requests) === 0 && total < 2;
  const sameControls = a.labels.length >= 3 && overlap(a.labels, b.labels) > 0.85;
  const sameWrites = a.requests.some((request) => !request.startsWith('GET')) && overlap(a.requests, b.requests) === 1;
  // A page that its server renders has no requests to go by, so a form is known by its fields.
  const sameForm =
    a.requests.length === 0 &&
    new Set(a.fields.filter((name) => b.fields.includes(name))).size >= 2 &&
    overlap(a.words, b.words) >= 0.4;
  return {
    score: (total >= 1.2 || sameControls || sameWrites || sameForm) && !strangers ? total : 0,
    evidence: `similar ${agreeing.join(', ') || 'content'}`,
  };
}

/** Pairs each page of the reference with its counterpart: by the config, by path, by a redirect, and then by likeness. */
export function pairRoutes(reference: AppIndex, candidate: AppIndex, renamed: Record<string, string>): Map<SourceRoute, Pairing> {
  const byShape = new Map(candidate.pages.flatMap((route) => shapesOf(route).map((shape) => [shape, route] as const)));
  for (const route of candidate.pages) byShape.set(shapeOf(route.path), route);
  const byPath = new Map(candidate.pages.map((route) => [route.path, route]));
  const redirects = new Map(
    candidate.inventory.routes.flatMap((route) => (route.redirectTo ? [[shapeOf(route.path), shapeOf(route.redirectTo)]] : [])),
  );
  const given = new Map(Object.entries(renamed).map(([from, to]) => [shapeOf(from), shapeOf(to)]));
  const pairs = new Map<SourceRoute, Pairing>();
  for (const route of reference.pages) {
    const named = byShape.get(given.get(shapeOf(route.path)) ?? '');
    const byFile = candidate.pages.find((other) => (route.unaddressed ?? other.unaddressed) && stemOf(other) === stemOf(route));
    const same =
      (route.component && byFile) ||
      (byPath.get(route.path) ??
        shapesOf(route)
          .map((shape) => byShape.get(shape))
          .find(Boolean));
    if (named) pairs.set(route, { candidate: named, evidence: 'paired in the config or the plan', moved: named !== same });
    else if (same)
      pairs.set(route, {
        candidate: same,
        evidence: same.path === route.path || same !== byFile ? 'same path' : 'same file',
        moved: false,
      });
  }
  const taken = new Set([...pairs.values()].map((pairing) => pairing.candidate));
  const withTraits = (app: AppIndex, routes: SourceRoute[]): { route: SourceRoute; traits: Traits }[] =>
    routes.map((route) => ({ route, traits: traitsOf(app, route) }));
  const left = withTraits(
    reference,
    reference.pages.filter((route) => !pairs.has(route)),
  );
  const right = withTraits(
    candidate,
    candidate.pages.filter((route) => !taken.has(route)),
  );
  const leadsTo = (from: SourceRoute, to: SourceRoute): boolean => redirects.get(shapeOf(from.path)) === shapeOf(to.path);
  for (const [a, b] of pairUp(left, right, (x, y) => (leadsTo(x.route, y.route) ? 9 : likeness(x.traits, y.traits).score))) {
    pairs.set(a.route, {
      candidate: b.route,
      moved: true,
      evidence: leadsTo(a.route, b.route) ? 'the old path redirects there' : likeness(a.traits, b.traits).evidence,
    });
  }
  return pairs;
}
