import { wordsOf, type Driver } from '../../driver/driver';
import { intentOfLabel } from '../../language/intent';
import { textsShownIn } from '../../match/shown-values';
import { isRecordStep, isSetUpStep, stepsOf } from '../../match/steps';
import { SIDES, type Both, type Side } from '../../model/finding';
import { SHELL } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { OWN_MARK } from '../../model/marks';
import type { Unit } from '../../model/plan';
import { bestRoute, isInApp, segmentsOf } from '../../model/route-patterns';
import { forBoth } from '../../model/sides';
import type { DeclaredRule } from '../../model/survey';
import { tabsIn } from '../../model/tabs';
import type { Trial, View } from '../../model/trial';
import { signsOfAddress } from '../../network/writes/links';
import { groupBy } from '../../text/collections';
import { viewBefore } from '../behaviour/moments';
import type { Setting } from '../check';
import { subjectOf } from '../network/endpoints';

// Which screens a write may reach, and which of the plan's writing actions lead to the record that it made or changed.
export interface Way {
  unit: Unit;
  /** From the unit's screen. */
  steps: string[];
  /** The request that it ends in. */
  write: string;
  /** Those of the unit that has the form. */
  rules: DeclaredRule[];
}

/** The units whose screens are watched, the unit's own first. */
export function unitsNear({ unit, units }: Pick<Setting, 'unit' | 'units'>): Unit[] {
  const own = segmentsOf(unit.reference.route);
  const collections = Object.values(unit.writes).map((write) => subjectOf(write.replace(/^\S+/, 'GET').replace(/\/:id.*/, '')));
  const nearness = ({ reference, domain, known }: Unit): number =>
    [...segmentsOf(reference.route), undefined].findIndex((segment, at) => segment === undefined || segment !== own[at]) +
    Number(domain === unit.domain) +
    2 * Number(Object.keys(known.network ?? {}).some((read) => collections.some((each) => read.startsWith(each))));
  const others = units.filter(
    (other) => other.id !== SHELL && other.gap === undefined && SIDES.every((side) => other[side].path),
  );
  const byPath = groupBy(
    [unit, ...others.toSorted((a, b) => nearness(b) - nearness(a))],
    ({ reference }) => reference.path ?? '',
  );
  return [...byPath.values()].map(([first]) => first).slice(0, LIMITS.watchedScreens);
}

export const screensNear = (setting: Pick<Setting, 'unit' | 'units'>): Both<string>[] =>
  unitsNear(setting).map((unit) => forBoth((side) => unit[side].path ?? ''));

export function unitAt(units: readonly Unit[], side: Side, at: string): Unit | undefined {
  const screens = units.filter((unit) => unit.id !== SHELL && tabsIn(unit[side].path).length === 0);
  const route = isInApp(at)
    ? bestRoute(
        screens.map((unit) => unit[side].route),
        at,
      )
    : undefined;
  return screens.find((unit) => unit[side].route === route);
}

const waysOf = (unit: Unit): Way[] =>
  Object.entries(unit.writes)
    .map(([subject, write]) => ({ unit, steps: stepsOf(subject), write, rules: unit.rules }))
    .filter(({ steps: [first = ''] }) => !isSetUpStep(first) && !isRecordStep(first));

export const fillsForm = ({ steps }: Pick<Way, 'steps'>): boolean => steps.includes('fill');

function removes({ steps, write }: Way): boolean {
  const [method, route = ''] = write.split(' ');
  const names = steps.map((step) => step.replace(/^\w+:/, '').replaceAll('-', ' '));
  return method === 'DELETE' || [signsOfAddress(route).intent, ...names.map((name) => intentOfLabel(name))].includes('removes');
}

/** The way that deletes the record, or else one that does anything but save its form, as archiving does. */
export const removalAmong = (ways: readonly Way[]): Way | undefined =>
  ways.find((way) => !fillsForm(way) && removes(way)) ??
  ways.find((way) => !ways.some((other) => fillsForm(other) && other.write === way.write));

/** The forms that may make a record for this unit's list: its own, and those on the screens below it. */
export function creatorsFor({ unit, units }: Pick<Setting, 'unit' | 'units'>): Way[] {
  const below = units.filter(
    ({ reference: { route } }) =>
      route.startsWith(`${unit.reference.route}/`) && !route.slice(unit.reference.route.length).includes(':'),
  );
  return [unit, ...below].flatMap(waysOf).filter((way) => fillsForm(way) && way.write.startsWith('POST '));
}

export const showsOwnRecord = (view: View): boolean => textsShownIn(view).some((text) => text.includes(OWN_MARK));

/** The writing actions on the marked record, from the reference's screen as it is now: in its row, behind its row's links, or on its own screen. */
export function waysToOwnRecord(driver: Driver, unit: Unit, units: readonly Unit[]): Way[] {
  const inOwnRow = driver.subjects.filter((subject) =>
    driver.controlsOf(subject).some((control) => wordsOf(control).join().includes(OWN_MARK)),
  );
  const isItsScreen = inOwnRow.length === 0 && showsOwnRecord(driver.view);
  const starts = isItsScreen ? driver.subjects.filter(({ repeated }) => !repeated) : inOwnRow;
  const direct = waysOf(unit).filter(({ steps }) => starts.some(({ key }) => key === steps[0]));
  const linked = inOwnRow.flatMap(({ key, destination }) => {
    const behind = unitAt(units, 'reference', destination);
    return behind && behind !== unit ? waysOf(behind).map((way) => ({ ...way, unit, steps: [key, ...way.steps] })) : [];
  });
  return [...direct, ...linked];
}

/** Its form was empty where it took the mark. */
export function isCreation(trial: Trial): boolean {
  return trial.moves.some(({ acts }, at) => {
    const bearer = acts.find(({ value }) => value?.startsWith(OWN_MARK));
    return bearer !== undefined && viewBefore(trial, at).subjects.some(({ key, state }) => key === bearer.on && !state.value);
  });
}
