// What came of operating a control: a deed to tell, another page, or more controls to try.
import { isInApp } from '../../model/route-patterns';

import { appearedIn } from '../../driver/steps/replay';
import { signsOfAddress } from '../../network/writes/links';
import { isCommand } from '../../language/intent';
import { kindOfScreen } from '../../match/screen-kind';
import { titleOf } from '../../match/subjects';
import type { Subject } from '../../model/observation';
import type { Deed } from '../events';
import { claimOf, lead, offer } from './offer';
import { recordIn } from './routes';
import { type Scout } from './scout';
import type { Place } from './tasks';

import { deedIn, type Attempt } from './deeds';

/** Tells the deed, if it was one, and queues what it led to. */
export async function conclude(scout: Scout, attempt: Attempt): Promise<Deed | undefined> {
  const { expedition, place, driver } = scout;
  const { subject, own, steps, before, after } = attempt;
  const record = own.control.repeated ? recordIn(after.landed, own.row) : undefined;
  if (record !== undefined && !before.view.landed.startsWith(record)) expedition.learn('record', record);
  const hasMoved = expedition.routeOf(after.landed) !== expedition.routeOf(before.view.landed);
  // A page that asks before it deletes is a dialog in all but its looks.
  const asks = hasMoved && isCommand(subject.label, subject.language) && signsOfAddress(after.landed).intent !== undefined;
  const isElsewhere = hasMoved && !after.dialog && !asks;
  const failed = after.calls.find(({ kind, thirdParty, status = 0 }) => kind === 'data' && !thirdParty && status >= 500);
  if (failed) {
    expedition.gap(
      `On ${place.page}, ${titleOf(subject)} is broken: ${failed.method} ${expedition.routeOf(failed.path)} was answered with ${failed.status}.`,
    );
    return undefined;
  }
  const found = await deedIn(scout, attempt, isElsewhere || asks);
  const isBroken = ['not-found', 'refused', 'error-page'].includes(kindOfScreen(after));
  // What follows a held write is the app's answer to our refusal.
  const deed = isBroken && found?.effect.is !== 'write' ? undefined : found;
  if (deed) expedition.tell({ type: 'deed', deed });
  if (deed?.effect.is === 'write' || !isInApp(after.landed)) return deed;

  if (isElsewhere) {
    if (!attempt.form) expedition.learn('leads-on', ...claimOf(place, subject));
    lead(scout, place, subject, after.landed, place.act.length === 0 && steps.length === 1 ? steps[0] : undefined);
    return deed;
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
  const way = deed ? { arrange: [...place.arrange, ...place.act, ...steps], act: [] } : { act: [...place.act, ...steps] };
  const opener = place.dialog !== '' && after.dialog ? place.opener : own;
  const next: Place = { ...place, ...way, opener, dialog: opened ? own.action : after.dialog ? place.dialog : '' };
  const depth = [...next.arrange, ...next.act].filter((step) => step.do === 'press' || step.do === 'key').length;
  if (depth >= driver.tab.app.config.ceiling.depth) return deed;
  if (appeared.length > 0 && !opened && !deed) expedition.learn('leads-on', ...claimOf(place, subject));
  if (appeared.length > 0) await offer(scout, next, appeared);
  // Rows of another kind, such as archived ones, may offer other actions.
  const menus = after.subjects.filter(({ repeated, opens }) => repeated && opens).map(({ key }) => key);
  if (deed?.effect.is === 'filter' && menus.length > 0 && place.arrange.length === 1) {
    expedition.learn('leads-on', ...claimOf(place, subject));
    expedition.frontier.add({ do: 'try', place: next, keys: menus, isBreadth: false });
  }
  return deed;
}
