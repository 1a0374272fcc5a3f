import { z } from 'zod';
import type { Driver } from '../../driver/driver';
import { follow, type Probe } from '../../driver/probes/probe';
import { textsOn } from '../../driver/read/texts';
import { appearedIn } from '../../driver/steps/replay';
import { endsTrial } from '../../driver/steps/walk';
import { callPage } from '../../driver/tab/call-page';
import { declines, isField } from '../../match/forms';
import { joinSteps } from '../../match/steps';
import { tourSchema, violationSchema } from '../../model/accessibility';
import { shownTextSchema, subjectSchema, type Subject } from '../../model/observation';
import type { DeclaredRule } from '../../model/survey';
import { trialSchema, type Trial, type View } from '../../model/trial';
import { viewBefore } from '../behaviour/moments';
import { violationsOn } from './axe';
import { KeyboardWalker } from './keyboard-walker';
import { operate, pressKey, takeHold } from './operating';

/** Where the focus is once the dialog or menu has closed. */
const landingSchema = z.enum(['opener', 'elsewhere', 'nowhere']);
type Landing = z.infer<typeof landingSchema>;

const popupSchema = z.object({
  /** `inline` is a menu whose items this app shows without one. */
  kind: z.enum(['dialog', 'menu', 'inline']),
  make: z.string(),
  subjects: z.array(subjectSchema),
  texts: z.array(shownTextSchema),
  violations: z.array(violationSchema),
  /** Whether keys on its button open a menu. Absent when the button takes no focus, or a dialog was opened. */
  opensByKey: z.boolean().optional(),
  /** Whether the focus is in a menu once it is open and the down arrow has been pressed. */
  takesArrows: z.boolean().optional(),
  tour: tourSchema.optional(),
  /** By the way of closing it. Absent where that does not close it. */
  landings: z.object({ escape: landingSchema.optional(), button: landingSchema.optional() }),
});
export type Popup = z.infer<typeof popupSchema>;

const popupTrialSchema = z.object({ trial: trialSchema, popup: popupSchema.optional() });
export type PopupTrial = z.infer<typeof popupTrialSchema>;

/** Opens a dialog or a menu, runs the rules on it, goes through it by keyboard and closes it. */
export const popupProbe = (steps: string[], rules: readonly DeclaredRule[]): Probe<PopupTrial> => ({
  name: `accessibility of ${joinSteps(steps)}`,
  schema: popupTrialSchema,
  async run(driver, guide) {
    const trial = await follow(driver, steps, rules, guide?.trial);
    const move = trial.moves.at(-1);
    if (move?.step !== steps.length - 1 || endsTrial(move)) return { trial };
    const before = viewBefore(trial, trial.moves.length - 1);
    const isDialog = move.view.dialog !== undefined && move.view.dialog.title !== before.dialog?.title;
    const subjects = move.needless ? driver.subjects : appearedIn(move.view, before);
    if (subjects.length === 0 && !isDialog) return { trial };

    const { page } = driver.tab;
    const popup: Popup = {
      kind: move.needless ? 'inline' : isDialog ? 'dialog' : 'menu',
      make: (isDialog ? await callPage(page.mainFrame(), 'dialogMake') : undefined) ?? '',
      subjects,
      texts: await textsOn(driver.tab),
      violations: move.needless ? [] : await violationsOn(driver.tab, subjects),
      landings: {},
    };
    await driver.takeEvidence();
    const retake = (count: number): Promise<Trial> =>
      follow(
        driver,
        steps.slice(0, count),
        rules,
        guide && { ...guide.trial, moves: guide.trial.moves.filter(({ step }) => step < count) },
      );
    const openers = trial.moves.flatMap(({ target }) => target?.key ?? []);
    if (popup.kind === 'inline') await tourInline(driver, popup);
    else if (isDialog) await tourDialog(driver, popup, openers, () => retake(steps.length));
    else await tourMenu(driver, popup, openers.slice(-1), () => retake(steps.length - 1));
    return { trial, popup };
  },
});

async function landingOf(driver: Driver, openers: string[]): Promise<Landing> {
  if (openers.includes(driver.view.focus ?? '')) return 'opener';
  return (await callPage(driver.tab.page.mainFrame(), 'focusStop', false)) ? 'elsewhere' : 'nowhere';
}

async function tourInline(driver: Driver, popup: Popup): Promise<void> {
  const walker = await KeyboardWalker.of(driver, popup.subjects);
  await walker.walk('Tab');
  popup.tour = walker.tour;
}

async function tourDialog(driver: Driver, popup: Popup, openers: string[], reopen: () => Promise<unknown>): Promise<void> {
  const walker = await KeyboardWalker.of(driver, popup.subjects, 'dialog');
  await walker.walk('Tab');
  popup.tour = walker.tour;

  const decliner = popup.subjects.find((subject) => !isField(subject) && declines(subject));
  const close = async (key: string): Promise<Landing | undefined> => {
    const { dialog, subjects } = await pressKey(driver, key);
    const opener = subjects.find((subject) => openers.includes(subject.key));
    if (dialog || !opener) return undefined;
    const landing = await landingOf(driver, openers);
    // The focus cannot return to what takes none, and that is a finding of its own.
    return landing === 'opener' || (await takeHold(driver, opener.key)) ? landing : undefined;
  };
  if (decliner) await takeHold(driver, decliner.key);
  popup.landings.escape = await close('Escape');
  if (decliner) {
    if (!driver.view.dialog) await reopen();
    if (await takeHold(driver, decliner.key)) popup.landings.button = await close('Enter');
  }
  await operate(driver, walker, popup.subjects, reopen, { isFresh: false });
}

async function tourMenu(driver: Driver, popup: Popup, openers: string[], goBack: () => Promise<unknown>): Promise<void> {
  const itemsIn = ({ subjects }: View): Subject[] =>
    subjects.filter(({ key }) => popup.subjects.some((item) => item.key === key));
  const open = async (): Promise<boolean | undefined> => {
    await goBack();
    if (!(await takeHold(driver, openers[0] ?? ''))) return undefined;
    for (const key of ['Enter', 'Space', 'ArrowDown']) if (itemsIn(await pressKey(driver, key)).length > 0) return true;
    return false;
  };
  popup.opensByKey = await open();
  if (!popup.opensByKey) return;
  const items = itemsIn(driver.view);
  const walker = await KeyboardWalker.of(driver, items, 'menu');
  await walker.note();
  // A menu that is only reached by tabbing through the rest of the page is not reached.
  const presses = items.reduce((sum, { count }) => sum + count, 3);
  await walker.walk('ArrowDown', presses);
  popup.takesArrows = Object.values(walker.tour.controls).some(({ reached }) => reached);
  await walker.walk('Tab', presses);
  popup.tour = walker.tour;
  const isStillOpen = itemsIn(await driver.look()).length > 0;
  if (isStillOpen && itemsIn(await pressKey(driver, 'Escape')).length === 0)
    popup.landings.escape = await landingOf(driver, openers);
  // A menu's items are made alike, so one stands for all.
  await operate(driver, walker, items, open, { isFresh: false, most: 1 });
}
