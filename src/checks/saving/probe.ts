import type { Driver } from '../../driver/driver';
import type { Probe, ProbeTarget } from '../../driver/probes/probe';
import { byKey, endsTrial } from '../../driver/steps/walk';
import { textsShownIn } from '../../match/shown-values';
import { isSignedOutStep, joinSteps, stepsOf } from '../../match/steps';
import { LIMITS } from '../../model/limits';
import type { Unit } from '../../model/plan';
import { isInApp } from '../../model/route-patterns';
import { riskOfControl } from '../../network/writes/links';
import { unique } from '../../text/collections';
import { viewsIn } from '../behaviour/moments';
import type { Setting } from '../check';
import { savingSchema, type Look, type Saving, type Write } from './stage';
import { Stages, type WriteOrder } from './stages';
import {
  creatorsFor,
  fillsForm,
  isCreation,
  removalAmong,
  screensNear,
  showsOwnRecord,
  unitAt,
  unitsNear,
  type Way,
} from './ways';

// Lets a writing action through to a disposable back end, looks at what it changed, and follows a record that it made.
export const savingProbe = (subject: string, setting: Pick<Setting, 'unit' | 'units'>): Probe<Saving> => ({
  name: `save ${subject}`,
  schema: savingSchema,
  resets: screensNear(setting),
  runAsOthers: (from, guide) => new SavingRun(from, setting).run(stepsOf(subject), guide),
});

class SavingRun {
  private readonly saving: Saving = { schemaVersion: 1, writes: [], looks: [] };
  private readonly stages: Stages;
  /** The units to look at, each with its texts as the running app showed them. */
  private readonly changed = new Map<Unit, string[] | undefined>();

  constructor(
    from: ProbeTarget,
    private readonly setting: Pick<Setting, 'unit' | 'units'>,
  ) {
    if (!from.app.writes) throw new Error('the config has no reset');
    this.stages = new Stages(from, from.app.writes, setting.units);
  }

  async run(steps: string[], guide: Saving | undefined): Promise<Saving> {
    await (guide ? this.repeat(guide) : this.lead(steps));
    if (this.saving.changesLogin) this.stages.scope.logInAnew();
    return this.saving;
  }

  private async lead(steps: string[]): Promise<void> {
    const { saving, stages } = this;
    const save = await this.saveSomeRecord(steps);
    if (save.fate !== 'saved') return;
    saving.isShared = (await stages.scope.changed('candidate')).length > 0;
    const creates = !saving.changesLogin && isCreation(save.trial);
    const explored = await Promise.all([...this.changed.keys()].map((unit) => stages.explore(unit, creates)));
    saving.looks = explored.map(({ look }) => ({ ...look, running: this.changed.get(this.unitOf(look)) }));
    if (!creates) return;
    const ways = explored.flatMap((each) => each.ways);
    // A record that no control changes has a life too, since its form can be sent again.
    if (ways.length > 0 || explored.some(({ look }) => viewsIn(look.trial).some(showsOwnRecord)))
      await this.followLife(save, ways);
  }

  /** The server may refuse for one record what it does for another, such as to delete one that is in use. */
  private async saveSomeRecord(steps: string[]): Promise<Write> {
    const { writes } = this.saving;
    const { unit } = this.setting;
    const attempt = (row: Write['row']): Promise<Write> =>
      this.stages.write({ role: 'save', unit, steps, row }, (write, driver) => this.stayOn(write, driver));
    const last = await attempt('last');
    const isInRow = last.trial.moves.some(({ target, acts }) => target?.repeated && acts.length === 1);
    let save = last.fate === 'saved' || !isInRow ? last : await attempt('first');
    const refusal = [last, save].find(({ fate }) => fate === 'refused');
    if (refusal && save.fate !== 'saved' && isInRow) {
      const [creator] = creatorsFor(this.setting).filter(
        ({ write }) => write !== unit.writes[joinSteps(steps)] && !write.replace(/^.*?\/:id\/./, '').includes(':id'),
      );
      const creation = creator && (await this.stages.write({ ...creator, role: 'creation', row: 'first' }));
      const own = creation?.fate === 'saved' ? await attempt('own') : undefined;
      save = own?.fate === 'saved' ? own : refusal;
      if (creation && save === own) writes.push(creation);
    }
    if (refusal && save.fate === 'saved') writes.unshift({ ...refusal, role: 'refusal' });
    writes.push(save);
    return save;
  }

