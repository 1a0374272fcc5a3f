// Operates controls that are no part of a form, each from the same state of the page.
import { actOn, searchTerm } from '../../driver/steps/filling';
import { rulesOf, validValue } from '../../driver/steps/values';
import { leadsToScreen } from '../../explore/survey/leads';
import { formsAmong, isSearch, takesText } from '../../match/forms';
import { familyOf } from '../../match/labels';
import { titleOf } from '../../match/subjects';
import type { Step } from '../../model/map';
import type { Subject } from '../../model/observation';
import type { Act, View } from '../../model/trial';
import { hasVerb } from '../nouns';
import { conclude } from './conclude';
import { rowChangeIn } from './effects';
import { describe } from './operations';
import type { PageSnapshot, StepRecorder } from './step-recorder';

const MOST_OPTIONS = 4;
const MOST_PAGES = 4;
const DOWNLOAD_WAIT_MS = 5000;

const stateOf = ({ landed, subjects, lists, dialog, screen }: View): string =>
  JSON.stringify([landed, dialog, lists, screen.text, subjects.map(({ key, state }) => [key, { ...state, focused: undefined }])]);

function actsOn({ driver }: StepRecorder, subject: Subject, option?: string): Act[] {
  const search = formsAmong(driver.subjects).find(
    ({ searches, fields }) => searches && fields.some(({ key }) => key === subject.key),
  );
  if (takesText(subject)) {
    const value =
      search || isSearch(subject)
        ? searchTerm(driver)
        : validValue(rulesOf(subject, []), subject.state.value ?? '', undefined, 0);
    return [actOn(driver, subject, { do: 'type', value: value ?? '' }), { do: 'key', value: 'Enter' }];
  }
  const value = driver.controlOf(subject)?.state.checked ? 'off' : 'on';
  const act = subject.chooses
    ? { do: 'choose', value: option }
    : familyOf(subject) === 'toggle'
      ? { do: 'set', value }
      : { do: 'press' };
  return [actOn(driver, subject, act as Act), ...(search ? [actOn(driver, search.submit, { do: 'press' })] : [])];
}

/** Presses a pager's Next for as long as it brings other rows, which an endless one does for ever. */
async function pageOn(recorder: StepRecorder, { key }: Subject, first: View): Promise<Step[]> {
  const { driver, crawl } = recorder;
  const steps: Step[] = [];
  for (let last = first; steps.length < MOST_PAGES - 2;) {
    const isPaging =
      rowChangeIn(last, driver.view)?.isEmptied === false && crawl.routeOf(driver.view.landed) === crawl.routeOf(first.landed);
    const next = driver.subjects.find((subject) => subject.key === key && !subject.state.disabled);
    const taken = isPaging && next && (await recorder.take(actOn(driver, next, { do: 'press' })));
    if (!taken || 'hitch' in taken) break;
    steps.push(taken.step);
    last = driver.view;
    // Some pagers leave Next enabled on the last page, and a rewrite need not.
    const change = rowChangeIn(last, await recorder.look());
    if (!change) steps.pop();
  }
  return steps;
}

/** Returns the options that a list has besides the one that was taken. */
async function operate(recorder: StepRecorder, subject: Subject, before: PageSnapshot, option?: string): Promise<string[]> {
  const { driver, crawl, place } = recorder;
  const own = describe(recorder, subject);
  const isFile =
    subject.downloads || (subject.destination !== '' && (!leadsToScreen(subject) || hasVerb(subject.label, 'export')));
  const download = isFile && driver.tab.page.waitForEvent('download', { timeout: DOWNLOAD_WAIT_MS }).catch(() => undefined);
  const steps: Step[] = [];
  let others: string[] = [];
  for (const act of actsOn(recorder, subject, option)) {
    const taken = await recorder.take(act);
    if ('hitch' in taken) {
      crawl.gap(`On ${place.page}, ${titleOf(subject)} could not be operated: ${taken.hitch}.`);
      await recorder.look();
      return [];
    }
    steps.push(taken.step);
    if (taken.step.do === 'choose') others = taken.offered?.slice(taken.offered.indexOf(taken.step.value) + 1) ?? [];
  }
  await download;
  await recorder.look();
  if (hasVerb(subject.label || subject.name, 'next')) steps.push(...(await pageOn(recorder, subject, before.view)));
  const operation = await conclude(recorder, { subject, own, steps, before, after: driver.view });
  return operation?.effect.is === 'write' ? [] : others.slice(-(MOST_OPTIONS - 1));
}

export async function tryControls(recorder: StepRecorder, keys: readonly string[]): Promise<void> {
  const { driver, crawl, place } = recorder;
  let start = await recorder.arrive();
  let isTouched = false;
  const goBack = async (): Promise<void> => {
    const hasSpread = driver.view.dialog !== undefined || driver.subjects.length > start.view.subjects.length;
    if (hasSpread && place.act.length === 0 && driver.view.landed === start.view.landed) {
      await driver.tab.page.keyboard.press('Escape');
      await recorder.look();
    }
    const now = await recorder.snapshot();
    const isAsBefore = stateOf(now.view) === stateOf(start.view) && JSON.stringify(now.stored) === JSON.stringify(start.stored);
    // What a page has asked its server for may live on in it, unseen.
    start = isAsBefore && now.asked === start.asked ? now : await recorder.arrive();
  };
  const attempt = async (key: string, option?: string): Promise<string[]> => {
    if (isTouched) await goBack();
    const find = (): Subject | undefined => driver.subjects.find((each) => each.key === key);
    // A load may have looked done before its content came.
    if (!find()) start = await recorder.arrive();
    const subject = find();
    if (!subject) crawl.gap(`On ${place.page}, ${key} did not come up again.`);
    isTouched = subject !== undefined && !crawl.skips(subject.label);
    return subject && isTouched ? operate(recorder, subject, start, option) : [];
  };
  for (const key of keys) for (const option of await attempt(key)) await attempt(key, option);
}
