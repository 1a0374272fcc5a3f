// An address that the reference forwards to a screen, as "/" often is, has to lead to that screen's counterpart.
import { kindOfScreen } from '../../match/screen-kind';
import { SCREENS } from '../../match/thresholds';
import { fitsRoute } from '../../model/route-patterns';
import { type View, viewSchema } from '../../model/trial';
import type { Exercise, Setting } from '../check';
import { SCREEN_WORDS } from '../obstacles';
import { judged, unsettled } from '../outcome';
import { resemblance } from './route';

export const ADDRESS = 'address:';

export const oldAddressExercise = (route: string, { unit }: Setting): Exercise<View> => ({
  probe: {
    name: `open ${route}`,
    schema: viewSchema,
    async run(driver) {
      const usesHash = /#!?\//.test(unit[driver.tab.app.side].path ?? '') && route !== '/';
      await driver.open();
      return driver.look(await driver.tab.load(usesHash ? `/#${route}` : route));
    },
  },
  judge(seen, scene) {
    const { reference, candidate } = seen;
    if (reference.load.outcome !== 'settled') return unsettled('reference', reference.load);
    if (candidate.load.outcome !== 'settled') return unsettled('candidate', candidate.load);
    const kind = kindOfScreen(candidate);
    const own = reference.subjects.filter(({ landmark }) => landmark === undefined);
    const isAlike = Math.min(...resemblance(seen, scene.at(seen).counterparts(), own)) >= SCREENS.sameDestination;
    if (kind === 'content' && (isAlike || fitsRoute(unit.candidate.route, candidate.landed))) return judged([]);
    const shown = kind === 'content' ? 'another screen' : SCREEN_WORDS[kind];
    return judged([
      {
        kind: 'redirect-lost',
        severity: kind === 'content' ? 'warning' : 'error',
        message: `The reference forwards ${route} to ${unit.reference.route}. The candidate shows ${shown} there.`,
        reference: { value: reference.landed },
        candidate: { value: candidate.landed },
      },
    ]);
  },
});
