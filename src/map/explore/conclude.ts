// What came of operating a control: an operation to tell, another page, or more controls to try.
import { appearedIn } from '../../driver/steps/replay';
import { recordPathIn } from '../../explore/record-paths';
import { isCommand } from '../../language/intent';
import { kindOfScreen } from '../../match/screen-kind';
import { titleOf } from '../../match/subjects';
import type { Subject } from '../../model/observation';
import { isInApp } from '../../model/route-patterns';
import { signsOfAddress } from '../../network/writes/links';
import type { Operation } from '../events';
import { claimOf, lead, offer } from './offer';
import { operationIn, type Attempt } from './operations';
import type { StepRecorder } from './step-recorder';
import type { Place } from './tasks';

/** Tells the operation, if it was one, and queues what it led to. */
export async function conclude(recorder: StepRecorder, attempt: Attempt): Promise<Operation | undefined> {
  const { crawl, place, driver } = recorder;
  const { subject, own, steps, before, after } = attempt;
  const record = own.control.repeated ? recordPathIn(after.landed, own.row) : undefined;
  if (record !== undefined && !before.view.landed.startsWith(record)) crawl.learn('record', record);
  const hasMoved = crawl.routeOf(after.landed) !== crawl.routeOf(before.view.landed);
  // A page that asks before it deletes is a dialog in all but its looks.
  const asks = hasMoved && isCommand(subject.label, subject.language) && signsOfAddress(after.landed).intent !== undefined;
  const isElsewhere = hasMoved && !after.dialog && !asks;
  const failed = after.calls.find(({ kind, thirdParty, status = 0 }) => kind === 'data' && !thirdParty && status >= 500);
  if (failed) {
    crawl.gap(
      `On ${place.page}, ${titleOf(subject)} is broken: ${failed.method} ${crawl.routeOf(failed.path)} was answered with ${failed.status}.`,
    );
    return undefined;
  }
  const found = await operationIn(recorder, attempt, isElsewhere || asks);
  const isBroken = ['not-found', 'refused', 'error-page'].includes(kindOfScreen(after));
  // What follows a held write is the app's answer to our refusal.
  const operation = isBroken && found?.effect.is !== 'write' ? undefined : found;
  if (operation) crawl.tell({ type: 'operation', operation });
  if (operation?.effect.is === 'write' || !isInApp(after.landed)) return operation;

  if (isElsewhere) {
    if (!attempt.form) crawl.learn('leads-on', ...claimOf(place, subject));
    lead(recorder, place, subject, after.landed, place.act.length === 0 && steps.length === 1 ? steps[0] : undefined);
    return operation;
  }
  const opened = asks || (after.dialog !== undefined && after.dialog.title !== before.view.dialog?.title);
  const wasEnabled = ({ key, state }: Subject): boolean =>
    !state.disabled && before.view.subjects.some((old) => old.key === key && old.state.disabled);
  const closed = before.view.dialog !== undefined && !after.dialog;
  const appeared =
    closed || isBroken
      ? []
      : asks
        ? after.subjects.filter(({ landmark }) => !landmark)
        : [...appearedIn(after, before.view), ...after.subjects.filter(wasEnabled)];
  // What changed the list, or added to it, only arranges for what follows.
  const way = operation ? { arrange: [...place.arrange, ...place.act, ...steps], act: [] } : { act: [...place.act, ...steps] };
  const opener = place.dialog !== '' && after.dialog ? place.opener : own;
  const next: Place = { ...place, ...way, opener, dialog: opened ? own.action : after.dialog ? place.dialog : '' };
  const depth = [...next.arrange, ...next.act].filter((step) => step.do === 'press' || step.do === 'key').length;
  if (depth >= driver.tab.app.config.ceiling.depth) return operation;
  if (appeared.length > 0 && !opened && !operation) crawl.learn('leads-on', ...claimOf(place, subject));
  if (appeared.length > 0) await offer(recorder, next, appeared);
  // Rows of another kind, such as archived ones, may offer other actions.
  const menus = after.subjects.filter(({ repeated, opens }) => repeated && opens).map(({ key }) => key);
  if (operation?.effect.is === 'filter' && menus.length > 0 && place.arrange.length === 1) {
    crawl.learn('leads-on', ...claimOf(place, subject));
    crawl.frontier.add({ do: 'try', place: next, keys: menus, isBreadth: false });
  }
  return operation;
}
