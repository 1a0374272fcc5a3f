import { phraseOf } from '../../language/likeness';
import { formFor, formSentBy, isSearch, takesText } from '../../match/forms';
import { isStepWord, type StepWord } from '../../match/steps';
import type { Subject } from '../../model/observation';
import { guessRoute, isInApp } from '../../model/route-patterns';
import type { DeclaredRule } from '../../model/survey';
import type { Act, List, Move, Trial, View } from '../../model/trial';
import { riskOfControl } from '../../network/writes/links';
import { wordsOf, type Driver, type Finder } from '../driver';
import { actOn, fillingOf, givenValue, searchTerm } from './filling';
import { rulesOf, validValue } from './values';

const MOST_OPTIONS = 3;
const MOST_PAGES = 8;

const spelled = (lists: List[]): string => JSON.stringify(lists.map(({ name, rows }) => [name, rows]));

export const byKey =
  (driver: Driver): Finder =>
  ({ on }) =>
    driver.subjects.find(({ key }) => key === on) ?? { kind: 'missing', on, reason: `it does not show ${on}` };

export const endsTrial = ({ hitch, view }: Move): boolean => hitch !== undefined || view.load.outcome !== 'settled';

/** Takes the steps in the reference, deciding from what it shows what to type and to choose. `next` is the step that would follow them. */
export async function walk(
  driver: Driver,
  steps: readonly string[],
  rules: readonly DeclaredRule[],
  next?: string,
): Promise<Trial> {
  return walkOn(driver, { schemaVersion: 1, start: await driver.open(), moves: [] }, steps, rules, next);
}

/** Adds to a trial those of the steps that it has not taken. The page has to be as the trial left it. */
export async function walkOn(
  driver: Driver,
  trial: Trial,
  steps: readonly string[],
  rules: readonly DeclaredRule[],
  next?: string,
): Promise<Trial> {
  if (trial.start.load.outcome !== 'settled') return trial;
  driver.knowsLogin = steps[0] === 'own-login';
  for (const [index, step] of [...steps.entries()].slice((trial.moves.at(-1)?.step ?? -1) + 1)) {
    const make = async (acts: Act[], options = {}): Promise<Move> => {
      const move = await driver.make(index, acts, byKey(driver), { ...options, maySignOut: true });
      trial.moves.push(move);
      return move;
    };
    const otherRecord = driver.app.config.otherRecords?.[step];
    if (otherRecord !== undefined) await make([{ do: 'visit', value: otherRecord }]);
    else if (!isStepWord(step)) await operate(driver, step, rules, make);
    else if (step === 'onward') await pageOn(driver, steps[index - 1] ?? '', trial, make);
    else {
      const acts = await ACTS[step](driver, steps[index + 1] ?? next, rules);
      if (acts) await make(acts, { fills: step === 'fill' });
      else
        trial.moves.push({
          step: index,
          acts: [],
          hitch: { kind: 'missing', reason: `there is nothing to ${step}` },
          view: driver.view,
        });
    }
    if (trial.moves.some(endsTrial)) break;
    await driver.afterStep?.(index + 1, trial);
  }
  return trial;
}

async function operate(
  driver: Driver,
  key: string,
  rules: readonly DeclaredRule[],
  make: (acts: Act[], options?: object) => Promise<Move>,
): Promise<unknown> {
  const subject = driver.subjects.find((each) => each.key === key);
  if (!subject) return make([{ do: 'press', on: key }]);
  if (takesText(subject)) {
    const [before, act, enter] = [driver.view, typing(driver, subject, rules), { do: 'key', value: 'Enter' } as const];
    const move = await make([act, enter]);
    const term = foundNothing(before, move) ? searchTerm(driver, before) : act.value;
    return term === act.value ? undefined : make([{ ...act, value: term }, enter]);
  }
  if (subject.role === 'slider') return make([actOn(driver, subject, { do: 'press' }), { do: 'key', value: 'End' }]);

  const { view: before } = driver;
  const { lists } = before;
  const first = await make([actOn(driver, subject, { do: subject.chooses ? 'choose' : 'press' })], {
    awaitsFile: subject.destination !== '' && phraseOf(subject.label).verbs.has('export'),
  });
  if (endsTrial(first) || first.view.calls.some(({ write }) => write)) return undefined;
  const isThere = (): boolean => driver.subjects.some((each) => each.key === key);
  const field = formSentBy(subject, before.subjects)?.fields.find((each) => takesText(each) && each.state.value);
  const term = field && isThere() && foundNothing(before, first) ? searchTerm(driver, before) : undefined;
  if (field && term !== undefined && term !== field.state.value)
    return make([actOn(driver, field, { do: 'type', value: term }), { do: 'press', on: key }]);
  const lastPage = subject.pager === 'page' && isThere() ? driver.controlsOf(subject).map(wordsOf).at(-1) : undefined;
  if (lastPage && Number(lastPage[0]) > Number(first.acts[0]?.row?.[0])) return make([{ do: 'press', on: key, row: lastPage }]);
  // A second click on a column's header turns the order round.
  if (subject.inHeader && subject.state.checked === undefined && isThere() && spelled(lists) !== spelled(first.view.lists))
    return make([{ do: 'press', on: key }]);
  const others = first.offered?.slice(first.offered.indexOf(first.acts[0]?.value ?? '') + 1) ?? [];
  for (const value of others.slice(-(MOST_OPTIONS - 1))) {
    if (!isThere() || endsTrial(await make([{ ...first.acts[0], do: 'choose', value }]))) break;
  }
  return undefined;
}

