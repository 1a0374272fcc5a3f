import { kindOfScreen, type ScreenKind } from '../match/screen-kind';
import { SIDES } from '../model/finding';
import type { Call, Observation, ViewportName } from '../model/observation';
import { fitsRoute } from '../model/route-patterns';
import { blocked, dueTo, unobserved, type Outcome } from './outcome';
import type { Scene } from './scene';
import { unservedIn } from './unserved';

export const SCREEN_WORDS: Record<ScreenKind, string> = {
  content: 'a screen',
  'login-wall': 'a login page',
  'not-found': 'a not-found page',
  refused: 'a refusal',
  'error-page': 'an error page',
  blank: 'a blank page',
};

/** Why these two page loads cannot be compared, if they cannot. Agreement on nothing is not a pass. */
export function obstacleIn(scene: Scene, viewport: ViewportName): Outcome | undefined {
  const pair = scene.pair(viewport);
  const { reference, candidate } = pair;
  for (const side of SIDES) {
    const { load, handle } = pair[side];
    if (load.outcome === 'timed-out')
      return dueTo('environment', unobserved(`The ${side} did not finish loading ${handle.path}: ${load.reason}.`));
    if (load.outcome === 'unreachable') return dueTo('environment', blocked(`The ${side} could not be reached: ${load.reason}.`));
  }
  const [old, rewritten] = [kindOfScreen(reference), kindOfScreen(candidate)];
  if (old !== 'content' || rewritten === 'login-wall') {
    const kind = old === 'content' ? rewritten : old;
    const who = old === rewritten ? 'Both apps show' : `The ${old === 'content' ? 'candidate' : 'reference'} shows`;
    const next = kind === 'login-wall' ? ' Give a login that can open it.' : groundsOf(reference);
    return blocked(`${who} ${SCREEN_WORDS[kind]} at ${reference.handle.path}.${next}`);
  }
  const unserved = unservedIn(reference);
  if (unserved) return blocked(unserved);
  if (reference.build !== '' && reference.build === candidate.build) {
    return dueTo('environment', blocked('Both URLs serve the same build. Point one at the old app and one at the new.'));
  }
  const names = Object.entries(reference.identity ?? {}).flatMap(([field, name]) => {
    const other = candidate.identity?.[field];
    return other === undefined ? [] : { name, other };
  });
  if (names[0] && names.every(({ name, other }) => name.toLowerCase() !== other.toLowerCase()))
    return blocked(
      `The reference is signed in as "${names[0].name}" and the candidate as "${names[0].other}". Log in to both as one user.`,
    );
  if (!fitsRoute(scene.unit.reference.route, reference.landed)) {
    return blocked(`The reference leaves ${reference.handle.path} for ${reference.landed}.`);
  }
  const unanswered = onlyIn(reference, candidate, ['open']);
  return unanswered && unobserved(`The reference had no answer to ${unanswered.method} ${unanswered.path} in time.`);
}

function groundsOf({ provenKind, calls }: Observation): string {
  if (provenKind === undefined || provenKind === 'blank') return '';
  const asked = calls.filter(({ kind, thirdParty }) => kind === 'data' && !thirdParty);
  const held = asked.find(({ outcome }) => outcome === 'held');
  if (held) return ` Its ${held.method} ${held.path} was held as a write. If it only reads, add it to "reads" in the config.`;
  return provenKind === 'error-page' && asked.length > 0
    ? ' The reference says the same when its requests are made to fail. Check its back end and its data.'
    : ' The reference says the same at an address that it does not have. Check the path and the server.';
}

/** A data request that one app was left waiting for, where the other was not. */
export function onlyIn(one: Observation, other: Observation, outcomes: Call['outcome'][]): Call | undefined {
  const sameAs =
    (call: Call) =>
    ({ path, method, operation }: Call): boolean =>
      path === call.path && method === call.method && operation === call.operation;
  const stuck = ({ calls }: Observation): Call[] =>
    calls.filter((call) => call.kind === 'data' && !call.thirdParty && outcomes.includes(call.outcome));
  return stuck(one).find((call) => !stuck(other).some(sameAs(call)));
}
