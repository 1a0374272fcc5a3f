import { z } from 'zod';
import { isActFailure, type Driver, type Finder } from '../../driver/driver';
import { follow, type Probe } from '../../driver/probes/probe';
import { byMatch } from '../../driver/steps/replay';
import { rulesOf } from '../../driver/steps/values';
import { byKey, endsTrial } from '../../driver/steps/walk';
import { callPage } from '../../driver/tab/call-page';
import { formFor } from '../../match/forms';
import { joinSteps } from '../../match/steps';
import { callSchema, subjectSchema, type Subject } from '../../model/observation';
import type { DeclaredRule } from '../../model/survey';
import { actFailureSchema, trialSchema, type Act, type Trial } from '../../model/trial';
import { REFUSAL } from '../../network/writes/held';
import type { FieldReport } from '../../page/fields';
import { unique } from '../../text/collections';
import { casesOf } from './cases';

const submissionSchema = z.object({
  value: z.string(),
  /** What the field held once it was typed, which `maxlength` may have cut short. */
  held: z.string(),
  writes: z.array(callSchema),
  /** The form went away without a request, as it does in an app that keeps its data in the browser. */
  left: z.boolean(),
  /** What was said that a valid form does not bring up. */
  message: z.object({ text: z.string(), near: z.boolean() }).optional(),
  hitch: actFailureSchema.optional(),
});
export type Submission = z.infer<typeof submissionSchema>;

export const isSent = ({ writes, left }: Submission): boolean => writes.length > 0 || left;

export const fieldTrialSchema = z.object({
  schemaVersion: z.literal(1),
  /** The way to the form, and its filling. */
  way: trialSchema,
  field: subjectSchema.optional(),
  hitch: actFailureSchema.optional(),
  valid: submissionSchema.optional(),
  rules: z.record(z.string(), z.array(submissionSchema)),
});
export type FieldTrial = z.infer<typeof fieldTrialSchema>;

export interface FieldPlace {
  /** The steps that bring the form up. */
  way: string[];
  submit: string;
  field: string;
}

/** Fills the form validly, then submits it with one field varied. Every write is held, so the form stays for the next value. */
export const fieldProbe = (place: FieldPlace, declared: readonly DeclaredRule[], only: string[]): Probe<FieldTrial> => ({
  name: `vary ${joinSteps([place.field, ...only, ...place.way, place.submit])}`,
  schema: fieldTrialSchema,
  run: (driver, guide) => new FormRun(driver, place, declared, guide).run(only),
});

const withoutDigits = (line: string): string => line.replace(/\d+/g, '');

class FormRun {
  private find: Finder;
  /** A form that has to be filled again gets the same values. */
  private firstWay: Trial | undefined;
  private fields: Subject[] = [];
  /** Since the form was last loaded. */
  private hasWritten = false;
  private mayStick = false;
  private filled: FieldReport['values'] = [];
  /** What the page says around a valid form, before and after our refusal of it. */
  private readonly usual = { lines: new Set<string>(), near: new Set<string>() };

  constructor(
    private readonly driver: Driver,
    private readonly place: FieldPlace,
    private readonly declared: readonly DeclaredRule[],
    private readonly guide: FieldTrial | undefined,
  ) {
    this.find = byKey(driver);
  }

  async run(only: string[]): Promise<FieldTrial> {
    const way = await this.reach();
    const trial: FieldTrial = { schemaVersion: 1, way, rules: {} };
    const filling = way.moves.at(-1);
    if (!filling || way.moves.some(endsTrial) || (this.guide && !this.guide.valid)) return trial;
    const field = this.find({ do: 'type', on: this.place.field });
    if (isActFailure(field)) return { ...trial, hitch: field };

    const value = this.guide?.valid?.value ?? filling.acts.find(({ on }) => on === field.key)?.value ?? field.state.value ?? '';
    const valid = await this.submit(value, 'valid');
    const cases = this.guide
      ? Object.entries(this.guide.rules).map(([rule, submissions]) => [rule, submissions.map((each) => each.value)] as const)
      : Object.entries(casesOf(field, rulesOf(field, this.declared), value, way));
    for (const [rule, values] of cases.filter(([name]) => only.includes(name) && valid.writes.length + Number(valid.left) > 0))
      trial.rules[rule] = rule === 'untouched' ? [await this.skip()] : await this.submitEach(values);
    await this.driver.look();
    return { ...trial, field, valid };
  }

  /** A form that refuses without a word, after we refused its write, may only be stuck. It is then loaded anew after each write. */
  private async submitEach(values: string[]): Promise<Submission[]> {
    const submissions: Submission[] = [];
    for (const value of values) {
      const submission = await this.submit(value);
      if (!isSent(submission) && !submission.message && !submission.hitch && this.hasWritten) {
        this.mayStick = true;
        return this.submitEach(values);
      }
      submissions.push(submission);
    }
    return submissions;
  }

