// A control that only the candidate has. The model tries whether it does what its label says.
import type { Condition } from '../../model/condition';
import { sha256, slug } from '../../model/ids';
import type { JourneyStep } from '../../model/journey';
import { quote } from '../../text/words';
import { attempt } from '../goal';
import { referee } from '../referee';
import { candidateStart, type Finder, type Leftover } from './leftover';

const IS_ACTION = /\/added:(button|link|menuitem|tab):/;

export const addedControls: Finder = ({ unit, sightings }) =>
  sightings.flatMap(({ finding: { id, kind, candidate } }): Leftover[] => {
    const name = candidate.value ?? '';
    const journey = `new-${slug(name)}-${sha256(id.slice(unit.id.length)).slice(0, 4)}`;
    if (kind !== 'control-added' || !IS_ACTION.test(id) || slug(name) === '' || Object.hasOwn(unit.journeys, journey)) return [];
    const settle: Leftover['settle'] = async (context) => {
      const start = await candidateStart(context);
      const pursuit = await attempt(
        context.client,
        start,
        unit.id,
        `Click the control named ${JSON.stringify(name.slice(0, 80))}, and see whether it does what that name says.`,
      );
      if (typeof pursuit === 'string') return {};
      if (pursuit.cutBy && pursuit.cutBy.ends !== 'question') throw pursuit.cutBy;
      const { verdict, reason, findings, advisories, trial } = await referee(start, name, pursuit);
      const keep = (steps: JourneyStep[], expect: Condition[]): Awaited<ReturnType<Leftover['settle']>> | undefined =>
        trial.moves.slice(0, steps.length).some(({ target }) => target && id.endsWith(`/added:${target.key}`))
          ? {
              confirmed: {
                journeys: { [journey]: { title: `${quote(name)} does what it says`, only: 'candidate', steps, expect } },
              },
            }
          : undefined;
      const [fault] = findings;
      const kept = fault
        ? keep(fault.steps, [{ noFault: fault.kind }])
        : verdict === 'pass'
          ? keep(pursuit.steps, pursuit.end?.conditions ?? [])
          : undefined;
      return (
        kept ?? {
          opinion: `Of ${quote(name)}: ${advisories.join(' ') || (pursuit.cutBy?.message ?? reason ?? 'It was not tried.')}`,
        }
      );
    };
    return [{ id, check: 'behaviour', settle }];
  });
