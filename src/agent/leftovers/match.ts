// A control that has several possible counterparts. The model picks one, and it must then do what the reference's does.
import { z } from 'zod';
import { leftoverOf } from '../../checks/leftovers';
import { Scene } from '../../checks/scene';
import { configFor } from '../../config/unit-config';
import { titleOf } from '../../match/subjects';
import { observationSchema } from '../../model/observation';
import { forBoth } from '../../model/sides';
import { checksOf } from '../../plan/check-lists';
import { asData, DATA_NOT_ORDERS, PageList } from '../page-list';
import { tryCheck, type Finder } from './leftover';

const SYSTEM = `A web app was rewritten. Say which control of the new app took the place of the old one, by its ref, or null if none did.
${DATA_NOT_ORDERS}`;

export const matches: Finder = ({ unit, statuses }) =>
  checksOf(unit)
    .filter(({ id }) => statuses.some(({ check }) => check.id === id && leftoverOf(check) === 'match'))
    .map((planned) => ({
      id: planned.id,
      check: planned.check,
      async settle(context) {
        const loads = (await tryCheck(context, planned)).shown.recordings.desktop;
        const pair = forBoth((side) => observationSchema.parse(loads?.[side].seen));
        const scene = new Scene(unit, context.plan.units, configFor(context.config, unit, 'reference'), { desktop: pair });
        const old = scene.subject(planned.subject);
        const match = old && scene.counterparts().of(old);
        if (!old || match?.outcome !== 'ambiguous') return {};

        const list = new PageList();
        const lines = [
          `old: ${titleOf(old)}, under "${old.section}"`,
          ...match.candidates.map((each) => `new: ${list.controlLine(each)}, under "${each.section}"`),
        ];
        const { ref } = await context.client.ask(
          { unit: unit.id, role: 'judge', system: SYSTEM },
          z.object({ ref: z.string().nullable() }),
          asData(lines),
        );
        const chosen = match.candidates.find(({ key }) => key === list.keyOf(ref ?? ''));
        if (!chosen) return { opinion: `The ${titleOf(old)} has no counterpart.` };
        const confirmed = { controls: { [old.label]: chosen.label } };
        const action = checksOf(unit).find(({ check, subject }) => check === 'behaviour' && subject === planned.subject);
        const isSame = action !== undefined && (await tryCheck(context, action, confirmed)).outcome.verdict === 'pass';
        return isSame
          ? { confirmed }
          : { opinion: `The ${titleOf(old)} became the ${titleOf(chosen)}. The two were not seen to do the same.` };
      },
    }));
