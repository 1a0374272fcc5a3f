// Conditions on one app: what a journey expects, and what a model claims.
import { isActFailure } from '../../driver/driver';
import { named } from '../../driver/steps/journey';
import type { Condition } from '../../model/condition';
import { matchesPattern } from '../../model/route-patterns';
import type { Trial } from '../../model/trial';
import { quote } from '../../text/words';
import { faultIn } from './faults';
import { viewsIn } from './moments';

export interface Checked {
  condition: Condition;
  holds: boolean;
  /** What was seen, as a clause. */
  says: string;
}

const plain = (text: string): string => text.replace(/\s+/g, ' ').toLowerCase();

/** Why a trial did not get to its end. `isApps` is set when that is the app's doing, and no limit of ours. */
export function stopIn(trial: Trial): { says: string; isApps: boolean } | undefined {
  const { moves } = trial;
  for (const { load } of viewsIn(trial))
    if (load.outcome !== 'settled') return { says: `The page did not settle: ${load.reason}.`, isApps: false };
  const hitch = moves.at(-1)?.hitch;
  const isApps = ['missing', 'disabled', 'no-option'].includes(hitch?.kind ?? '');
  return hitch && { says: `Step ${moves.length} could not be taken: ${hitch.reason}.`, isApps };
}

export const unmet = (conditions: readonly Condition[], trial: Trial): Checked[] =>
  conditions.map((condition) => checked(condition, trial)).filter(({ holds }) => !holds);

/** The same trial, before its first move. */
export const atStart = (trial: Trial): Trial => ({
  ...trial,
  moves: [],
  stored: trial.stored && { ...trial.stored, after: trial.stored.before },
});

export function checked(condition: Condition, trial: Trial): Checked {
  const { shows, hides, url, request, noRequest, control, field, stored, noFault, is, holds = '' } = condition;
  const view = trial.moves.at(-1)?.view ?? trial.start;
  const answer = (isMet: boolean, says: string): Checked => ({ condition, holds: isMet, says });

  const text = shows ?? hides;
  if (text !== undefined) {
    const isShown = plain([view.screen.text, view.dialog?.text, ...view.messages].join(' ')).includes(plain(text));
    return answer(isShown === (shows !== undefined), `the page ${isShown ? 'shows' : 'does not show'} ${quote(text)}`);
  }
  if (url !== undefined)
    return answer(
      [view.landed, view.landed.replace(/\?.*/, '')].some((path) => matchesPattern([url], path)),
      `the page is at ${view.landed}`,
    );

  const asked = request ?? noRequest;
  if (asked !== undefined) {
    const carries = (value: string): boolean => plain(value).includes(plain(condition.with ?? ''));
    const sent = trial.moves
      .flatMap((move) => move.view.calls)
      .filter(
        ({ method, path, params }) =>
          matchesPattern([asked], `${method} ${path}`) && ['', ...Object.values(params)].some(carries),
      );
    const good = sent.find(({ outcome, status = 0 }) => outcome === 'held' || (outcome === 'answered' && status < 400));
    const which = asked + (condition.with === undefined ? '' : ` with ${quote(condition.with)}`);
    const how = !good ? ', and it failed' : good.outcome === 'held' ? ', which was held before it reached the server' : '';
    return answer(
      request === undefined ? sent.length === 0 : good !== undefined,
      sent.length > 0 ? `it sent ${which}${how}` : `it sent no ${which}`,
    );
  }
  if (stored !== undefined) {
    const value = trial.stored?.after[stored];
    return answer(
      value?.includes(holds) ?? false,
      `storage has ${value === undefined ? 'nothing' : quote(value.slice(0, 200))} under ${quote(stored)}`,
    );
  }
  if (noFault !== undefined) {
    const fault = faultIn(noFault, trial);
    return answer(fault === undefined, fault ?? `there is no fault of the kind ${noFault}`);
  }

  const name = control ?? field ?? '';
  const found = named(view.subjects, name);
  if (isActFailure(found))
    return found.kind === 'missing'
      ? answer(is === 'absent', `there is no control ${quote(name)}`)
      : answer(is === 'shown', found.reason);
  const { disabled, checked: isTicked, value = '' } = found.state;
  if (field !== undefined) return answer(value === holds, `the field ${quote(name)} holds ${quote(value)}`);
  const states = [disabled ? 'disabled' : 'enabled', ...(isTicked === undefined ? [] : [isTicked ? 'checked' : 'unchecked'])];
  return answer(['shown', ...states].includes(is ?? ''), `${quote(name)} is ${states.join(' and ')}`);
}
