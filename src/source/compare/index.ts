import type { Both, Side } from '../../model/finding';
import type { Inventory, SourceRoute } from '../../model/inventory';
import type { SourceOptions } from '../../model/source-options';
import type { Backend, SourceReport } from '../../model/source-report';
import { slug } from '../../model/ids';
import { contradictions } from '../contradictions';
import { atomsOf, describe, isGrant } from '../gates/formula';
import { shapeOf } from '../routes/paths';
import { AppIndex } from './app-index';
import type { Comparison } from './comparison';
import { lostRequests, missingRequests, missingRoutes, undeclaredRequests } from './dropped';
import { at, type Draft, finish, side } from './findings';
import { translateGate } from './gates';
import { pairRoutes, type Pairing } from './route-pairs';
import { compareScreens } from './screens';

function inCandidateTerms(inventory: Inventory, renames: SourceOptions['permissions']): Inventory {
  if (!renames) return inventory;
  const translate = <T extends Pick<SourceRoute, 'gate'>>(item: T): T =>
    item.gate === undefined ? item : { ...item, gate: translateGate(item.gate, renames) };
  return { ...inventory, routes: inventory.routes.map(translate), controls: inventory.controls.map(translate) };
}

/** A hole turns a loss near it into a suspicion, which an unread guard gives no cause for. */
const withDoubtsOnly = (inventory: Inventory): Inventory => ({
  ...inventory,
  unresolved: inventory.unresolved.filter(({ onlyGates }) => !onlyGates),
});

function routeNotes(pairs: Map<SourceRoute, Pairing>, added: SourceRoute[]): Draft[] {
  const moves = [...pairs]
    .filter(([, { moved }]) => moved)
    .map(([route, { candidate, evidence }]): Draft => ({
      route: route.path,
      check: 'completeness',
      kind: 'route-moved',
      severity: 'info',
      subject: 'route:moved',
      reference: side(route, route.path),
      candidate: side(candidate, candidate.path),
      message: `The page ${route.path} is now ${candidate.path} (${evidence}).`,
    }));
  return [
    ...moves,
    ...added.map((route): Draft => {
      const needs = describe(route.gate ?? true);
      const isGated = atomsOf(route.gate ?? true).some(isGrant);
      return {
        check: isGated ? 'gates' : 'completeness',
        kind: isGated ? 'gate-new-surface' : 'route-added',
        severity: 'info',
        subject: `new-route:${slug(route.path)}`,
        candidate: side(route, route.path),
        message: `${at(route)} The page ${route.path} is new, and needs ${needs}.`,
      };
    }),
  ];
}

function lostWildcards({ reference, candidate }: Both<Inventory>): Draft[] {
  return reference.wildcards
    .filter((name) => !candidate.wildcards.includes(name) && candidate.gates.length > 0)
    .map((name) => ({
      check: 'gates',
      kind: 'gate-narrower',
      severity: 'warning',
      subject: `wildcard:${name}`,
      reference: { value: name },
      witnesses: [{ holds: [`permission:${name}`, 'signed-in'], admittedBy: 'reference' }],
      message: `In the old app the permission ${name} opens every gate. No gate of the new app was seen to honour it.`,
    }));
}

/** Pairs first and compares second. An app that no reader understood is compared with nothing. */
export function compareApps(
  apps: Both<Inventory>,
  backend: Backend,
  options: SourceOptions,
  renamedRoutes: Record<string, string>,
): Pick<SourceReport, 'findings' | 'routePairs' | 'gatePairs'> {
  const reference = new AppIndex(withDoubtsOnly(inCandidateTerms(apps.reference, options.permissions)));
  const candidate = new AppIndex(withDoubtsOnly(apps.candidate));
  if (
    (reference.inventory.routes.length === 0) !== (candidate.inventory.routes.length === 0) ||
    !apps.reference.frameworks.length ||
    !apps.candidate.frameworks.length
  ) {
    const evidence = 'assumed, since the source of one app shows no routes';
    return {
      findings: [],
      gatePairs: [],
      routePairs: reference.pages.map(({ path }) => ({ reference: path, candidate: renamedRoutes[path] ?? path, evidence })),
    };
  }
  const pairs = pairRoutes(reference, candidate, renamedRoutes);
  const origins = new Map([...pairs].map(([route, pairing]) => [pairing.candidate.path, route.path]));
  const comparison: Comparison = {
    reference,
    candidate,
    targets: new Map([...pairs].map(([route, pairing]) => [shapeOf(route.path), shapeOf(pairing.candidate.path)])),
    dropped: new Set(reference.pages.filter((route) => !pairs.has(route)).map(({ path }) => shapeOf(path))),
    added: candidate.pages.filter(({ path }) => !origins.has(path)),
    gatePairs: [],
    controlPairs: [],
    aliases: backend.aliases,
  };
  const ofScreens = [
    ...compareScreens(comparison, {}),
    ...[...pairs].flatMap(([route, pairing]) => compareScreens(comparison, { reference: route, candidate: pairing.candidate })),
  ];
  const lost = lostRequests(comparison);
  const routeOf = (which: Side, routes: string[]): string | undefined =>
    (which === 'reference' ? routes : routes.flatMap((route) => origins.get(route) ?? [])).toSorted()[0];
  const findings = finish([
    ...missingRoutes(comparison, lost),
    ...missingRequests(comparison, lost),
    ...undeclaredRequests(comparison),
    ...ofScreens,
    ...routeNotes(pairs, comparison.added),
    ...lostWildcards(apps),
    ...contradictions({ apps, backend, routeOf }),
  ]);
  const routePairs = reference.pages.map((route) => {
    const pairing = pairs.get(route);
    return {
      reference: route.path,
      candidate: pairing?.candidate.path ?? null,
      evidence: pairing?.evidence ?? 'no page has its path or resembles it',
    };
  });
  return {
    findings,
    routePairs,
    gatePairs: [...new Map(comparison.gatePairs.map((pair) => [JSON.stringify(pair), pair])).values()],
  };
}
