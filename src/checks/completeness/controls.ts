import { bestRoute, isInApp, routeShape } from '../../model/route-patterns';
import { quote } from '../../text/words';
import { titleOf } from '../../match/subjects';
import type { Subject } from '../../model/observation';
import { combined, judged, unobserved, type Difference, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { ambiguity } from '../unmatched';
import { columnCause } from './columns';

export function judgeControls(scene: Scene): Outcome {
  const subjects = scene
    .pair()
    .reference.subjects.filter((subject) => (scene.isShell ? scene.inShell(subject) : !scene.isAnothers(subject)));
  const plansControls = Object.keys(scene.unit.known.inventory ?? {}).some((key) => key !== 'screen');
  if (scene.isShell && plansControls && subjects.length === 0)
    return unobserved('The reference no longer shows the shell that was planned. Run "parity plan".');
  return combined(
    subjects.map((subject) => {
      const match = scene.counterparts().of(subject);
      if (match.outcome === 'ambiguous') return ambiguity(subject, match.candidates);
      return judged(match.outcome === 'missing' ? [missingControl(subject, scene)] : []);
    }),
  );
}

/** A badge, or the only page of a pager. */
const isIdleNumber = ({ key }: Subject, { unit }: Scene): boolean => key.includes(':number') && (unit.idle ?? []).includes(key);

export function missingControl(subject: Subject, scene: Scene): Difference {
  const { reference, candidate } = scene.pair();
  const column = reference.screen.columns.find(({ name }) => name === subject.column || name === subject.label);
  const route = isInApp(subject.destination) ? bestRoute(Object.keys(scene.renames.routes), subject.destination) : undefined;
  const asText = subject.label === '' && subject.name !== '' && candidate.screen.text.split('\n').includes(subject.name);
  const leadsTo = subject.destination === '' ? '' : `, which leads to ${route ?? subject.destination},`;
  const stillThere = candidate.screen.columns.find(({ name }) => name === column?.name);
  return {
    check: 'completeness',
    subject: subject.key,
    kind: 'control-missing',
    severity: isIdleNumber(subject, scene) ? 'warning' : 'error',
    message: `The ${titleOf(subject)}${leadsTo} is missing from the candidate${asText ? `: ${quote(subject.name)} is plain text there` : ''}.`,
    cause: column && !stillThere ? columnCause(column, scene) : route && `route:${routeShape(route)}`,
    reference: { value: subject.name, box: subject.box },
    candidate: { box: stillThere?.box },
  };
}
