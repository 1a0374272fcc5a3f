import { SHELL } from '../../model/ids';
import type { Denial } from '../../model/permissions';
import { forBoth } from '../../model/sides';
import type { Check, Exercise, Setting } from '../check';
import { unobserved, type Outcome } from '../outcome';
import { contrastsIn, judgeDenial, type Case } from './judge';
import { denialProbe, type DenialTrial, type ProbedUnit } from './probe';

export const probedUnitOf = ({ unit, units }: Setting): ProbedUnit => ({
  id: unit.id,
  routes: forBoth((side) => unit[side].route),
  hasShell: units.some(({ id }) => id === SHELL),
});

export const notPlanned = (name: string): Outcome => unobserved(`The plan does not say what "${name}" is. Run "parity plan".`);

/** An exercise on one denial. All of them share its page loads. */
export function underDenial(
  name: string,
  setting: Setting,
  judge: (met: Case) => Outcome,
  denial: Denial | undefined = setting.unit.access.denials[name],
): Exercise<DenialTrial> | Outcome {
  if (!denial) return notPlanned(name);
  return {
    probe: denialProbe(denial, probedUnitOf(setting), setting.config, setting.isRerun),
    judge(trials, scene) {
      const seen = contrastsIn(trials);
      return 'verdict' in seen ? seen : judge({ name, denial, seen, scene });
    },
  };
}

export const permissions: Check = {
  viewports: ['desktop'],
  subjects: ({ access }) => access?.checks.permissions ?? {},
  exercise: (subject, setting) => underDenial(subject, setting, judgeDenial),
};
