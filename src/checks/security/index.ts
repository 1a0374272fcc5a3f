import { spellDenial } from '../../environment/rights/grants';
import { unclear } from '../../environment/rights/replies';
import { forBoth } from '../../model/sides';
import type { Check, Exercise } from '../check';
import { subjectOf } from '../network/endpoints';
import { judged, unobserved, type Outcome } from '../outcome';
import { notPlanned, probedUnitOf, underDenial } from '../permissions';
import { judgeScreen, ONLY_REWRITTEN, SCREEN, type Case } from '../permissions/judge';
import { boundsProbe, judgeBounds, type BoundsTrial } from './bounds';
import { judgeServed } from './served';
import { deniedWrite } from './write';

export const FOREIGN = 'foreign-record';
export const WRITE = 'write:';

/** A subject is a denial's name and one of: `screen`, a read's endpoint, `write:` with an action, `foreign-record`. */
export const security: Check = {
  viewports: ['desktop'],
  subjects: ({ access }) => access?.checks.security ?? {},
  exercise(subject, setting) {
    const { denials, bounds } = setting.unit.access;
    const login = Object.keys(bounds).find((each) => subject === `as:${each}/${FOREIGN}`);
    const bound = bounds[login ?? ''];
    if (login !== undefined && bound)
      return {
        probe: boundsProbe(login, bound, probedUnitOf(setting).routes),
        judge: (trials) => judgeBounds(login, bound, trials),
      } satisfies Exercise<BoundsTrial>;

    const [name, denial] = Object.entries(denials).find(([each]) => subject.startsWith(`${each}/`)) ?? [];
    if (name === undefined || !denial) return notPlanned(subject);
    const what = subject.slice(name.length + 1);
    if (what.startsWith(WRITE)) return deniedWrite(what.slice(WRITE.length), denial, setting);
    return underDenial(name, setting, (met) =>
      met.seen.candidate.means === 'rewrite'
        ? unobserved(ONLY_REWRITTEN)
        : what === SCREEN
          ? judgeHidden(met)
          : judgeRead(what, met),
    );
  },
};

/** It is planned for a screen that the reference refuses, or hides every link to. */
function judgeHidden(met: Case): Outcome {
  const message = `${spellDenial(met.denial)}, no link leads to this screen, and both apps show it at its address. This is pre-existing.`;
  return (
    judgeScreen(met) ??
    judged([{ kind: 'screen-reachable', severity: 'error', shared: true, message, cause: `reachable:${met.scene.unit.id}` }])
  );
}

function judgeRead(subject: string, { seen, denial }: Case): Outcome {
  const endpoint = Object.keys(seen.reference.reads).find((each) => subjectOf(each) === subject);
  if (endpoint === undefined) return unobserved('The reference no longer makes this request. Run "parity plan".');
  const replies = forBoth((side) => seen[side].reads[endpoint] ?? unclear('nothing, since it does not make this request'));
  return judgeServed(replies, { kind: 'request-served', when: spellDenial(denial), what: endpoint, cause: `served:${endpoint}` });
}
