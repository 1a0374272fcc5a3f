// Where names do not pair two controls, both are operated. Those that do the same are one.
import { effectOf } from '../checks/behaviour/effect';
import { findCounterparts } from '../checks/counterparts';
import { isCacheBuster } from '../checks/network/parameters';
import { endsTrial } from '../driver/steps/walk';
import { familyOf } from '../match/labels';
import type { Observation, Subject } from '../model/observation';
import { guessRoute } from '../model/route-patterns';
import { forBoth } from '../model/sides';
import type { Trial, View } from '../model/trial';
import { riskOfControl } from '../network/writes/links';
import { unique } from '../text/collections';
import type { Draft } from './drafts';

/** Each costs a page load of the candidate. */
const MOST_TRIED = 10;

/** What a move did, in terms that both apps share. Empty when that is too little to know a control by. */
function signatureOf(before: View, after: View, target: Subject | undefined): string {
  const { reads, writes, opened, left, appeared } = effectOf(before, after, target);
  const requests = [...reads, ...writes].map(({ method, path, params }) =>
    [
      method,
      path,
      ...Object.entries(params)
        .filter(([name, value]) => !isCacheBuster(name, value))
        .sort(),
    ].join(' '),
  );
  if (left) return guessRoute(after.landed);
  if (requests.length > 0) return unique(requests).sort().join('\n');
  if (before.tone !== after.tone) return 'colours';
  return [...(opened ? [after.dialog?.title] : []), ...after.outputs, ...appeared.map(({ label }) => label).sort()]
    .filter(Boolean)
    .join('\n');
}

function signatureIn({ start, moves: [move] }: Trial): string {
  return move && !endsTrial(move) ? signatureOf(start, move.view, move.target) : '';
}

function screenOpenedIn({ start, moves: [move] }: Trial): string | undefined {
  const effect = move && effectOf(start, move.view, move.target);
  return effect?.left && effect.writes.length === 0 ? move?.view.landed : undefined;
}

/** `tryInCandidate` operates the candidate's control with this key, from a fresh load and with writes held. */
export async function pairByEffect(
  { screen, surveyed, exploration }: Draft,
  tryInCandidate: (key: string) => Promise<Trial>,
): Promise<Record<string, string> | undefined> {
  if (!screen.seen || screen.gap || !exploration) return undefined;
  const { config } = surveyed;
  const pair = forBoth((side) => screen.seen?.[side].observation as Observation);
  const counterparts = findCounterparts(pair, { routes: {}, controls: config.renamedControls });
  const lost = surveyed.subjects.flatMap((subject) => {
    const trial = exploration.actions.find((action) => action.subject === subject.key)?.seen?.trial;
    const signature = trial && counterparts.of(subject).outcome !== 'matched' ? signatureIn(trial) : '';
    return signature === '' ? [] : [{ subject, signature, landed: trial && screenOpenedIn(trial) }];
  });
  const taken = pair.reference.subjects
    .map(counterparts.of)
    .flatMap((match) => (match.outcome === 'matched' && !match.merged ? match.counterpart.key : []));
  const isWorthTrying = (other: Subject): boolean =>
    !taken.includes(other.key) &&
    !other.state.disabled &&
    other.destination === '' &&
    !riskOfControl(other, { config, side: 'candidate' }) &&
    lost.some(({ subject }) => familyOf(subject) === familyOf(other) && subject.repeated === other.repeated);
  const tried = await Promise.all(
    pair.candidate.subjects
      .filter(isWorthTrying)
      .slice(0, MOST_TRIED)
      .map(async ({ key }) => ({ key, signature: signatureIn(await tryInCandidate(key)) })),
  );
  const pairs = lost.flatMap(({ subject, signature, landed }) => {
    // All that it does is to open a screen, to which the candidate has a link in the same part of the page.
    const link = pair.candidate.subjects.find(
      (other) =>
        !subject.repeated &&
        !other.landmark === !subject.landmark &&
        other.instances.some(({ destination }) => destination === landed),
    );
    if (link) return [[subject.key, link.key] as const];
    const [same, ...others] = tried.filter((each) => each.signature === signature);
    const isOnlyOne = others.length === 0 && lost.filter((each) => each.signature === signature).length === 1;
    return same && isOnlyOne ? [[subject.key, same.key] as const] : [];
  });
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}
