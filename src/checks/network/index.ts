import { trialOf } from '../../driver/probes/probe';
import { stepsOf } from '../../match/steps';
import type { Call } from '../../model/observation';
import { guessRoute, joinRoute, segmentsOf } from '../../model/route-patterns';
import type { Trial } from '../../model/trial';
import { reasonFor } from '../../network/writes/links';
import { unique } from '../../text/collections';
import { listOf, quote } from '../../text/words';
import { judgeMoment, judgeTrial } from '../behaviour/judge-moment';
import type { Moment } from '../behaviour/moments';
import type { Check, Exercise } from '../check';
import { blocked, combined, judged, unobserved, type Difference, type Outcome } from '../outcome';
import type { Pair, Scene } from '../scene';
import { notOnReference } from '../unmatched';
import { changed, difference, doubled, failure, missing } from './differences';
import { byEndpoint, hasFailed, isAnsweredRead, isNeeded, subjectOf, type Calls } from './endpoints';
import { endpointsOf, type Endpoints } from './pairing';
import { moved } from './prefix';
import { senderChanged } from './sender';

/** The browser asks for these by itself. */
const BROWSER_ICON = /favicon|apple-touch-icon/;

export const network: Check = {
  viewports: ['desktop'],
  subjects({ observation, route, isShell, actions }): Record<string, string> {
    const asking = actions.filter(
      ({ seen }) =>
        seen &&
        [...byEndpoint(seen.after, route).values()].some(isNeeded) &&
        (seen.after.calls.some(({ write }) => write) || guessRoute(seen.before.landed) === guessRoute(seen.after.landed)),
    );
    const ofActions = Object.fromEntries(asking.map(({ subject, title }) => [subject, `requests of ${title}`]));
    if (isShell) return ofActions;
    const needed = observation ? [...byEndpoint(observation, route)].filter(([, calls]) => isNeeded(calls)) : [];
    return {
      other: 'no other request fails',
      ...Object.fromEntries(needed.map(([endpoint]) => [subjectOf(endpoint), endpoint])),
      ...ofActions,
    };
  },
  exercise(subject, { unit }): Exercise<Trial> | undefined {
    if (!Object.hasOwn(unit.known.behaviour ?? {}, subject)) return undefined;
    const steps = stepsOf(subject);
    return {
      probe: trialOf(steps, unit.rules),
      judge: (trials, scene, earlier) => judgeTrial(steps, trials, scene, earlier, judgeRequests),
    };
  },
  judge(subject, scene) {
    const endpoints = endpointsOf(scene);
    if (subject === 'other') return judgeOthers(endpoints, scene);
    const found = [...endpoints.old].find(([endpoint]) => subjectOf(endpoint) === subject);
    return found ? judgeEndpoint(...found, endpoints, scene) : notOnReference();
  },
};

/** The move's own finding stands for its requests where the candidate made none. */
function judgeRequests(moment: Moment, scene: Scene): Outcome {
  const { differences } = judgeMoment(moment, scene);
  const cause = differences.find(
    ({ kind, severity }) =>
      severity === 'error' && ['silent', 'confirm-lost', 'destination-changed', 'valid-refused'].includes(kind),
  );
  return cause ? blocked(cause.message, cause) : judged(differences.filter(({ check }) => check === 'network'));
}

/** The candidate's server has put into the page what the reference fetches. `content` judges each of the values. */
function isRenderedInstead(old: Call, { reference, candidate }: Pair): boolean {
  const shown = (reference.content?.sources ?? []).filter(({ value }) => /\p{L}/u.test(String(value)));
  const own = shown.filter(({ request }) => request === `${old.method} ${old.path}`);
  // An answer that shows nowhere, such as the session, is not missed on a page that fetches nothing at all.
  const telling = own.length > 0 || candidate.calls.some(isAnsweredRead) ? own : shown;
  const text = candidate.screen.text.toLowerCase();
  const isThere = telling.filter(({ value }) => text.includes(String(value).toLowerCase())).length > telling.length / 2;
  return !old.write && isThere && candidate.calls.some(({ rendered }) => rendered);
}

/** One of the candidate's own requests brings all the texts that the reference shows of this one's answer. */
function fetchedInstead(old: Call, extras: Call[], { reference, candidate }: Pair): string | undefined {
  const shownOf = ({ content }: Pair['reference'], { method, path }: Call): string[] =>
    (content?.sources ?? []).flatMap(({ request, value }) =>
      request === `${method} ${path}` && /\p{L}/u.test(String(value)) ? String(value) : [],
    );
  const owed = unique(shownOf(reference, old));
  const other = extras.filter(isAnsweredRead).find((call) => owed.every((text) => shownOf(candidate, call).includes(text)));
  return !old.write && owed.length > 1 && other ? `${other.method} ${other.path}` : undefined;
}

