import type { Driver } from '../../driver/driver';
import { byKey } from '../../driver/steps/walk';
import { takesText } from '../../match/forms';
import type { Keyed } from '../../model/accessibility';
import type { Subject } from '../../model/observation';
import type { Act, View } from '../../model/trial';
import { forbidsPress } from '../../network/writes/links';
import { groupBy } from '../../text/collections';
import { didAnything, effectOf } from '../behaviour/effect';
import { focusOn, type KeyboardWalker } from './keyboard-walker';

/** Brings back the state in which the subjects are on show. */
type Reset = () => Promise<unknown>;

export const pressKey = async (driver: Driver, value: string): Promise<View> =>
  (await driver.make(0, [{ do: 'key', value }], byKey(driver))).view;

/** Gives a subject the focus, ready for a key. False when it is gone, takes none or must not be touched. */
export async function takeHold(driver: Driver, key: string): Promise<boolean> {
  const subject = driver.subjects.find((each) => each.key === key);
  const control = subject && driver.controlOf(subject);
  if (!control || forbidsPress(driver.riskOf(subject, control))) return false;
  driver.announce(subject, control);
  return focusOn(driver, control);
}

/** Tries the arrow keys in each widget that Tab stops in only once, and Enter and Space on what the browser does not operate itself. */
export async function operate(
  driver: Driver,
  walker: KeyboardWalker,
  subjects: Subject[],
  reset: Reset,
  { most = Infinity, isFresh = true } = {},
): Promise<void> {
  const { builds, tour } = walker;
  const isReached = ({ key }: Subject): boolean => tour.controls[key]?.reached ?? false;
  const members = subjects.filter(({ key }) => builds.get(key)?.group !== undefined && builds.get(key)?.focusable);
  let needsReset = !isFresh;
  const afresh = async (): Promise<void> => {
    if (needsReset) await reset();
    needsReset = true;
  };

  for (const group of groupBy(members, ({ key }) => builds.get(key)?.group ?? '').values()) {
    const entry = group.find(isReached);
    if (!entry || group.every(isReached)) continue;
    await afresh();
    if (!(await arrowsMove(driver, walker, entry))) continue;
    for (const { key } of group) Object.assign(tour.controls[key] ?? {}, { reached: true });
  }

  const isHandMade = (subject: Subject): boolean =>
    builds.get(subject.key)?.native === false && !takesText(subject) && subject.role !== 'slider' && subject.role !== 'listbox';
  for (const subject of subjects.filter((each) => isReached(each) && isHandMade(each)).slice(0, most)) {
    await afresh();
    Object.assign(tour.controls[subject.key] ?? {}, { worksBy: await whatWorksOn(driver, subject) });
  }
}

async function arrowsMove(driver: Driver, walker: KeyboardWalker, { key }: Subject): Promise<boolean> {
  const subject = driver.subjects.find((each) => each.key === key);
  if (!subject || !(await focusOn(driver, subject))) return false;
  const from = await walker.stop();
  for (const arrow of ['ArrowRight', 'ArrowDown', 'ArrowLeft']) {
    await driver.tab.page.keyboard.press(arrow);
    await driver.tab.settle();
    if ((await walker.stop())?.element !== from?.element) return true;
  }
  return false;
}

async function whatWorksOn(driver: Driver, subject: Subject): Promise<Keyed['worksBy']> {
  if (!(await takeHold(driver, subject.key))) return undefined;
  // The focus alone may bring up a tooltip.
  await driver.look(await driver.tab.settle());
  const hasEffect = async (act: Act): Promise<boolean> => {
    const before = driver.view;
    const { view, hitch } = await driver.make(0, [act], byKey(driver));
    return !hitch && didAnything(effectOf(before, view, subject));
  };
  // A branch of a tree closes and opens by the arrow keys.
  const arrows = subject.state.expanded === undefined ? [] : ['ArrowLeft', 'ArrowRight'];
  for (const value of ['Enter', 'Space', ...(subject.opens || subject.chooses ? ['ArrowDown'] : []), ...arrows])
    if (await hasEffect({ do: 'key', value })) return 'keys';
  return (await hasEffect({ do: 'press', on: subject.key })) ? 'mouse' : 'nothing';
}
