import type { Renames } from '../match/match-evidence';
import { titleOf } from '../match/subjects';
import { findCounterparts } from '../checks/counterparts';
import type { Both } from '../model/finding';
import type { Observation, Subject } from '../model/observation';
import type { PlacedControl } from '../model/result';

function placed(subject: Subject, key?: string): PlacedControl {
  const { x, y, width, height } = subject.box;
  const box = { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
  return { key, title: titleOf(subject), box };
}

/** Where the controls are in both screenshots. They are matched as the judges match them, since checks go by the reference's keys. */
export function placeControls({ reference, candidate }: Both<Observation>, renames: Renames): Both<PlacedControl[]> {
  const counterparts = findCounterparts({ reference, candidate }, renames);
  const keys = new Map<Subject, string>();
  for (const subject of reference.subjects) {
    const match = counterparts.of(subject);
    if (match.outcome === 'matched' && !(match.merged && keys.has(match.counterpart))) keys.set(match.counterpart, subject.key);
    if (match.outcome === 'ambiguous') for (const each of match.candidates) keys.set(each, keys.get(each) ?? subject.key);
  }
  return {
    reference: reference.subjects.map((subject) => placed(subject, subject.key)),
    candidate: candidate.subjects.map((subject) => placed(subject, keys.get(subject))),
  };
}
