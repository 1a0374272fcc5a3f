// Spoils one field at a time of a form that is known to send, and tells what the form refuses.
import { actOn } from '../../driver/steps/filling';
import { fitsPattern, rulesOf } from '../../driver/steps/values';
import { formFor, takesText, type Form } from '../../match/forms';
import type { Expectation, Step } from '../../model/map';
import type { Subject } from '../../model/observation';
import type { Act } from '../../model/trial';
import { REFUSAL } from '../../network/writes/held';
import type { FieldReport } from '../../page/fields';
import { formScope, isWrite } from '../play/requests';
import { reportOn } from './mend';
import { operationOf, type Attempt } from './operations';
import type { StepRecorder } from './step-recorder';

const MOST_FIELDS = 20;

interface Sent {
  attempt: Attempt;
  form: Form;
  filling: Step[];
  send: Step;
  request: string;
}

/** Without an act, the field is left as the form had it. */
type Spoil = { fault: 'missing' | 'invalid'; act?: Omit<Act, 'on'> };

function invalidValue(field: Subject): string | undefined {
  const rules = rulesOf(field, []);
  const { kind, min, max, minLength = 0, step } = rules;
  if (kind === 'number') return String(max === undefined ? (min ?? 0) - step : max + step);
  if (kind === 'email' || kind === 'url') return 'not an address';
  if (!fitsPattern('?!?', rules)) return '?!?';
  return kind === 'text' && minLength > 1 ? 'x'.repeat(minLength - 1) : undefined;
}

function spoilsOf(field: Subject): Spoil[] {
  if (!takesText(field)) {
    const [first] = field.type === 'select' ? (field.options ?? []) : [];
    const blank = first && /^(|null|\d+: null|undefined)$/.test(first.value) ? first.label : undefined;
    const isUnset = field.type === 'file' || (first !== undefined && ['', blank].includes(field.state.value));
    return isUnset ? [{ fault: 'missing' }] : blank === undefined ? [] : [{ fault: 'missing', act: { do: 'choose', value: '' } }];
  }
  const value = invalidValue(field);
  return [
    { fault: 'missing', act: { do: 'type', value: '' } },
    ...(value === undefined ? [] : [{ fault: 'invalid', act: { do: 'type', value } } as const]),
  ];
}

/** What shows that the form refused, if it did. */
async function refusalOf(
  recorder: StepRecorder,
  { form, send }: Sent,
  field: Subject,
  valid: FieldReport,
): Promise<{ steps: Step[]; observed: Expectation[] } | undefined> {
  const { driver } = recorder;
  const submit = driver.subjects.find(({ key }) => key === form.submit.key);
  if (!submit || !('on' in send)) return undefined;
  // An app may take a moment to enable its button again after the field before.
  if (await driver.isDisabled(submit)) await driver.tab.settle();
  let isDisabled = await driver.isDisabled(submit);
  if (!isDisabled) {
    await driver.takeCalls();
    isDisabled = 'hitch' in (await recorder.take(actOn(driver, submit, { do: 'press' })));
    if (isDisabled) await driver.tab.settle();
  }
  if (!isDisabled) await driver.tab.settle();
  if ((await driver.takeCalls()).some(isWrite) || isDisabled !== (await driver.isDisabled(submit))) return undefined;
  const { near, lines, nativeMessage } = await reportOn(recorder, form, field.key);
  const isMessage = (text: string): boolean =>
    /\p{L}{3}/u.test(text) && !text.includes(REFUSAL) && !field.options?.some(({ label }) => label === text);
  const text = [
    ...near.filter((each) => !valid.near.includes(each)),
    ...lines.filter((each) => !valid.lines.includes(each)),
  ].find(isMessage);
  const on = await recorder.targetOf(field);
  const signs: Expectation[] = [
    ...(isDisabled ? [{ that: 'disabled', on: send.on } as const] : []),
    ...(text === undefined ? [] : [{ that: 'shows', text: driver.tab.redactor.text(text) } as const]),
    ...(nativeMessage !== '' && text === undefined && !isDisabled && on ? [{ that: 'invalid', on } as const] : []),
  ];
  return signs.length === 0 ? undefined : { steps: isDisabled ? [] : [send], observed: [{ that: 'writes-nothing' }, ...signs] };
}

export async function tryRefusals(recorder: StepRecorder, sent: Sent): Promise<void> {
  const { driver, crawl } = recorder;
  const { attempt, form, filling, request } = sent;
  const isFilled = (): boolean => formFor(driver.subjects, form.submit.key)?.submit.key === form.submit.key;
  let isReady = isFilled();
  for (const field of form.fields.slice(0, MOST_FIELDS)) {
    const filled = filling.find((step) => 'on' in step && step.on.key === field.key);
    const others = filling.filter((step) => step !== filled);
    const name = field.field || field.label;
    for (const { fault, act } of filled ? spoilsOf(field) : []) {
      const claim = ['refusal', formScope(request), name, fault];
      if (crawl.knows(...claim)) continue;
      if (!act || !isReady) await recorder.arrive(act ? filling : others);
      const valid = await reportOn(recorder, form, field.key);
      const spoiled = act && (await recorder.take({ ...act, on: field.key }));
      const refusal = spoiled && 'hitch' in spoiled ? undefined : await refusalOf(recorder, sent, field, valid);
      if (refusal && crawl.learn(...claim)) {
        const steps = [...(spoiled && 'step' in spoiled ? [...filling, spoiled.step] : others), ...refusal.steps];
        const effect = { is: 'refusal', request, field: name, label: field.label, fault } as const;
        crawl.tell({ type: 'operation', operation: operationOf(recorder, { ...attempt, steps }, effect, refusal.observed) });
      }
      const mended =
        act && filled && 'value' in filled && (await recorder.take({ do: act.do, on: field.key, value: filled.value }));
      isReady =
        typeof mended === 'object' &&
        'step' in mended &&
        !(await driver.isDisabled(driver.subjects.find(({ key }) => key === form.submit.key) ?? form.submit));
    }
  }
}
