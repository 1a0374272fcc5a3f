import { z } from 'zod';
import type { Probe } from '../../driver/probes/probe';
import { tourSchema, violationSchema, type Tour, type Violation } from '../../model/accessibility';
import type { Both } from '../../model/finding';
import { LIMITS } from '../../model/limits';
import { forBoth } from '../../model/sides';
import { judged, unless, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { violationsOn } from './axe';
import { judgeFocusRings, judgeReach, pairsOf, type Pairing } from './keyboard';
import { KeyboardWalker } from './keyboard-walker';
import { operate } from './operating';
import { hasShell, ownerIn } from './ownership';
import { readingSchema, readScreen } from './reading';
import { newViolations } from './rules';
import { judgeText } from './text';

const screenTrialSchema = readingSchema.extend({ violations: z.array(violationSchema), tour: tourSchema });
export type ScreenTrial = z.infer<typeof screenTrialSchema>;

/** One load serves the rules, the texts and the keyboard. Only the unit's own subjects are operated. */
export const screenProbe = (isOwn: (key: string) => boolean): Probe<ScreenTrial> => ({
  name: 'accessibility',
  schema: screenTrialSchema,
  async run(driver, guide) {
    const reading = await readScreen(driver);
    if (reading.view.load.outcome !== 'settled') return { ...reading, violations: [], tour: { controls: {}, cutShort: true } };
    // The findings point at places on the screen as it loads.
    await driver.takeEvidence();
    const violations = await violationsOn(driver.tab);
    const { subjects } = driver;
    const walker = await KeyboardWalker.of(driver, subjects);
    await walker.walk('Tab');
    const own = guide
      ? pairsOf({ reference: guide.view, candidate: reading.view }, isOwn, driver.renames).map(({ candidate }) => candidate)
      : subjects.filter(({ key }) => isOwn(key));
    await operate(driver, walker, own, () => driver.open());

    return { ...reading, violations, tour: walker.tour };
  },
});

type Judge = (trials: Both<ScreenTrial>, scene: Scene) => Outcome;

const toursOf = (trials: Both<ScreenTrial>): Both<Tour> => forBoth((side) => trials[side].tour);
const plannedPairs = (trials: Both<ScreenTrial>, scene: Scene): Pairing[] =>
  pairsOf(
    forBoth((side) => trials[side].view),
    (key) => Object.hasOwn(scene.unit.known.inventory ?? {}, key),
    scene.renames,
  );

export const SCREEN_JUDGES: Record<string, Judge> = {
  rules(trials, scene) {
    const inOwnPart = ownerIn(scene, 'candidate');
    const isOwn = (violation: Violation): boolean =>
      violation.box ? inOwnPart(violation) : !hasShell(scene) || scene.isShell !== (violation.rule === 'document-title');
    const oldTexts = trials.reference.texts.map(({ text }) => text);
    const violations = forBoth((side) => trials[side].violations);
    // Only contrast is compared element by element.
    const isCutShort = violations.candidate.filter(({ rule }) => rule === 'color-contrast').length >= LIMITS.violations;
    return unless(
      isCutShort &&
        `The candidate has ${LIMITS.violations} texts or more with too little contrast, and the rest were not compared. Give the unit a path with less data.`,
      judged(newViolations(violations, oldTexts, 'rules', isOwn)),
    );
  },
  keyboard: (trials, scene) =>
    judgeReach(plannedPairs(trials, scene), toursOf(trials), trials.candidate.view.subjects, 'keyboard'),
  focus: (trials, scene) => judgeFocusRings(plannedPairs(trials, scene), toursOf(trials), 'focus'),
  text: judgeText,
};
