import { z } from 'zod';
import { formLoginOf, NOBODY, redactorOf } from '../../config/logins';
import { meansOf } from '../../config/means';
import { logInByForm } from '../../environment/logins/login-form';
import { asLogin } from '../../environment/rights/denied';
import { firstLine } from '../../model/errors';
import { SIDES } from '../../model/finding';
import { SHELL } from '../../model/ids';
import type { Unit } from '../../model/plan';
import { fitsRoute, segmentsOf } from '../../model/route-patterns';
import { withoutTabs } from '../../model/tabs';
import { secretsOf } from '../../network/session';
import type { Exercise, Setting } from '../check';
import { judged, unobserved, type Outcome } from '../outcome';

export const DEEP_LINK = 'deep-link';

const arrivalSchema = z.union([z.object({ landed: z.string() }), z.object({ obstacle: z.string() })]);
type Arrival = z.infer<typeof arrivalSchema>;

/** A screen that both apps have, if possible one that the plan found closed to someone who is signed out. */
function linkedUnit({ units, config }: Setting): Unit | undefined {
  const isClosed = ({ access }: Unit): boolean =>
    Object.values(access.denials).some((denial) => meansOf(denial, config) === 'signed-out');
  const deep = units.filter(
    (unit) =>
      unit.id !== SHELL &&
      unit.gap === undefined &&
      SIDES.every((side) => unit[side].path !== undefined && segmentsOf(unit[side].route).length > 0),
  );
  // The first screen may be where every login lands anyway.
  return deep.findLast(isClosed) ?? deep.at(-1);
}

/** Opens a screen's address while signed out, logs in, and compares where that ends. */
export function deepLinkExercise(setting: Setting): Exercise<Arrival> | Outcome {
  const unit = linkedUnit(setting);
  if (!unit)
    return unobserved('The plan has only the start screen, so no link to another screen could be opened before the login.');
  return {
    probe: {
      name: `log in at ${unit.id}`,
      schema: arrivalSchema,
      // An app may end a user's other sessions at a login.
      writes: true,
      runAsOthers: (from) =>
        asLogin(NOBODY, { ...from, app: { ...from.app, isolated: true } }, async ({ tab }): Promise<Arrival> => {
          const { config, side } = tab.app;
          const login = formLoginOf(config);
          if (!login) return { obstacle: 'the login is not made through its form' };
          try {
            const session = await logInByForm(tab, { ...login, path: withoutTabs(unit[side].path ?? '') });
            if (session.timedOut !== undefined) return { obstacle: session.timedOut };
            const redactor = redactorOf(config, secretsOf(session));
            from.files['screenshot.png'] = await tab.screenshot(config.viewports.desktop.width);
            return { landed: redactor.text(tab.path) };
          } catch (error) {
            return { obstacle: tab.redactor.text(firstLine(error)) };
          }
        }),
    },
    judge({ reference, candidate }) {
      if ('obstacle' in reference) return unobserved(`Could not log in from a link in the reference: ${reference.obstacle}`);
      if ('obstacle' in candidate) return unobserved(`Could not log in from a link in the candidate: ${candidate.obstacle}`);
      const wasKept = fitsRoute(unit.reference.route, reference.landed);
      if (wasKept === fitsRoute(unit.candidate.route, candidate.landed)) return judged([]);
      return judged([
        {
          kind: wasKept ? 'deep-link-lost' : 'deep-link-kept',
          severity: wasKept ? 'error' : 'info',
          message: `A link to ${unit.reference.route} ends after the login at ${reference.landed} in the reference, and at ${candidate.landed} in the candidate.`,
          reference: { value: reference.landed },
          candidate: { value: candidate.landed },
        },
      ]);
    },
  };
}