/** The move only read, and left a list without rows. So it was a search, whatever its words, and is made again with one that has hits. */
const foundNothing = (before: View, move: Move): boolean =>
  !endsTrial(move) &&
  move.view.lists.length < before.lists.length &&
  guessRoute(move.view.landed) === guessRoute(before.landed) &&
  !move.view.calls.some(({ write }) => write);

/** Presses a pager's Next for as long as it brings other rows. */
async function pageOn(driver: Driver, key: string, trial: Trial, make: (acts: Act[]) => Promise<Move>): Promise<void> {
  for (let page = 0; page < MOST_PAGES && driver.subjects.some((each) => each.key === key && !each.state.disabled); page++) {
    const { lists } = driver.view;
    const move = await make([{ do: 'press', on: key }]);
    if (endsTrial(move)) return;
    // Some pagers leave Next enabled on the last page, and a rewrite need not.
    if (spelled(move.view.lists) === spelled(lists) || move.view.lists.length === 0) return void trial.moves.pop();
  }
}

function typing(driver: Driver, field: Subject, rules: readonly DeclaredRule[]): Act {
  const value = isSearch(field) ? searchTerm(driver) : validValue(rulesOf(field, rules), field.state.value ?? '', undefined, 0);
  return actOn(driver, field, { do: 'type', value: givenValue(driver, field) ?? value ?? '' });
}

type Script = (
  driver: Driver,
  next: string | undefined,
  rules: readonly DeclaredRule[],
) => Act[] | undefined | Promise<Act[] | undefined>;

const ACTS: Record<Exclude<StepWord, 'onward'>, Script> = {
  phone: () => [{ do: 'narrow' }],
  'signed-out': () => [{ do: 'forget-login' }],
  'own-login': () => [{ do: 'forget-login' }],
  back: () => [{ do: 'back' }],
  reload: () => [{ do: 'reload' }],
  outage({ view }) {
    const read = view.calls.findLast(
      ({ kind, write, thirdParty, status }) => kind === 'data' && !write && !thirdParty && status === 200,
    );
    return read && [{ do: 'reload', value: read.path }];
  },
  escape: () => [{ do: 'key', value: 'Escape' }],
  revisit: ({ view }) => [{ do: 'open', value: /\?.*/.exec(view.landed)?.[0] ?? '' }],
  'double-click': ({ view: { editable } }) =>
    editable[0] === undefined ? undefined : [{ do: 'double-press', value: editable[0] }],
  async fill(driver, next, rules) {
    const form = formFor(driver.subjects, next);
    const acts = form && (await fillingOf(driver, form, rules));
    // One changed field should be enough for an app to ask before it drops the form.
    const isLeft = next !== undefined && next !== form?.submit.key;
    return isLeft ? acts?.toSorted((a, b) => Number(b.do === 'type') - Number(a.do === 'type')).slice(0, 1) : acts;
  },
  abandon(driver, _next, rules) {
    const field = driver.subjects.find(({ key }) => key === driver.view.focus);
    return field && [typing(driver, field, rules), { do: 'key', value: 'Escape' }];
  },
  leave(driver) {
    const leadsAway = (link: Subject): boolean =>
      isInApp(link.destination) &&
      guessRoute(link.destination) !== guessRoute(driver.view.landed) &&
      !link.downloads &&
      !link.repeated &&
      !riskOfControl(link, driver.tab.app);
    const link = driver.subjects.find(leadsAway);
    return link && [actOn(driver, link, { do: 'press' })];
  },
};
