// Queues what there is to do with the controls that have come into reach.
import { wordsOf } from '../../driver/driver';
import { recordPathIn, recordsAmong } from '../../explore/record-paths';
import { leadsToScreen } from '../../explore/survey/leads';
import { vetLink } from '../../explore/vetting';
import { declines, formsAmong, isField, type Form } from '../../match/forms';
import { titleOf } from '../../match/subjects';
import type { Step } from '../../model/map';
import type { Subject } from '../../model/observation';
import { isInApp, matchesPattern } from '../../model/route-patterns';
import { isNeverTouched, reasonFor, riskOfControl, riskOfPath } from '../../network/writes/links';
import { hasVerb } from '../nouns';
import { actionId, type StepRecorder } from './step-recorder';
import type { Place } from './tasks';

/** Controls that share a page and a queue entry. */
const BATCH = 4;

/** The app's frame is the same on every page, so its controls are tried once. */
export const claimOf = (place: Place, { key, landmark }: Subject): string[] => [landmark ? '' : place.page, actionId(place, key)];

/** The texts that name a row's record, without those of its buttons. */
export function rowTextsOf({ driver }: StepRecorder, subject: Subject): string[] {
  const control = driver.controlOf(subject);
  const labels = driver.subjects.filter(({ repeated }) => repeated).map(({ label }) => label);
  return control ? wordsOf(control).filter((text) => !labels.includes(text)) : [];
}

export function lead({ crawl, driver }: StepRecorder, place: Place, subject: Subject, path: string, step?: Step): void {
  const { login, page } = place;
  const to = crawl.routeOf(path);
  const label = subject.label || subject.column;
  if (to !== page && crawl.learn('link', subject.landmark ? '' : page, to))
    crawl.tell({ type: 'link', from: page, to, label, step });
  if (riskOfPath(path, driver.tab.app, subject.language) || !crawl.learn('lead', login, to)) return;
  // What stands in a menu is about that menu too.
  const above = subject.landmark ? (place.opener?.control.label ?? '') : subject.repeated ? place.words : '';
  const from = { page, key: subject.key, label };
  const isBreadth = subject.landmark !== undefined || (crawl.knows('start', page) && !subject.repeated);
  crawl.frontier.add({ do: 'visit', login, path, words: `${above} ${label}`.trim(), from, isBreadth });
}

async function followLink(recorder: StepRecorder, place: Place, subject: Subject): Promise<void> {
  const { driver, crawl } = recorder;
  const control = driver.controlOf(subject);
  const paths = subject.instances.map(({ destination }) => destination).filter(isInApp);
  if (!subject.repeated || !control) return paths.forEach((path) => lead(recorder, place, subject, path));
  for (const start of [...recordsAmong(paths), recordPathIn(control.destination, rowTextsOf(recorder, subject))])
    if (start !== undefined) crawl.learn('record', start);
  const on = await recorder.targetOf(subject);
  lead(recorder, place, subject, control.destination, on && { do: 'press', on });
  for (const path of paths) lead(recorder, place, subject, path);
}

function isLeftAlone(subject: Subject, { driver }: StepRecorder): boolean {
  const { destination, downloads, serves, opens, state, chooses, label } = subject;
  return (
    isNeverTouched(subject, driver.tab.app.config) ||
    riskOfControl(subject, driver.tab.app)?.does === 'signs-out' ||
    (destination !== '' && !isInApp(destination) && !downloads) ||
    (serves !== undefined && opens) ||
    (state.readonly === true && !chooses) ||
    subject.ref[0] > 0 ||
    // These only undo, or show the same again.
    (destination === '' &&
      !isField(subject) &&
      (hasVerb(label, 'refresh') || (declines(subject) && !/\s/.test(label) && !subject.repeated)))
  );
}

export async function offer(recorder: StepRecorder, place: Place, subjects: readonly Subject[]): Promise<void> {
  const { driver, crawl } = recorder;
  const { login, page } = place;
  const forms = formsAmong(driver.subjects);
  const formOf = ({ key }: Subject): Form | undefined =>
    forms.find(({ submit, fields }) => [submit, ...fields].some((member) => member.key === key));
  const actions = subjects
    .filter((subject) => !subject.landmark && (!subject.state.disabled || formOf(subject)))
    .map((subject) => ({ id: actionId(place, subject.key), title: titleOf(subject) }));
  crawl.tell({ type: 'actions', login, page, actions });

  const tries: Subject[] = [];
  for (const subject of subjects.filter((each) => !isLeftAlone(each, recorder))) {
    const form = formOf(subject);
    const isSubmit = form?.submit.key === subject.key;
    const { app } = driver.tab;
    const isIgnored = matchesPattern(app.config.ignore.routes, crawl.routeOf(subject.destination));
    const risk = isIgnored ? riskOfControl(subject, app) : await vetLink(app, place.path, subject);
    const isLink = leadsToScreen(subject) && !subject.downloads && !risk;
    const staysHere = isLink && crawl.routeOf(subject.destination) === page;
    if (isLink && !(staysHere && subject.destination.includes('?'))) await followLink(recorder, place, subject);
    else if (risk && risk.does !== 'changes') crawl.gap(`On ${page}, ${titleOf(subject)} was left, since ${reasonFor(risk)}.`);
    else if (form && !form.searches) {
      if (isSubmit && crawl.learn('tried', ...claimOf(place, subject)))
        crawl.frontier.add({ do: 'fill', place, submit: subject.key, isBreadth: false });
    } else if (!isSubmit && !subject.state.disabled && crawl.learn('offered', login, ...claimOf(place, subject))) {
      // A later login only opens what leads on, to see what it is offered there.
      if (crawl.learn('tried', ...claimOf(place, subject)) || crawl.knows('leads-on', ...claimOf(place, subject)))
        tries.push(subject);
    }
  }
  for (const isBreadth of [true, false]) {
    const keys = tries.filter(({ landmark }) => (landmark !== undefined) === isBreadth).map(({ key }) => key);
    for (let at = 0; at < keys.length; at += BATCH)
      crawl.frontier.add({ do: 'try', place, keys: keys.slice(at, at + BATCH), isBreadth });
  }
}