  /** Edits the record, removes it, and sends its form twice, which a server that wants unique values refuses. */
  private async followLife(save: Write, ways: Way[]): Promise<void> {
    const { saving, stages } = this;
    const take = async (order: WriteOrder): Promise<boolean> => {
      const write = await stages.write(order);
      const isSent = ['saved', 'refused'].includes(write.fate);
      if (isSent) saving.writes.push(write);
      return write.fate === 'saved';
    };
    const others = ways.filter(({ steps }) => joinSteps(steps) !== joinSteps(save.steps));
    const [edit, removal] = [others.find(fillsForm), removalAmong(others)];
    if (edit) await take({ ...edit, role: 'edit', row: 'own' });
    const isRemoved = removal !== undefined && (await take({ ...removal, role: 'removal', row: 'own' }));
    const again: WriteOrder = { role: 'repeat', unit: this.setting.unit, steps: save.steps, row: save.row, guide: save.trial };
    if ((await take(again)) && isRemoved) await take(again);
  }

  private async repeat(guide: Saving): Promise<void> {
    const { saving, stages } = this;
    for (const { role, row, steps, trial, fate, ...model } of guide.writes) {
      const order = { role, row, steps, unit: this.unitOf(model), guide: trial };
      const write = await stages.write(order, async (own, driver) =>
        role === 'save' ? this.stayOn(own, driver, guide) : undefined,
      );
      saving.writes.push(write);
      if ((write.fate === 'saved') !== (fate === 'saved')) return;
      if (role === 'save' && fate === 'saved') saving.looks = await this.repeatLooks(guide);
    }
  }

  private async repeatLooks(guide: Saving): Promise<Look[]> {
    const { stages } = this;
    const isShared = !guide.changesLogin && (guide.isShared || (await stages.scope.changed('reference')).length > 0);
    this.saving.isShared = isShared;
    return Promise.all(
      guide.looks.map(async (look) => {
        const unit = this.unitOf(look);
        const [trial, inReference] = await Promise.all([
          stages.repeat('candidate', unit, look),
          isShared ? stages.repeat('reference', unit, look) : undefined,
        ]);
        return {
          unit: unit.id,
          steps: look.steps,
          trial,
          inReference,
          seeded: stages.seeded(unit),
          running: this.changed.get(unit),
        };
      }),
    );
  }

  /** What the running app shows is looked at first, since a reload empties its caches. */
  private async stayOn({ fate, steps, trial }: Write, driver: Driver, guide?: Saving): Promise<void> {
    const { saving, stages, setting } = this;
    const { unit } = setting;
    const signsOut = trial.moves.some(({ target }) => target && riskOfControl(target, driver.app)?.does === 'signs-out');
    saving.changesLogin = guide ? guide.changesLogin : signsOut || isSignedOutStep(steps[0]) || undefined;
    if (trial.moves.some(endsTrial) || (fate !== 'saved' && !saving.changesLogin)) return;

    const { landed } = driver.view;
    const running = saving.changesLogin ? undefined : textsShownIn(driver.view);
    driver.writesThrough = false;
    for (const other of guide ? guide.looks.map((look) => this.unitOf(look)) : await this.unitsChanged(signsOut))
      this.changed.set(other, running && (await followLink(driver, other[stages.side].path ?? '')));
    const here = saving.changesLogin ? unit : unitAt(setting.units, stages.side, landed);
    const at = saving.changesLogin ? driver.path : landed;
    if (isInApp(at))
      saving.reload = {
        unit: (here ?? unit).id,
        steps: [],
        trial: { schemaVersion: 1, start: await driver.reopen(at), moves: [] },
        seeded: here && stages.seeded(here),
        running,
      };
  }

  /** After a sign-out, a new page has the session as it was, and so shows whether the server has ended it. */
  private async unitsChanged(signsOut: boolean): Promise<Unit[]> {
    const { unit } = this.setting;
    if (this.saving.changesLogin) return signsOut ? [unit] : [];
    const near = unitsNear(this.setting);
    const changed = (await this.stages.scope.changed('reference')).flatMap(
      (screen) => near.find(({ reference }) => reference.path === screen) ?? [],
    );
    return unique([...changed.filter((each) => each === unit), ...changed, unit]).slice(0, LIMITS.looksAfterWrite);
  }

  private unitOf({ unit: id }: Pick<Look, 'unit'>): Unit {
    const unit = [this.setting.unit, ...this.setting.units].find((each) => each.id === id);
    if (!unit) throw new Error(`the plan no longer has the unit ${id}`);
    return unit;
  }
}

/** The texts of a screen that the running app has a link to. */
async function followLink(driver: Driver, screen: string): Promise<string[] | undefined> {
  const link = driver.subjects.find(({ destination, count: links }) => destination === screen && links === 1);
  if (!link || driver.view.landed === screen) return undefined;
  const move = await driver.make(0, [{ do: 'press', on: link.key }], byKey(driver));
  return !endsTrial(move) && move.view.landed === screen ? textsShownIn(move.view) : undefined;
}
