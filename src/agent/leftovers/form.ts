// A form that code could not fill. The model proposes values, and the reference must then send it.
import { z } from 'zod';
import { leftoverOf } from '../../checks/leftovers';
import { fieldTrialSchema, isSent } from '../../checks/validation/probe';
import { isField } from '../../match/forms';
import { joinSteps, stepsOf } from '../../match/steps';
import { trialSchema, type View } from '../../model/trial';
import { checksOf, type PlannedCheck } from '../../plan/check-lists';
import { groupBy } from '../../text/collections';
import { asData, DATA_NOT_ORDERS, PageList } from '../page-list';
import { tryCheck, type Finder, type LeftoverContext } from './leftover';

const SYSTEM = `A form refuses the test values that it was given. Propose made-up values that it will accept, for the fields that need another.
${DATA_NOT_ORDERS}`;
const MOST_ROUNDS = 3;

const valuesSchema = z.object({ values: z.array(z.object({ ref: z.string(), value: z.string().max(500) })) });

/** The reference once the form has been filled and sent, which is when it says what is wrong. */
async function refusalOf(
  context: LeftoverContext,
  planned: PlannedCheck,
  values: Record<string, string>,
): Promise<View | undefined> {
  const toSubmit = stepsOf(planned.subject.split('/', 1)[0] ?? '').slice(0, -1);
  const subject = joinSteps(toSubmit.toSpliced(-1, 0, 'fill'));
  const { shown } = await tryCheck(context, { ...planned, check: 'behaviour', subject }, { values });
  return trialSchema.safeParse(shown.recordings.desktop?.reference.seen).data?.moves.at(-1)?.view;
}

export const forms: Finder = ({ unit, statuses }) => {
  const stuck = checksOf(unit).filter(({ id }) => statuses.some(({ check }) => check.id === id && leftoverOf(check) === 'form'));
  // The checks of one form share the way to it.
  return [...groupBy(stuck, ({ subject }) => subject.replace(/\+[^+]*$/, '')).values()].map(([planned]) => ({
    id: planned.id,
    check: planned.check,
    async settle(context) {
      const values: Record<string, string> = {};
      for (let round = 0; ; round++) {
        const { shown } = await tryCheck(context, planned, { values });
        const { valid } = fieldTrialSchema.safeParse(shown.recordings.desktop?.reference.seen).data ?? {};
        if (!valid) return {};
        if (isSent(valid)) return { confirmed: { values } };
        if (round === MOST_ROUNDS)
          return { opinion: `No values were found that the reference's form accepts, also in ${MOST_ROUNDS} tries of its own.` };

        const view = await refusalOf(context, planned, values);
        if (!view) return {};
        const list = new PageList();
        const answer = await context.client.ask(
          { unit: unit.id, role: 'planner', system: SYSTEM },
          valuesSchema,
          asData(list.whole(view)),
        );
        for (const { ref, value } of answer.values) {
          const field = view.subjects.find((subject) => subject.key === list.keyOf(ref) && isField(subject));
          if (field && !Object.hasOwn(unit.values, field.label)) values[field.label || field.key] = value;
        }
      }
    },
  }));
};
