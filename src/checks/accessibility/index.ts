import { guessRoute } from '../../model/route-patterns';
import { appearedIn } from '../../driver/steps/replay';
import { stepsOf } from '../../match/steps';
import type { Action, Check, Exercise } from '../check';
import { unobserved, type Outcome } from '../outcome';
import { judgePopup } from './popup';
import { popupProbe, type PopupTrial } from './popup-probe';
import { loadObstacle, readingSchema, readScreen, type Reading } from './reading';
import { SCREEN_JUDGES, screenProbe, type ScreenTrial } from './screen';
import { judgeLocale } from './text';

/** What tells the dialog or menu that an action opens from the unit's others, if it opens one. */
function popupOf({ subject, seen }: Action): string | undefined {
  if (!seen || stepsOf(subject).includes('fill') || seen.after.calls.some(({ write }) => write)) return undefined;
  const { before, after, trial } = seen;
  const keys = appearedIn(after, before).map(({ key }) => key);
  if (keys.length === 0) return undefined;
  if (after.dialog && after.dialog.title !== before.dialog?.title) return `dialog ${keys.join()}`;
  const { target } = trial.moves.at(-1) ?? {};
  const staysPut = guessRoute(before.landed) === guessRoute(after.landed) && after.dialog?.title === before.dialog?.title;
  const isMenu = target?.opens === true || keys.some((key) => key.startsWith('menuitem'));
  return target && isMenu && staysPut && !target.chooses && target.role !== 'tab' ? `menu ${target.key}` : undefined;
}

export const accessibility: Check = {
  viewports: ['desktop'],
  subjects({ subjects, actions, config }) {
    const popups = actions.map(popupOf);
    const openers = actions.filter((_, at) => popups[at] !== undefined && popups.indexOf(popups[at]) === at);
    return {
      rules: 'no rule of axe-core is newly broken',
      ...(subjects.length > 0 && {
        keyboard: 'the keyboard reaches and operates each control',
        focus: 'each control shows its focus',
      }),
      text: 'no raw key or value shows',
      ...Object.fromEntries([
        ...config.locales.map((locale) => [`text:${locale}`, `the text is translated in ${locale}`]),
        ...openers.flatMap(({ subject, title }) => [
          [`${subject}/rules`, `the rules of axe-core, after ${title}`],
          [`${subject}/keyboard`, `the keyboard, after ${title}`],
        ]),
      ]),
    };
  },
  exercise(subject, { unit }): Exercise<ScreenTrial> | Exercise<Reading> | Exercise<PopupTrial> | Outcome {
    const [, way, aspect = ''] = /^(.*)\/(rules|keyboard)$/.exec(subject) ?? [];
    if (way !== undefined)
      return {
        probe: popupProbe(stepsOf(way), unit.rules),
        judge: (seen, scene) => judgePopup(stepsOf(way), aspect, seen, scene),
      } satisfies Exercise<PopupTrial>;

    const locale = /^text:(.+)/.exec(subject)?.[1];
    if (locale !== undefined)
      return {
        probe: { name: `read in ${locale}`, schema: readingSchema, locale, run: readScreen },
        judge: (seen, scene) => loadObstacle(seen) ?? judgeLocale(locale, seen, scene),
      } satisfies Exercise<Reading>;

    const judge = SCREEN_JUDGES[subject];
    if (!judge) return unobserved(`"${subject}" is no check of accessibility. Run "parity plan".`);
    return {
      probe: screenProbe((key) => Object.hasOwn(unit.known.inventory ?? {}, key)),
      judge: (seen, scene) => loadObstacle(seen) ?? judge(seen, scene),
    } satisfies Exercise<ScreenTrial>;
  },
};
