import { z } from 'zod';
import type { Driver } from '../../driver/driver';
import { isOpener } from '../../driver/probes/menus';
import { follow } from '../../driver/probes/probe';
import { filesOf } from '../../driver/read/evidence';
import { byKey } from '../../driver/steps/walk';
import { isField } from '../../match/forms';
import { isRecordStep, isSetUpStep, stepsOf } from '../../match/steps';
import { subjectSchema, type Subject } from '../../model/observation';
import { trialSchema, viewSchema } from '../../model/trial';

/** All that one login is offered on a screen: on it, in its menus, and at the end of some ways through it. */
export const surfaceSchema = z.object({
  view: viewSchema,
  controls: z.array(subjectSchema),
  ways: z.record(z.string(), trialSchema),
});
export type Surface = z.infer<typeof surfaceSchema>;

interface SurfaceOptions {
  ways: string[];
  /** Whose menus to open. */
  isOwn(subject: Subject): boolean;
  /** What the reference did on those ways. */
  guide?: Surface['ways'];
  /** Called while the screen is as it loaded. */
  onLoad?(): Promise<unknown>;
}

export async function surfaceOf(driver: Driver, { ways, isOwn, guide, onLoad }: SurfaceOptions): Promise<Surface> {
  const view = await driver.open();
  if (view.load.outcome === 'settled') await onLoad?.();
  Object.assign(driver.files, await filesOf(driver.tab, view));
  const surface: Surface = { view, controls: [], ways: {} };
  const note = (subjects: Subject[]): void => {
    // One row may offer what another does not.
    const better = subjects.filter(
      (subject) => !surface.controls.some(({ key, state }) => key === subject.key && !state.disabled),
    );
    surface.controls = [...surface.controls.filter(({ key }) => !better.some((subject) => subject.key === key)), ...better];
  };
  const lookAround = async (): Promise<void> => {
    note(driver.subjects);
    const menus = driver.subjects.filter((subject) => isOwn(subject) && isOpener(subject) && !isField(subject));
    for (const { key } of menus) {
      const opened = await driver.make(0, [{ do: 'press', on: key }], byKey(driver));
      if (!opened.hitch && opened.view.landed.split('?')[0] === view.landed.split('?')[0]) note(opened.view.subjects);
      if (key !== menus.at(-1)?.key) await driver.make(0, [{ do: 'key', value: 'Escape' }], byKey(driver));
    }
  };
  await lookAround();
  for (const way of ways) {
    const steps = stepsOf(way);
    // Where its first control is gone in the reference, a way is not worth a load.
    const [first = ''] = steps;
    if (!guide && !isSetUpStep(first) && !isRecordStep(first) && !view.subjects.some(({ key }) => key === first)) continue;
    if (guide && (!guide[way] || !view.subjects.some(isOwn))) continue;
    surface.ways[way] = await follow(driver, steps, [], guide?.[way]);
    await lookAround();
  }
  return surface;
}
