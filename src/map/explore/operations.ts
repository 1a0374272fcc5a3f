// Whether an attempt was an operation, and of which kind.

import { isField, isSearch } from '../../match/forms';
import { familyOf } from '../../match/labels';
import type { Expectation, Step } from '../../model/map';
import type { Subject } from '../../model/observation';
import type { View } from '../../model/trial';
import { groundsFor, wasTakenForWrite } from '../../network/writes/held';
import type { FormFacts, Operation } from '../events';
import { hasVerb } from '../nouns';
import { changedKeys, storageOf } from '../play/storage';
import { firstLines } from '../play/unmet';
import { queryIn, rowChangeIn, writeIn } from './effects';
import { rowTextsOf } from './offer';
import { actionId, type PageSnapshot, type StepRecorder } from './step-recorder';
import type { Place } from './tasks';
import { nounAround } from './topic';

const PAGER = /\b(next|prev(ious)?|first|last|more|older|newer|page)\b|^[«»‹›<>←→]+$/i;

type Opener = NonNullable<Place['opener']>;

export interface Attempt {
  subject: Subject;
  /** The same, as it was read before the page changed. */
  own: Opener;
  steps: Step[];
  before: PageSnapshot;
  after: View;
  form?: FormFacts;
}

export function describe(recorder: StepRecorder, subject: Subject): Opener {
  const { driver, place } = recorder;
  const { field, testId, key, section } = subject;
  // In a list of one row, nothing tells that a control is the row's, or that its name is what was just typed.
  const typed = place.arrange.flatMap((step) => (step.do === 'type' ? step.value : []));
  const label = typed.includes(subject.label) ? '' : subject.label;
  const repeated =
    subject.repeated ||
    label !== subject.label ||
    driver.controlOf(subject)?.row?.texts.some((text) => typed.includes(text)) === true;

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
    row: repeated ? rowTextsOf(recorder, subject) : (place.opener?.row ?? []),
  };
}

export function operationOf(
  { place }: StepRecorder,
  { own, steps, before, form, subject }: Attempt,
  effect: Operation['effect'],
  observed: Expectation[],
): Operation {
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

const rowCount = ({ lists }: View): number => lists.flatMap(({ rows }) => rows).length;

function listKindOf({ subject, form }: Attempt, isReordered: boolean): 'search' | 'filter' | 'sort' | 'page' {
  if (isSearch(subject)) return 'search';
  if ((subject.inHeader && !isField(subject)) || isReordered || /\b(sort|order)\b/i.test(subject.label)) return 'sort';
  const pages = subject.key.includes(':number') || PAGER.test(subject.label || subject.name);
  return pages && !form && !isField(subject) ? 'page' : 'filter';
}

export async function operationIn(
  recorder: StepRecorder,
  attempt: Attempt,
  isElsewhere: boolean,
): Promise<Operation | undefined> {
  const { subject, own, steps, before, after, form } = attempt;
  const all = [...recorder.place.act, ...steps];
  const [file] = after.downloads;
  if (file && !['failed', 'html'].includes(file.type))
    return operationOf(recorder, attempt, { is: 'download', type: file.type }, [
      { that: 'downloads', type: file.type, lines: firstLines(file, 2) },
    ]);
  const write = writeIn(recorder, after.calls, all, own.row);
  if (write && (isSearch(subject) || (subject.inHeader && !isField(subject)))) {
    recorder.crawl.gap(`${write.request} was held, though it seems to read a list. If it only reads, give it to --read.`);
    return undefined;
  }
  const page = recorder.driver.tab.traffic.exchanges
    .slice(before.asked)
    .find(({ request }) => request.isNavigationRequest() && wasTakenForWrite(request));
  if (write && page) {
    const route = recorder.crawl.routeOf(page.url.pathname);
    // A pattern of paths would release more than this page when the path alone does not tell it from others.
    const isToldByPath = page.url.search === '' && !route.endsWith(':id');
    const flag = isToldByPath ? `--safe-page '${route.replaceAll(':id', '*')}'` : `--read '${groundsFor(page.request)?.entry}'`;
    recorder.crawl.gap(`Opening ${route} may change data, and was held. If that page only asks first, give ${flag}.`);
    return undefined;
  }
  // A held write fails, so an app that moves on regardless was only going somewhere.
  if (write && (form || !isElsewhere || recorder.place.dialog !== ''))
    return operationOf(recorder, attempt, { is: 'write', ...write }, [write.observed]);
  if (isElsewhere || (subject.opens && !isField(subject) && subject.role !== 'tab')) return undefined;

  const typed = all.flatMap((step) => (step.do === 'type' && step.value !== '' ? [step.value] : []));
  const added = typed.find((text) => after.screen.text.includes(text) && !before.view.screen.text.includes(text));
  const [key] = changedKeys(before.stored, await storageOf(recorder.driver.tab.page));
  const rows = rowChangeIn(before.view, after);
  // An app may also keep its filters there, which is no change to its records.
  const holdsRows =
    key !== undefined &&
    before.view.lists.some((list) => list.rows.some(([text = '']) => before.stored[key]?.includes(JSON.stringify(text))));
  const isListControl = !subject.repeated && !added && !holdsRows && !hasVerb(subject.label, 'delete', 'reset');
  const query = isListControl ? queryIn(recorder, before, after) : undefined;
  const narrows = isField(subject) || subject.inHeader === true;
  if (isListControl && (rows ? narrows || form || !rows.isEmptied : query && narrows && before.view.lists.length > 0)) {
    const anchors = Object.entries(query?.with ?? {}).map(([name, value]) => `${name}=${value}`);
    const observed: Expectation[] = rows ? [rows.observed] : query ? [{ that: 'reads', ...query }] : [];
    return operationOf(recorder, attempt, { is: listKindOf(attempt, rows?.isReordered ?? false), query: anchors }, observed);
  }
  if (key === undefined || subject.role === 'tab' || isSearch(subject) || !(added || rows || isField(subject))) return undefined;
  const seen: Expectation[] = added ? [{ that: 'shows', text: added }] : rows ? [rows.observed] : [];
  return operationOf(
    recorder,
    attempt,
    { is: 'local', key, rows: added ? 'added' : rowCount(after) < rowCount(before.view) ? 'removed' : undefined },
    [{ that: 'stores', key }, ...seen],
  );
}
