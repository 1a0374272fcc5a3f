import { appearedIn } from '../../driver/steps/replay';
import { declines } from '../../match/forms';
import { titleOf } from '../../match/subjects';
import type { Side } from '../../model/finding';
import { guessRoute } from '../../model/route-patterns';
import { REASON } from '../../network/answers/made-up-answers';
import { listOf, quote } from '../../text/words';
import type { Case, Judgement } from './case';
import { isBlank, saidIn } from './fault-view';
import { isFailure, isFault } from './faults';

/** What an app says of a failure. What it also says of an empty list, or while it waits, is not that. */
const saidBy = ({ sights, plain, empty, loading }: Case, side: Side): string[] =>
  saidIn(sights[side], plain[side], empty[side], loading[side]);

const hasLeft = ({ sights, plain }: Case, side: Side): boolean =>
  guessRoute(sights[side].view.landed) !== guessRoute(plain[side].view.landed);

/** The line that tells of the failure best: the one with its reason, else a message, else the longest. */
function lineOf(met: Case, side: Side): string | undefined {
  const { messages, prompts } = met.sights[side].view;
  const isMessage = (line: string): boolean =>
    [...messages, ...prompts.map(({ text }) => text)].some((text) => text.includes(line));
  const said = saidBy(met, side).toSorted((a, b) => b.length - a.length);
  return said.find((line) => line.includes(REASON)) ?? said.find(isMessage) ?? said[0];
}

/** How the reference tells of the failure. */
function toldByReference(met: Case): string | undefined {
  const line = lineOf(met, 'reference');
  if (line !== undefined) return `says ${quote(line)}`;
  return hasLeft(met, 'reference') ? `goes to ${met.sights.reference.view.landed}` : undefined;
}

/** Any sign at all is taken for telling, since a rewrite may word and place it as it likes. */
function candidateTells(met: Case): boolean {
  const { sights, plain, empty } = met;
  const isNew = ({ key }: { key: string }): boolean => !empty.candidate?.view.subjects.some((other) => other.key === key);
  return (
    saidBy(met, 'candidate').length > 0 ||
    hasLeft(met, 'candidate') ||
    appearedIn(sights.candidate.view, plain.candidate.view).some((subject) => subject.label !== '' && isNew(subject))
  );
}

export const endlessSpinner: Judgement = (met) => {
  const { sights, plain, route } = met;
  const { reference, candidate } = sights;
  if (!candidate.view.busy || isBlank(candidate) || reference.view.busy || plain.candidate.view.busy) return undefined;
  const fails = candidate.fault !== undefined && isFault(candidate.fault) && isFailure(candidate.fault);
  const tells = fails && candidateTells(met);
  return {
    kind: 'endless-spinner',
    severity: tells ? 'warning' : 'error',
    message: `the reference ${(fails && toldByReference(met)) || 'finishes loading'}, and the candidate goes on loading${tells ? ' beside its message' : ''}`,
    cause: `${fails ? 'failure' : 'spinner'}:${route}`,
  };
};

export const swallowed: Judgement = (met) => {
  const told = toldByReference(met);
  if (told === undefined || candidateTells(met)) return undefined;
  const { sights, plain, route } = met;
  const [instead] = saidIn(sights.candidate, plain.candidate);
  const does = isBlank(sights.candidate) ? 'shows a blank page' : instead ? `says ${quote(instead)}` : 'says nothing';
  return {
    kind: 'error-swallowed',
    message: `the reference ${told}, and the candidate ${does}`,
    cause: `failure:${route}`,
    reference: { value: told },
    candidate: { value: instead ?? 'nothing' },
  };
};

export const reasonLost: Judgement = (met) => {
  const shows = (side: Side): boolean => met.sights[side].lines.some((line) => line.includes(REASON));
  if (!shows('reference') || shows('candidate')) return undefined;
  const stock = lineOf(met, 'candidate');
  return {
    kind: 'reason-lost',
    message: `the reference shows the server's reason, and the candidate ${stock ? `only ${quote(stock)}` : 'does not'}`,
    // One stock message is one handler, wherever it shows.
    cause: `reason:${stock ?? met.route}`,
    reference: { value: REASON },
    candidate: { value: stock },
  };
};

/** The screen of a record that is not there still offers what is done with one. */
export const phantomRecord: Judgement = (met, scene) => {
  const { sights } = met;
  if (hasLeft(met, 'candidate')) return undefined;
  const shows = (side: Side, key: string): boolean => sights[side].view.subjects.some((subject) => subject.key === key);
  const offered = scene.pair().reference.subjects.filter((subject) => {
    const match = scene.counterparts().of(subject);
    const isOfRecord = scene.isPlanned(subject) && !declines(subject) && !shows('reference', subject.key);
    return isOfRecord && match.outcome === 'matched' && shows('candidate', match.counterpart.key);
  });
  if (offered.length === 0) return undefined;
  return {
    kind: 'phantom-record',
    severity: 'warning',
    message: `the candidate shows an empty record with ${listOf(offered.map(titleOf), 2)}, and the reference does not`,
  };
};
