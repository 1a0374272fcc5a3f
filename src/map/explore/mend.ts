// A form may have rules that no attribute tells. What it says beside a field often does.
import { namesOf, ofLength, rulesOf } from '../../driver/steps/values';
import type { Form } from '../../match/forms';
import type { Step } from '../../model/map';
import type { Subject } from '../../model/observation';
import type { FieldReport } from '../../page/fields';
import type { StepRecorder } from './step-recorder';

export function reportOn({ driver }: StepRecorder, { fields }: Form, key: string): Promise<FieldReport> {
  const keys = [key, ...fields.map((field) => field.key).filter((other) => other !== key)];
  const numbers = keys.map((each) => driver.subjects.find((subject) => subject.key === each)?.ref[1] ?? -1);
  return driver.tab.page.evaluate((given) => window.__parity.fieldReport(given), numbers);
}

/** The texts beside each field, by its key. */
export async function textsBeside(recorder: StepRecorder, form: Form): Promise<Map<string, string[]>> {
  return new Map(
    await Promise.all(form.fields.map(async ({ key }) => [key, (await reportOn(recorder, form, key)).near] as const)),
  );
}

function otherValues({ driver }: StepRecorder, field: Subject, refused: string, complaint: string): string[] {
  const bounds = (complaint.match(/-?\d+(\.\d+)?/g) ?? []).slice(0, 2);
  const lengths = bounds.map(Number).filter((length) => Number.isInteger(length) && length > 0 && length < 500);
  const told = rulesOf(field, []).kind === 'number' ? [...bounds, '1'] : lengths.map((length) => ofLength(refused, length));
  const known = [driver.known.sample(namesOf(field)), field.state.value];
  return [...new Set([...told, ...known])].filter((value): value is string => Boolean(value) && value !== refused);
}

/** The filling with another value for each field that was complained of, or undefined when there is none to try. */
export async function mended(
  recorder: StepRecorder,
  form: Form,
  filling: readonly Step[],
  quiet: Map<string, string[]>,
): Promise<Step[] | undefined> {
  const complaintOf = async (key: string): Promise<string> => {
    const { near, nativeMessage } = await reportOn(recorder, form, key);
    return [...near.filter((text) => !quiet.get(key)?.includes(text)), nativeMessage].join(' ').trim();
  };
  const steps = [...filling];
  for (const [at, step] of filling.entries()) {
    const field = step.do === 'type' && form.fields.find(({ key }) => key === step.on.key);
    const complaint = field ? await complaintOf(field.key) : '';
    if (!field || complaint === '') continue;
    for (const value of otherValues(recorder, field, step.value, complaint)) {
      const taken = await recorder.take({ do: 'type', on: field.key, value });
      await recorder.driver.tab.settle();
      if ('step' in taken) steps[at] = taken.step;
      if ((await complaintOf(field.key)) === '') break;
    }
  }
  return steps.some((step, at) => step !== filling[at]) ? steps : undefined;
}
