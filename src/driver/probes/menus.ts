import type { Locator } from '@playwright/test';
import { isCommand } from '../../language/intent';
import { phraseOf } from '../../language/likeness';
import { familyOf, spokenName } from '../../match/labels';
import { subjectsOf } from '../../match/subjects';
import type { Control, Handle, Subject } from '../../model/observation';
import { patiently } from '../input/patience';
import type { App } from '../tab/app';
import { Tab } from '../tab/tab';

export const HOVER = 'hover';
const MOST_OPENERS = 16;
const ROW = 'tbody tr, [role=row]:has([role=cell], [role=gridcell]), main li';

export const isInSight = ({ presence }: Pick<Control, 'presence'>): boolean => presence === 'shown' || presence === 'on-hover';

/** A control that says, by its attributes or its name, that it shows more controls or options. */
export function isOpener(subject: Subject): boolean {
  if (subject.presence !== 'shown' || subject.state.disabled || isCommand(subject.label, subject.language)) return false;
  if (subject.role === 'combobox') return subject.options === undefined;
  if (familyOf(subject) !== 'action') return false;
  if (subject.opens) return subject.destination === '' || subject.role !== 'tab';
  const name = spokenName(subject);
  const promisesMore =
    phraseOf(subject.label).verbs.has('menu') || /\b(navigation|advanced|expand|filters|toggle)\b|[▾▼⌄]/i.test(name);
  return subject.destination === '' && subject.type !== 'submit' && (promisesMore || name === '');
}

interface Effect {
  /** The path that the press led to, when it left the screen. */
  ledTo?: string;
  /** The controls that appeared. A list of options is the pressed control again, with those options. */
  appeared: Subject[];
}

/** Presses each subject from a fresh screen, with writes held, and says what followed. `HOVER` hovers over a row. */
export async function pressEach(
  app: App,
  handle: Handle,
  keys: readonly string[],
  data: ReadonlySet<string>,
): Promise<Map<string, Effect>> {
  const effects = new Map<string, Effect>();
  const waiting = [...keys];
  while (waiting.length > 0) {
    await Tab.using(app, handle.viewport, async (tab) => {
      const load = await tab.load(handle.path);
      if (load.outcome !== 'settled') throw new Error(load.reason);
      tab.blocker.confine();
      await pressInTurn(tab, waiting, data, effects);
    });
  }
  return effects;
}

/** Takes keys from `waiting` for as long as the screen can be brought back to how it was, which spares a load for each. */
async function pressInTurn(tab: Tab, waiting: string[], data: ReadonlySet<string>, effects: Map<string, Effect>): Promise<void> {
  const inSight = async (): Promise<Control[]> => (await tab.read()).controls.filter(isInSight);
  const keysOf = (controls: Control[]): string =>
    subjectsOf(controls, data)
      .map(({ key }) => key)
      .join();
  const screenOf = (path: string): string => path.replace(/\?[^#]*/g, '');
  const start = screenOf(tab.path);
  let before = await inSight();
  const atFirst = keysOf(before);

  for (let key = waiting.shift(); key !== undefined; key = waiting.shift()) {
    const subject = subjectsOf(before, data).find((each) => each.key === key);
    if (!(key === HOVER ? await hoverOverRow(tab) : subject && (await tab.press(subject)))) continue;
    const left = screenOf(tab.path) !== start;
    effects.set(key, left ? { ledTo: tab.path, appeared: [] } : { appeared: await appearedSince(tab, before, subject, data) });
    if (waiting.length === 0 || !tab.page.url().startsWith('http')) return;

    await tab.page.mouse.move(0, 0);
    await (left
      ? tab.page.goBack({ waitUntil: 'commit', timeout: 3000 }).catch(() => undefined)
      : tab.page.keyboard.press('Escape'));
    if ((await tab.settle()).outcome !== 'settled' || screenOf(tab.path) !== start) return;
    tab.blocker.confine();
    before = await inSight();
    if (keysOf(before) !== atFirst) return;
  }
}

async function appearedSince(
  tab: Tab,
  before: Control[],
  pressed: Subject | undefined,
  data: ReadonlySet<string>,
): Promise<Subject[]> {
  const known = new Set(before.map(({ ref }) => ref.join()));
  const { controls, options } = await tab.read();
  const appeared = subjectsOf(
    controls.filter((control) => isInSight(control) && !known.has(control.ref.join())),
    data,
  );
  const list = pressed && options.length > 0 ? [{ ...pressed, options: options.map((label) => ({ label, value: '' })) }] : [];
  return tab.redactor.deep([...appeared, ...list].map((subject) => ({ ...subject, via: pressed?.key ?? HOVER })));
}

const firstRowOf = ({ page }: Tab): Locator => page.locator(ROW).filter({ visible: true }).first();

/** Whether the screen has a menu, a tab or a row, so that `openMenus` is worth a load. */
export const mayShowMore = async (tab: Tab, subjects: Subject[]): Promise<boolean> =>
  subjects.some(isOpener) || (await firstRowOf(tab).count()) > 0;

async function hoverOverRow(tab: Tab): Promise<boolean> {
  const row = firstRowOf(tab);
  if (
    (await row.count()) === 0 ||
    !(await patiently(tab, (options) => row.hover(options)).then(
      () => true,
      () => false,
    ))
  )
    return false;
  await tab.settle();
  return true;
}

/** The controls that appear when each menu or tab is opened, or a row is hovered. The screen's own menus go first. */
export async function openMenus(app: App, handle: Handle, subjects: Subject[], data: ReadonlySet<string>): Promise<Subject[]> {
  const openers = subjects.filter(isOpener).sort((a, b) => Number(a.landmark !== undefined) - Number(b.landmark !== undefined));
  const effects = await pressEach(app, handle, [HOVER, ...openers.slice(0, MOST_OPENERS).map(({ key }) => key)], data);
  return [...effects.values()].flatMap(({ appeared }) => appeared);
}