function judgeEndpoint(endpoint: string, old: Calls, endpoints: Endpoints, scene: Scene): Outcome {
  const rewritten = endpoints.rewritten.get(endpoint);
  const doubted = [...old, ...(rewritten ?? [])].flatMap(({ held }) => held ?? []);
  if (doubted[0]) {
    const entries = listOf(unique(doubted.map(({ entry }) => quote(entry))), Infinity);
    return unobserved(
      `${endpoint} is sent on load and was held, since ${doubted[0].because}. ` +
        `If it only reads, add ${entries} to "reads" in the config, or pass it with --read.`,
    );
  }
  if (!rewritten && isRenderedInstead(old[0], scene.pair())) {
    const message = `The reference calls ${endpoint} on load. The candidate's server renders the page instead.`;
    return judged([difference(endpoint, 'request-missing', 'info', message, { old: old[0] })]);
  }
  if (!rewritten) {
    const extras = [...endpoints.rewritten].filter(([other]) => !endpoints.old.has(other)).map(([, [call]]) => call);
    const lost = missing(
      endpoint,
      old[0],
      extras.filter(({ kind }) => kind === 'data'),
    );
    const instead = lost.kind === 'request-missing' ? fetchedInstead(old[0], extras, scene.pair()) : undefined;
    return judged([
      instead ? { ...lost, severity: 'info', message: `${lost.message} It shows the same data from ${instead}.` } : lost,
    ]);
  }
  if (old.every(hasFailed) && rewritten.every(hasFailed)) {
    return blocked(`${endpoint} fails in both apps, so neither shows its data.`);
  }

  const differences = [
    ...failure(endpoint, old, rewritten),
    ...senderChanged(endpoint, old, rewritten, endpoints),
    ...doubled(endpoint, old, rewritten),
    ...changed(endpoint, old, rewritten, endpoints),
    ...moved(endpoint, old[0], rewritten[0]),
  ];
  const gravest = differences.find(({ severity }) => severity === 'error');
  if (gravest) return judged([gravest]);
  const stuck = stuckOf(old) ?? stuckOf(rewritten);
  if (!stuck) return judged(differences.slice(0, 1));
  return unobserved(
    stuck.outcome === 'held'
      ? `${endpoint} is sent on load and was held as a write. ` +
          `Add it to "reads" in the config if it only reads, or to "ignore.requests".`
      : `${endpoint} had no answer in time. Raise "timeouts.load", or add it to "ignore.requests" if it is a long poll.`,
  );
}

/** A call whose answer was not seen, other than the later rounds of a poll. */
function stuckOf(calls: Calls): Call | undefined {
  return calls.find(({ kind, outcome }, round) => (outcome === 'held' || outcome === 'open') && (kind === 'data' || round === 0));
}

/** Everything that no planned check covers: what the candidate adds, assets, streams, and calls that came after the plan. */
function judgeOthers(endpoints: Endpoints, scene: Scene): Outcome {
  const isPlanned = (endpoint: string): boolean => Object.hasOwn(scene.unit.known.network ?? {}, subjectOf(endpoint));
  const unplanned = [...endpoints.old].filter(([endpoint, calls]) => !isPlanned(endpoint) && isNeeded(calls));
  const extras = [...endpoints.rewritten].flatMap(([endpoint, calls]) =>
    extra(endpoint, calls, endpoints.old.get(endpoint), scene),
  );
  return combined([
    judged([...lostStreams(endpoints), ...extras]),
    ...unplanned.map(([endpoint, calls]) => judgeEndpoint(endpoint, calls, endpoints, scene)),
  ]);
}

function lostStreams({ old, rewritten }: Endpoints): Difference[] {
  const lost = [...old].filter(([endpoint, calls]) => calls.every(({ kind }) => kind === 'stream') && !rewritten.has(endpoint));
  return lost
    .filter(([, calls]) => !calls.every(hasFailed))
    .map(([endpoint, [call]]) => {
      const message = `The reference listens for updates at ${endpoint}. The candidate does not.`;
      return difference(endpoint, 'request-missing', 'warning', message, { old: call });
    });
}

function extra(endpoint: string, calls: Calls, old: Calls | undefined, { unit }: Scene): Difference[] {
  const [call] = calls;
  // The page's own status is the route's concern.
  const pagePath = joinRoute(segmentsOf(unit.candidate.path?.replace(/#.*/, '') ?? ''));
  const isThePage = call.kind !== 'data' && joinRoute(segmentsOf(call.path)) === pagePath;
  if ((old && isNeeded(old)) || isThePage || BROWSER_ICON.test(call.path)) return [];
  const failures = failure(endpoint, old ?? [], calls);
  if (failures.length > 0 || old || call.kind !== 'data' || call.thirdParty) return failures;
  const held = call.outcome === 'held';
  const words = held
    ? `sends ${endpoint} on load, which was held as a write${call.held ? `, since ${reasonFor(call.held)}` : ''}`
    : `also calls ${endpoint} on load`;
  return [difference(endpoint, 'request-added', held ? 'warning' : 'info', `The candidate ${words}.`, { rewritten: call })];
}
