import { SIDES, type Both } from '../../model/finding';
import { LIMITS } from '../../model/limits';
import { guessRoute } from '../../model/route-patterns';
import { forBoth } from '../../model/sides';
import { listOf, quote } from '../../text/words';
import { dueTo, judged, unless, unobserved, unsettled, type Difference, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import type { Case, Judgement } from './case';
import { content } from './content';
import { endlessSpinner, phantomRecord, reasonLost, swallowed } from './failures';
import { copes, showsContent, type FaultView } from './fault-view';
import { FAULTS, isOddity, isUnread, type Fault } from './faults';
import { crash, emptyStateLost, exception, loadingLost, pushedOut, rawValue, screenLost } from './odd-answers';
import type { FaultTrial } from './probe';

/** The gravest first: one cause shows in many ways, and only the first error is reported. */
const JUDGEMENTS: Record<Fault, Judgement[]> = {
  loading: [crash, rawValue, loadingLost],
  empty: [crash, endlessSpinner, rawValue, emptyStateLost, content, exception],
  nulls: [crash, screenLost, endlessSpinner, rawValue, content, exception],
  'long-text': [crash, screenLost, pushedOut, content, exception],
  'server-error': [endlessSpinner, swallowed, rawValue, reasonLost, content],
  dropped: [endlessSpinner, swallowed, rawValue, content],
  'not-found': [endlessSpinner, swallowed, rawValue, phantomRecord],
  // "You have no access" is as good as the server's own words.
  forbidden: [endlessSpinner, swallowed, rawValue, content],
};

export function judgeFault(fault: Fault, trials: Both<FaultTrial>, scene: Scene): Outcome {
  for (const side of SIDES) {
    const { plain, calls } = trials[side];
    if (plain.view.load.outcome !== 'settled') return unsettled(side, plain.view.load);
    if (!showsContent(plain)) return unobserved(`The ${side} did not show the screen even before a request was made to fail.`);
    if (calls.length === 0)
      return unobserved(
        `The ${side} did not make this request as it loaded. If it has another path there, name it under "renamedEndpoints" in the config.`,
      );
  }
  const { method = '', path = '', operation } = trials.reference.calls[0] ?? {};
  const request = [method, guessRoute(path), operation].filter(Boolean).join(' ');
  if (isOddity(fault) && trials.reference.calls.every(isUnread))
    return unobserved(
      `The answer to ${request} is too large or too slow for the browser to hand over, so it could not be changed. Give the unit a path or a login with less data.`,
    );
  const sightsOf = (name: Fault): Both<FaultView[]> =>
    forBoth((side) => trials[side].sights.filter((sight) => sight.fault === name));
  const { reference, candidate } = sightsOf(fault);
  if (fault === 'nulls' && !reference.some((sight) => copes(sight, trials.reference.plain)))
    return unobserved(
      `The reference itself breaks on each null that was tried in ${request}, so there is nothing to compare with.`,
    );

  const differences: Difference[] = [];
  let hole = candidate.length === 0 ? unobserved('The fault was not tried in the candidate.') : undefined;
  // The last set of null fields is the narrowest.
  for (const sight of candidate.toReversed()) {
    const { fields } = sight;
    const model = reference.find(
      (other) => !fields || (copes(other, trials.reference.plain) && fields.every((field) => other.fields?.includes(field))),
    );
    const sights = model && { reference: model, candidate: sight };
    const flaw = sights ? flawIn(sights, request) : unobserved('The fault was not tried in the reference.');
    hole ??= flaw;
    if (!sights || flaw) continue;
    const met: Case = {
      route: guessRoute(path) + (operation ? `#${operation}` : ''),
      sights,
      plain: forBoth((side) => trials[side].plain),
      empty: forBoth((side) => sightsOf('empty')[side][0]),
      loading: forBoth((side) => sightsOf('loading')[side][0]),
    };
    const when = `When ${request} ${fields ? `has null for ${listOf(fields.map(quote))}` : FAULTS[fault]}`;
    for (const change of JUDGEMENTS[fault].flatMap((judgement) => judgement(met, scene) ?? []))
      differences.push({ ...change, severity: change.severity ?? 'error', message: `${when}, ${change.message}.` });
  }
  const error = differences.find(({ severity }) => severity === 'error');
  return error
    ? judged([error])
    : (hole ?? unless(untriedIn(reference, trials.reference.plain), judged(differences.slice(0, 1))));
}

/** The search for the fields that the reference copes without may end before it has come to each. */
function untriedIn(sights: FaultView[], plain: FaultView): string | undefined {
  const decided = sights.flatMap((sight) => (sight.fields?.length === 1 || copes(sight, plain) ? (sight.fields ?? []) : []));
  const untried = (sights[0]?.fields ?? []).filter((field) => !decided.includes(field));
  if (untried.length === 0) return undefined;
  return `The reference breaks on so many nulls that ${LIMITS.nullLoads} loads did not get to ${listOf(untried.map(quote))}. The candidate copes with those that were tried.`;
}

function flawIn(sights: Both<FaultView>, request: string): Outcome | undefined {
  for (const side of SIDES) {
    const { fired, view } = sights[side];
    if (fired === 0) return unobserved(`The ${side} did not ask for ${request} this time, so its answer could not be changed.`);
    if (view.load.outcome !== 'settled')
      return dueTo('environment', unobserved(`With the answer changed, the ${side} did not settle: ${view.load.reason}.`));
  }
  return undefined;
}
