// What came of operating a control: a deed to tell, another page, or more controls to try.
import { isInApp } from '../../base/route-patterns';
import { wordsOf } from '../../browser/acting/driver';
import { isField, isSearch } from '../../browser/acting/forms';
import { appearedIn } from '../../browser/acting/replay';
import { familyOf } from '../../browser/labels';
import { kindOfScreen } from '../../browser/screen-kind';
import type { Expectation, Step } from '../../schema/map';
import type { Subject } from '../../schema/observation';
import type { View } from '../../schema/trial';
import type { Deed, FormFacts } from '../events';
import { hasVerb } from '../nouns';
import { changedKeys, storageOf } from '../play/storage';
import { firstLines } from '../play/unmet';
import { queryIn, rowChangeIn, writeIn } from './effects';
import { claimOf, lead, offer } from './offer';
import { recordIn } from './routes';
import { actionId, type Moment, type Scout } from './scout';
import type { Place } from './tasks';
import { nounAround } from './topic';

const PAGER = /\b(next|prev(ious)?|first|last|more|older|newer|page)\b|^[«»‹›<>←→]+$/i;

type Opener = NonNullable<Place['opener']>;

export interface Attempt {
  subject: Subject;
  /** The same, as it was read before the page changed. */
  own: Opener;
  steps: Step[];
  before: Moment;
  after: View;
  form?: FormFacts;
}

export function describe({ driver, place }: Scout, subject: Subject): Opener {
  const { label, field, testId, repeated, key, section } = subject;
  const control = driver.controlOf(subject);
  const isInRowMenu = subject.role.startsWith('menuitem') && place.opener?.control.repeated === true;
  return {
    action: actionId(place, key),
    control: {
      label,
      field,
      testId,
      repeated: repeated || isInRowMenu,
      isToggle: familyOf(subject) === 'toggle',
      isField: isField(subject),
    },
    noun: isInRowMenu && place.opener ? place.opener.noun : nounAround(driver, place.page, section),
    row: repeated && control ? wordsOf(control) : (place.opener?.row ?? []),
  };
}

export function deedOf(
  { place }: Scout,
  { own, steps, before, form, subject }: Attempt,
  effect: Deed['effect'],
  observed: Expectation[],
): Deed {
  const { login, page, arrange, act, dialog, opener } = place;
  // In a dialog, a button only goes ahead with what opened it.
  const { action, control, noun } = dialog !== '' && opener && !isField(subject) ? opener : own;
  const { screen, subjects, dialog: shown } = before.view;
  const words = [
    ...screen.headings,
    screen.title,
    shown?.text,
    place.words,
    ...subjects.filter(({ landmark }) => !landmark).map(({ label }) => label),
  ];
  return {
    ...{ login, page, action, control, noun, form, effect, observed, arrange },
    act: [...act, ...steps],
    words: words.join(' ').toLowerCase().slice(0, 1500),
    submit: form && subject.label,
  };
}

function listKindOf({ subject, form }: Attempt, isReordered: boolean): 'search' | 'filter' | 'sort' | 'page' {
  if (isSearch(subject)) return 'search';
  if ((subject.inHeader && !isField(subject)) || isReordered || /\b(sort|order)\b/i.test(subject.label)) return 'sort';
  const pages = subject.key.includes(':number') || PAGER.test(subject.label || subject.name);
  return pages && !form && !isField(subject) ? 'page' : 'filter';
}

async function deedIn(scout: Scout, attempt: Attempt, isElsewhere: boolean): Promise<Deed | undefined> {
  const { subject, own, steps, before, after, form } = attempt;
  const all = [...scout.place.act, ...steps];
  const [file] = after.downloads;
  if (file && !['failed', 'html'].includes(file.type))
    return deedOf(scout, attempt, { is: 'download', type: file.type }, [
      { that: 'downloads', type: file.type, lines: firstLines(file, 2) },
    ]);
  const write = writeIn(scout, after.calls, all, own.row);
  if (write && (isSearch(subject) || (subject.inHeader && !isField(subject)))) {
    scout.expedition.gap(`${write.request} was held, though it seems to read a list. If it only reads, give it to --read.`);
    return undefined;
  }
  // A held write fails, so an app that moves on regardless was only going somewhere.
  if (write && (form || !isElsewhere || scout.place.dialog !== ''))
    return deedOf(scout, attempt, { is: 'write', ...write }, [write.observed]);
  if (isElsewhere || (subject.opens && !isField(subject) && subject.role !== 'tab')) return undefined;

  const typed = all.flatMap((step) => (step.do === 'type' && step.value !== '' ? [step.value] : []));
  const added = typed.find((text) => after.screen.text.includes(text) && !before.view.screen.text.includes(text));
  const [key] = changedKeys(before.stored, await storageOf(scout.driver.tab.page));
  const rows = rowChangeIn(before.view, after);
  const isListControl = !subject.repeated && !added && !hasVerb(subject.label, 'delete', 'reset');
  const query = isListControl ? queryIn(scout, before, after) : undefined;
  const narrows = isField(subject) || subject.inHeader === true;
  if (isListControl && (rows ? narrows || form || !rows.isEmptied : query && narrows && before.view.lists.length > 0)) {
    const anchors = Object.entries(query?.with ?? {}).map(([name, value]) => `${name}=${value}`);
    const observed: Expectation[] = rows ? [rows.observed] : query ? [{ that: 'reads', ...query }] : [];
    return deedOf(scout, attempt, { is: listKindOf(attempt, rows?.isReordered ?? false), query: anchors }, observed);
  }
  if (key === undefined || subject.role === 'tab' || isSearch(subject) || !(added || rows || isField(subject))) return undefined;
  const seen: Expectation[] = added ? [{ that: 'shows', text: added }] : rows ? [rows.observed] : [];
  return deedOf(scout, attempt, { is: 'local', adds: added !== undefined }, [{ that: 'stores', key }, ...seen]);
}

/** Tells the deed, if it was one, and queues what it led to. */
export async function conclude(scout: Scout, attempt: Attempt): Promise<Deed | undefined> {
  const { expedition, place, driver } = scout;
  const { subject, own, steps, before, after } = attempt;
  const record = own.control.repeated ? recordIn(after.landed, own.row) : undefined;
  if (record !== undefined && !before.view.landed.startsWith(record)) expedition.learn('record', record);
  const isElsewhere = !after.dialog && expedition.routeOf(after.landed) !== expedition.routeOf(before.view.landed);
  const found = await deedIn(scout, attempt, isElsewhere);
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
  const opened = after.dialog !== undefined && after.dialog.title !== before.view.dialog?.title;
  const wasEnabled = ({ key, state }: Subject): boolean =>
    !state.disabled && before.view.subjects.some((old) => old.key === key && old.state.disabled);
  const closed = before.view.dialog !== undefined && !after.dialog;
  const appeared = closed || isBroken ? [] : [...appearedIn(after, before.view), ...after.subjects.filter(wasEnabled)];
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
