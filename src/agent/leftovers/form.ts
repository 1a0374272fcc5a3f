// A form that code could not fill. The model proposes values, and the reference must then send it.
import { z } from 'zod';
import { groupBy } from '../../base/collections';
import { quote } from '../../base/words';
import { isField } from '../../browser/acting/forms';
import { LEFTOVER_REASONS, leftoverOf } from '../../checks/leftovers';
import { fieldTrialSchema, isSent } from '../../checks/validation/probe';
import { checksOf } from '../../plan/check-lists';
import { asData, DATA_NOT_ORDERS, PageList } from '../page-list';
import { tryCheck, type Finder } from './leftover';

const SYSTEM = `A form refuses the test values that it was given. Propose made-up values that it will accept, for the fields that need another.
${DATA_NOT_ORDERS}`;
const MOST_ROUNDS = 3;

const valuesSchema = z.object({ values: z.array(z.object({ ref: z.string(), value: z.string().max(500) })) });

export const forms: Finder = ({ unit, statuses }) => {
  const stuck = checksOf(unit).filter(({ id }) => statuses.some(({ check }) => check.id === id && leftoverOf(check) === 'form'));
  // The checks of one form share the way to it.
  return [...groupBy(stuck, ({ subject }) => subject.replace(/\+[^+]*$/, '')).values()].map(([planned]) => ({
    id: planned.id,
    check: planned.check,
    async settle(desk) {
      const values: Record<string, string> = {};
      for (let round = 0; ; round++) {
        const { shown } = await tryCheck(desk, planned, { values });
        const { way, valid } = fieldTrialSchema.safeParse(shown.recordings.desktop?.reference.seen).data ?? {};
        const view = way?.moves.at(-1)?.view;
        if (!view || !valid) return {};
        if (isSent(valid)) return { confirmed: { values } };
        if (round === MOST_ROUNDS) return { opinion: `${LEFTOVER_REASONS.form}, also in ${MOST_ROUNDS} tries of its own.` };

        const list = new PageList();
        const lines = [...list.whole(view), `refused with: ${valid.message ? quote(valid.message.text) : 'no message'}`];
        const answer = await desk.client.ask({ unit: unit.id, role: 'planner', system: SYSTEM }, valuesSchema, asData(lines));
        for (const { ref, value } of answer.values) {
          const field = view.subjects.find((subject) => subject.key === list.keyOf(ref) && isField(subject));
          if (field && !Object.hasOwn(unit.values, field.label)) values[field.label || field.key] = value;
        }
      }
    },
  }));
};