  private async reach(): Promise<Trial> {
    const { driver, place, guide } = this;
    const way = await follow(driver, [...place.way, 'fill'], this.declared, guide?.way ?? this.firstWay, place.submit);
    this.firstWay ??= way;
    this.hasWritten = false;
    const model = guide?.way.moves.at(-1)?.view;
    this.find = model ? byMatch(driver, model) : byKey(driver);
    const [field, submit] = [place.field, place.submit].map((on) => this.find({ do: 'press', on }));
    const others = formFor(driver.subjects, submit && !isActFailure(submit) ? submit.key : undefined)?.fields ?? [];
    this.fields = field && !isActFailure(field) ? [field, ...others.filter(({ key }) => key !== field.key)] : [];
    const report = await this.report();
    this.filled = report.values;
    this.noteUsual(report);
    return way;
  }

  // Another field's standing hint may have the very words of this field's message.
  private noteUsual(report: FieldReport): void {
    for (const place of ['lines', 'near'] as const) for (const line of report[place]) this.usual[place].add(withoutDigits(line));
  }

  /** Fills the form anew, and passes the field by. */
  private async skip(): Promise<Submission> {
    this.driver.skips = this.place.field;
    await this.reach().finally(() => (this.driver.skips = undefined));
    return this.submit('', 'skipped');
  }

  private async report(): Promise<FieldReport> {
    const { page } = this.driver.tab;
    const frame = page.frames()[this.fields[0]?.ref[0] ?? 0] ?? page.mainFrame();
    return callPage(
      frame,
      'fieldReport',
      this.fields.map(({ ref }) => ref[1]),
    );
  }

  private async submit(value: string, as: 'valid' | 'varied' | 'skipped' = 'varied'): Promise<Submission> {
    const { driver, place } = this;
    const varied = as === 'varied';
    const { tab } = driver;
    // The app may have closed or emptied the form after the last value.
    const isAsFilled = ({ values }: FieldReport): boolean =>
      values[0] !== undefined && values.slice(1).join() === this.filled.slice(1).join();
    if ((this.mayStick && this.hasWritten) || !isAsFilled(await this.report())) await this.reach();
    const [field] = this.fields;
    const kind: Act['do'] = field?.chooses ? 'choose' : field?.state.checked === undefined ? 'type' : 'set';
    if (kind === 'set') await driver.reread();
    const typed = varied ? await driver.do({ do: kind, on: place.field, value }, this.find) : {};
    // Leaving the field is what makes many forms check it, and enable their button.
    if (varied) await callPage(tab.page.mainFrame(), 'leaveField');
    const before = await this.report();
    const held = field?.type === 'password' ? '*'.repeat(before.values[0]?.length ?? 0) : (before.values[0] ?? '');
    const nothing = { value, held, writes: [], left: false };
    if (typed.hitch) return { ...nothing, hitch: typed.hitch };

    const hitch = await this.pressSubmit();
    const load = await tab.settle();
    if (load.outcome !== 'settled') throw new Error(`the ${tab.app.side} did not settle: ${load.reason}`);
    const writes = (await driver.takeCalls()).filter((call) => call.write && call.kind === 'data' && !call.thirdParty);
    this.hasWritten ||= writes.length > 0;
    const after = await this.report();
    const prompts = tab.prompts.splice(0).filter(({ type }) => type === 'alert');
    const left = writes.length === 0 && (after.values[0] === undefined || (after.values[0] === '' && held !== ''));
    if (as === 'valid') this.noteUsual(after);
    const news = (place: 'lines' | 'near'): string[] =>
      after[place].filter(
        (line) =>
          /\p{L}{2}/u.test(line) &&
          !this.usual[place].has(withoutDigits(line)) &&
          !line.includes(REFUSAL) &&
          line !== held.trim(),
      );
    const near = after.nativeMessage || unique(news('near')).join(' ');
    const text = near || [...news('lines'), ...prompts.map((prompt) => prompt.text)].join(' ');
    const message = text === '' || left ? undefined : { text: tab.redactor.text(text).slice(0, 300), near: near !== '' };
    return { ...nothing, writes, left, message, hitch };
  }

  /** A disabled button is the form's way of refusing, and no hitch. */
  private async pressSubmit(): Promise<Submission['hitch']> {
    const { driver } = this;
    const act: Act = { do: 'press', on: this.place.submit };
    if (await driver.isDisabled(this.find(act))) {
      await driver.tab.settle();
      if (await driver.isDisabled(this.find(act))) return undefined;
    }
    const found = this.find(act);
    if (!isActFailure(found) && found.state.disabled) await driver.reread();
    return (await driver.do(act, this.find)).hitch;
  }
}
