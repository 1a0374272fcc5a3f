import { isField } from '../../match/forms';
import { stepsOf } from '../../match/steps';
import { bySeverity } from '../../model/finding';
import type { Call } from '../../model/observation';
import { guessRoute } from '../../model/route-patterns';
import type { Moment } from '../behaviour/moments';
import type { Difference } from '../outcome';
import type { Scene } from '../scene';
import { changed, difference, doubled, failure, missing } from './differences';
import { isNeeded, type Calls } from './endpoints';
import { endpointsOf, type Endpoints } from './pairing';
import { areOfTwoShapes, valueChanges } from './posted-values';
import { senderChanged } from './sender';
import { fieldChanges, writeDifference } from './writes';

/**
 * The gravest difference between the requests that one move made in both apps. A read that the candidate saves itself is
 * no loss while its screen shows the same, unless reading is all that the move does (`onlyAsks`).
 */
export function requestsOfAction(moment: Moment, scene: Scene, onlyAsks = false): Difference[] {
  const endpoints = endpointsOf(scene.at(moment.after, moment.earlier));
  const { old, rewritten, earlier } = endpoints;
  const needed = [...old].filter(([endpoint, calls]) => isNeeded(calls) && (!moment.earlier || earlier.has(endpoint)));
  const extras = [...rewritten].filter(([endpoint, [call]]) => !old.has(endpoint) && call.kind === 'data' && !call.thirdParty);
  // A page that its server renders is what another app fetches.
  const asksForPage = moment.after.candidate.calls.some(({ kind }) => kind === 'document');
  const differences = [
    ...needed.flatMap(([endpoint, calls]) => {
      const at = extras.findIndex(([, [call]]) => call.write);
      const others = rewritten.get(endpoint) ?? extras[at]?.[1];
      if (calls[0].write && others && areOfTwoShapes(calls[0], others[0])) {
        if (!rewritten.has(endpoint)) extras.splice(at, 1);
        return postedDifferences(calls, others, moment);
      }
      if (rewritten.has(endpoint)) return differencesAt(endpoint, calls, endpoints);
      const lost = missing(
        endpoint,
        calls[0],
        extras.map(([, [call]]) => call).filter(({ write }) => write === calls[0].write),
        `after ${moment.doing}`,
      );
      const isHarmless = !calls[0].write && !(onlyAsks && extras.length === 0 && !asksForPage);
      return isHarmless ? { ...lost, severity: 'info' as const } : lost;
    }),
  ];
  differences.push(...extras.flatMap(([endpoint, calls]) => extra(endpoint, calls, moment)));
  // On records of their own the lanes send other ids and marks. The held trial has compared the rest.
  const [gravest] = differences
    .filter(
      ({ kind, reference, candidate }) =>
        !moment.ownsRecords || kind !== 'request-changed' || reference?.value?.split(' ')[0] !== candidate?.value?.split(' ')[0],
    )
    .sort(bySeverity);
  return gravest ? [{ ...gravest, check: 'network', subject: moment.subject, after: moment.subject }] : [];
}

function postedDifferences(old: Calls, rewritten: Calls, { subject, before }: Moment): Difference[] {
  const filled = stepsOf(subject).includes('fill') ? before.reference.subjects.filter(isField) : [];
  const changes = valueChanges(old[0], rewritten[0], filled);
  const own = `${rewritten[0].method} ${guessRoute(rewritten[0].path)}`;
  return [
    ...failure(own, old, rewritten),
    ...doubled(own, old, rewritten),
    ...writeDifference(own, old[0], rewritten[0], changes),
  ];
}

function differencesAt(endpoint: string, old: Calls, endpoints: Endpoints): Difference[] {
  const rewritten = endpoints.rewritten.get(endpoint) ?? old;
  const earlier = endpoints.earlier.get(endpoint) ?? [];
  const writes = (calls: readonly Call[]): Call[] => calls.filter(({ kind }) => kind === 'data');
  // A write fails before it is held when its preflight is refused.
  const common = [...failure(endpoint, old, rewritten), ...senderChanged(endpoint, old, rewritten, endpoints)];
  if (!old[0].write) return [...common, ...changed(endpoint, old, rewritten, endpoints)];
  const fewer = writes(rewritten).length < writes(old).length;
  const message = `The candidate sends ${endpoint} ${writes(rewritten).length} times for the reference's ${writes(old).length}.`;
  return [
    ...common,
    ...doubled(endpoint, old, rewritten),
    ...(fewer ? [difference(endpoint, 'request-missing', 'error', message, { old: old[0], rewritten: rewritten[0] })] : []),
    ...writes(old).flatMap((call, at) => {
      const readings = rewritten.map((other) => ({ other, changes: fieldChanges(call, other, earlier[at]) }));
      const [closest] = readings.sort((a, b) => a.changes.length - b.changes.length);
      return closest ? writeDifference(endpoint, call, closest.other, closest.changes) : [];
    }),
  ];
}

function extra(endpoint: string, calls: Calls, { doing, after }: Moment): Difference[] {
  const [call] = calls;
  // A link that changes something, as an old "Log out" does, may have become a form for the same address.
  const wasLink = after.reference.calls.some(
    ({ kind, outcome, path }) => kind === 'document' && outcome === 'held' && path === call.path,
  );
  if (wasLink)
    return [
      difference(endpoint, 'request-added', 'info', `The candidate sends ${endpoint} where the reference has a link.`, {
        rewritten: call,
      }),
    ];
  const failures = failure(endpoint, [], calls);
  const message = `The candidate ${call.write ? 'sends' : 'also calls'} ${endpoint} after ${doing}${call.write ? '. The reference does not' : ''}.`;
  return failures.length > 0
    ? failures
    : [difference(endpoint, 'request-added', call.write ? 'error' : 'info', message, { rewritten: call })];
}
