// Fills a form with valid values and sends it. The write is held, so the form stays open for its refusals.
import { actOn, fillingOf } from '../../driver/steps/filling';
import { rulesOf } from '../../driver/steps/values';
import { formFor, takesText, type Form } from '../../match/forms';
import { titleOf } from '../../match/subjects';
import type { Step } from '../../model/map';
import { OWN_MARK } from '../../model/marks';
import type { FormFacts, Operation } from '../events';
import { nounsOfRoute, singular } from '../nouns';
import { formScope } from '../play/requests';
import { conclude } from './conclude';
import { mended, textsBeside } from './mend';
import { describe, type Attempt } from './operations';
import { tryRefusals } from './refusals';
import type { StepRecorder } from './step-recorder';
import type { Fill } from './tasks';

function factsOf({ fields }: Form): FormFacts {
  const texts = fields.filter((field) => takesText(field) && !field.state.disabled && !field.state.readonly);
  const roomy = (wanted: string): string[] =>
    texts.flatMap((field) => {
      const { kind, pattern, maxLength = Infinity } = rulesOf(field, []);
      return kind === wanted && pattern === undefined && maxLength > OWN_MARK.length + 2 ? [field.key] : [];
    });
  const worded = texts.filter((field) => ['text', 'email'].includes(rulesOf(field, []).kind));
  return {
    fields: [...new Set(fields.map(({ field, label }) => field || label))].sort(),
    isPrefilled: worded.some(({ state }) => state.value),
    bearers: { text: roomy('text')[0], emails: roomy('email') },
  };
}

/** Several forms may share their rules. Those are told of the one that creates the record on the record's own page. */
async function tryRules(recorder: StepRecorder, task: Fill, form: Form, attempt: Attempt, request: string): Promise<void> {
  const { crawl, place } = recorder;
  const { fields, isPrefilled } = factsOf(form);
  const rules = fields.map((field) => ['rule', formScope(request), field]);
  const [shown, sent] = [place.page, formScope(request)].map((route) => singular(nounsOfRoute(route).at(-1) ?? ''));
  if (!task.rules && (isPrefilled || shown !== sent))
    return crawl.frontier.add({ do: 'fill', place, submit: task.submit, rules, round: isPrefilled ? 2 : 1, isBreadth: false });
  for (const rule of rules) crawl.learn(...rule);
  const send = attempt.steps.at(-1);
  if (send) await tryRefusals(recorder, { attempt, form, filling: attempt.steps.slice(0, -1), send, request });
}

export async function tryForm(recorder: StepRecorder, task: Fill): Promise<void> {
  const { driver, crawl, place } = recorder;
  const { submit, rules } = task;
  if (rules?.every((rule) => crawl.knows(...rule))) return;
  const first = await recorder.arrive();
  const before = formFor(driver.subjects, submit) ? first : await recorder.arrive();
  const form = formFor(driver.subjects, submit);
  if (!form) return crawl.gap(`On ${place.page}, the form of ${submit} did not come up again.`);
  if ([form.submit.label, place.opener?.control.label ?? ''].some((label) => crawl.skips(label))) return;
  const own = describe(recorder, form.submit);
  const quiet = await textsBeside(recorder, form);

  /** Undefined while the form stays as it was, and sends nothing. */
  const send = async (filling: Step[]): Promise<{ attempt: Attempt; operation?: Operation } | undefined> => {
    await recorder.look();
    const pressed = await recorder.take(actOn(driver, form.submit, { do: 'press' }));
    if ('hitch' in pressed) return undefined;
    const attempt = {
      subject: form.submit,
      own,
      steps: [...filling, pressed.step],
      before,
      after: await recorder.look(),
      form: factsOf(form),
    };
    const operation = await conclude(recorder, attempt);
    const isStuck =
      formFor(driver.subjects, submit)?.submit.key === submit && attempt.after.dialog?.title === before.view.dialog?.title;
    return operation || !isStuck ? { attempt, operation } : undefined;
  };
  const filling: Step[] = [];
  for (const act of await fillingOf(driver, form, [])) {
    const taken = await recorder.take(act);
    if ('step' in taken) filling.push(taken.step);
  }
  let sent = await send(filling);
  const second = sent ? undefined : await mended(recorder, form, filling, quiet);
  if (second) sent = await send(second);

  if (sent?.operation?.effect.is === 'write') await tryRules(recorder, task, form, sent.attempt, sent.operation.effect.request);
  if (!sent)
    crawl.gap(
      `On ${place.page}, the form of ${place.opener?.control.label || titleOf(form.submit)} sent nothing when it was filled in. If a value was wrong, give one under "values" in the config.`,
    );
}
