// Fills a form with valid values and sends it. The write is held, so the form stays open for its refusals.
import { actOn, fillingOf } from '../../browser/acting/filling';
import { formFor, takesText, type Form } from '../../browser/acting/forms';
import { rulesOf } from '../../browser/acting/values';
import { OWN_MARK } from '../../browser/marks';
import { titleOf } from '../../browser/subjects';
import type { Step } from '../../schema/map';
import type { FormFacts } from '../events';
import { conclude, describe } from './conclude';
import { tryRefusals } from './refusals';
import type { Scout } from './scout';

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

export async function tryForm(scout: Scout, submit: string): Promise<void> {
  const { driver, expedition, place } = scout;
  const before = await scout.arrive();
  const form = formFor(driver.subjects, submit);
  if (!form) return expedition.gap(`On ${place.page}, the form of ${submit} did not come up again.`);
  if ([form.submit.label, place.opener?.control.label ?? ''].some((label) => expedition.steering.skips(label))) return;
  const own = describe(scout, form.submit);
  const filling: Step[] = [];
  for (const act of await fillingOf(driver, form, [])) {
    const taken = await scout.take(act);
    if ('step' in taken) filling.push(taken.step);
  }
  await scout.look();
  const sent = await scout.take(actOn(driver, form.submit, { do: 'press' }));
  const name = `On ${place.page}, the form of ${place.opener?.control.label || titleOf(form.submit)}`;
  const advice = 'Give it valid "values" in the config.';
  if ('hitch' in sent) return expedition.gap(`${name} could not be sent: ${sent.hitch}. ${advice}`);
  const attempt = {
    subject: form.submit,
    own,
    steps: [...filling, sent.step],
    before,
    after: await scout.look(),
    form: factsOf(form),
  };
  const deed = await conclude(scout, attempt);
  if (deed?.effect.is === 'write')
    await tryRefusals(scout, { attempt, form, filling, send: sent.step, request: deed.effect.request });
  else if (
    !deed &&
    formFor(driver.subjects, submit)?.submit.key === submit &&
    attempt.after.dialog?.title === before.view.dialog?.title
  )
    expedition.gap(`${name} sent nothing when it was filled in. ${advice}`);
}
