import type { CheckName } from '../model/finding';
import { accessibility } from './accessibility';
import { behaviour } from './behaviour';
import type { Check } from './check';
import { completeness } from './completeness';
import { lostScreen } from './completeness/route';
import { consistency } from './consistency';
import { consoleCheck } from './console';
import { content } from './content';
import { gates } from './gates';
import { inventory } from './inventory';
import { layout } from './layout';
import { network } from './network';
import { obstacleIn, onlyIn } from './obstacles';
import { blocked, dueTo, judged, unobserved, type Outcome } from './outcome';
import { permissions } from './permissions';
import type { Scene } from './scene';
import { security } from './security';
import { states } from './states';
import { validation } from './validation';
import { visual } from './visual';

export const CHECKS: Record<CheckName, Check> = {
  inventory,
  completeness,
  content,
  layout,
  console: consoleCheck,
  network,
  gates,
  behaviour,
  validation,
  states,
  permissions,
  security,
  consistency,
  accessibility,
  visual,
};

/** Whether both apps show the unit's screen, so that there is something to exercise. */
export const canExercise = (scene: Scene): boolean => !obstacleIn(scene, 'desktop') && !lostScreen(scene);

/** Judges a subject from the unit's page loads. */
export function judge(name: CheckName, subject: string, scene: Scene): Outcome {
  const check = CHECKS[name];
  const obstacle = check.viewports.map((viewport) => obstacleIn(scene, viewport)).find(Boolean);
  if (obstacle) return obstacle;

  const lost = lostScreen(scene);
  // The console often says why a screen is broken. On a route that is gone it says nothing of this unit.
  const outcome =
    !lost || (name === 'console' && lost.kind === 'screen-broken')
      ? (check.judge?.(subject, scene) ??
        dueTo('environment', unobserved('Unstable: the screen did not load at first, and did on a rerun.')))
      : name === 'completeness' && subject === 'route'
        ? judged([lost])
        : blocked(lost.message, lost);

  const { reference, candidate } = scene.pair();
  const stuck = onlyIn(candidate, reference, name === 'network' ? [] : ['open', 'held']);
  if (!stuck || !outcome.differences.some(({ severity }) => severity === 'error')) return outcome;
  const request = `${stuck.method} ${stuck.path}`;
  return unobserved(
    stuck.outcome === 'open'
      ? `The candidate had no answer to ${request} in time, so its screen may be incomplete.`
      : `The candidate's ${request} was held as a write, so its screen may be incomplete. If it only reads, add it to "reads" in the config.`,
  );
}
