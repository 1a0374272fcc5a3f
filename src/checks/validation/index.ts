import { isDisposable } from '../../config/disposable';
import { declaredFor, rulesOf } from '../../driver/steps/values';
import { formFor } from '../../match/forms';
import { joinSteps, stepsOf } from '../../match/steps';
import { titleOf } from '../../match/subjects';
import type { Subject } from '../../model/observation';
import type { DeclaredRule } from '../../model/survey';
import type { Check, Exercise, Surveyed } from '../check';
import { unobserved, type Outcome } from '../outcome';
import { casesAgain, casesOf, isRuleName, RULE_TITLES, valueAtFirst, type Cases } from './cases';
import { judgeRule } from './judge';
import { valuesLeftToServer } from './posted';
import { fieldProbe, type FieldTrial } from './probe';
import { sentValuesProbe, type SentValues } from './sent-probe';

interface Varied {
  /** The steps to the form, and its button. */
  steps: string[];
  form: string;
  field: Subject;
  cases: Cases;
}

/** The fields of each form that the plan filled in. A form that is opened from two places of one screen is varied once. */
function variedIn({ actions, rules }: Surveyed): Varied[] {
  const known = new Set<string>();
  return actions.flatMap(({ subject, stepTitles, seen }) => {
    const steps = stepsOf(subject);
    const form = seen && steps.at(-2) === 'fill' ? formFor(seen.before.subjects, steps.at(-1)) : undefined;
    if (!seen || !form || form.searches || form.submit.key !== steps.at(-1)) return [];
    // Whatever its words, a form that only asks for data is a search.
    const sent = seen.after.calls.filter(({ kind }) => kind === 'data');
    if (sent.length > 0 && !sent.some(({ write }) => write) && !seen.before.dialog) return [];
    const shape = JSON.stringify(form.fields.map(({ key, rules: own, state }) => [key, own, state.required]));
    const filled = { ...seen.trial, moves: seen.trial.moves.filter(({ step }) => step < steps.length - 1) };
    const start = shape + form.fields.map((field) => Boolean(valueAtFirst(field, filled))).join();
    if (known.has(start)) return [];
    const casesFor = known.has(shape) ? casesAgain : casesOf;
    known.add(shape).add(start);
    return form.fields.flatMap((field) => {
      const act = filled.moves.at(-1)?.acts.find(({ on }) => on === field.key);
      const valid = act && field.type === 'file' ? '' : act?.value;
      const way = steps.filter((_, at) => at !== steps.length - 2);
      const place = stepTitles.at(-3);
      return valid === undefined
        ? []
        : {
            steps: way,
            form: place ? ` (after ${place})` : '',
            field,
            cases: casesFor(field, rulesOf(field, rules), valid, filled),
          };
    });
  });
}

/** Whether the browser tries a rule that source declares. */
export const isTried = (rule: DeclaredRule, surveyed: Surveyed): boolean =>
  rule.rule !== 'custom' &&
  variedIn(surveyed).some(({ field, cases }) => Object.keys(cases).length > 0 && declaredFor(field, [rule]).length > 0);

export const validation: Check = {
  viewports: ['desktop'],
  subjects: (surveyed) =>
    Object.fromEntries(
      variedIn(surveyed).flatMap(({ steps, form, field, cases }) =>
        Object.entries(RULE_TITLES)
          .filter(([rule]) => rule in cases)
          .map(([rule, words]) => [`${joinSteps([...steps, field.key])}/${rule}`, `${titleOf(field)}${form} ${words}`]),
      ),
    ),
  exercise(subject, setting): Exercise<FieldTrial, SentValues> | Outcome {
    const { unit, config, isRerun } = setting;
    const [path = '', rule = ''] = subject.split('/');
    const [submit, field] = stepsOf(path).slice(-2);
    if (!isRuleName(rule) || submit === undefined || field === undefined)
      return unobserved(`"${subject}" names no field and rule. Run "parity plan".`);
    const place = { way: stepsOf(path).slice(0, -2), submit, field };
    const planned = Object.keys(RULE_TITLES).filter((each) => Object.hasOwn(unit.known.validation ?? {}, `${path}/${each}`));
    return {
      probe: fieldProbe(place, unit.rules, isRerun ? [rule] : planned),
      followUp(trials) {
        const values = isDisposable(config) ? valuesLeftToServer(rule, trials, true) : [];
        return values.length > 0 ? sentValuesProbe(place, values, trials.reference.way, setting) : undefined;
      },
      judge: (trials, scene, earlier, sent) => judgeRule(place, rule, trials, scene, earlier, sent),
    };
  },
};
