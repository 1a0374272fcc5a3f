import { mainLogin } from '../../config/logins';
import { configFor } from '../../config/unit-config';
import { Driver } from '../../driver/driver';
import { follow, type ProbeTarget } from '../../driver/probes/probe';
import { quickPictureOf } from '../../driver/read/pictures';
import { replay } from '../../driver/steps/replay';
import { endsTrial, walk, walkOn } from '../../driver/steps/walk';
import type { WriteScope } from '../../driver/tab/app';
import { Tab } from '../../driver/tab/tab';
import { asLogin } from '../../environment/rights/denied';
import { NO_RENAMES } from '../../match/controls';
import { formsAmong, isSearch } from '../../match/forms';
import type { Side } from '../../model/finding';
import { OWN_MARK } from '../../model/marks';
import type { Unit } from '../../model/plan';
import type { DeclaredRule } from '../../model/survey';
import type { Trial, View } from '../../model/trial';
import { fateOf, isAnsweredWithPage, reasonsShown, showsFormAgain } from './fate';
import type { Look, Write } from './stage';
import { fillsForm, unitAt, waysToOwnRecord, type Way } from './ways';

// Takes single writes and looks in one app, each in a page of its own. A `guide` is what the reference did.
export interface WriteOrder extends Pick<Write, 'role' | 'row' | 'steps'> {
  unit: Unit;
  rules?: readonly DeclaredRule[];
  guide?: Trial;
}

export class Stages {
  readonly side: Side;

  constructor(
    private readonly from: ProbeTarget,
    readonly scope: WriteScope,
    private readonly units: readonly Unit[],
  ) {
    this.side = from.app.side;
  }

  /** `then` gets the page as the write left it. */
  async write(
    { unit, rules = unit.rules, guide, ...order }: WriteOrder,
    then?: (write: Write, driver: Driver) => Promise<void>,
  ): Promise<Write> {
    const { side, scope, units } = this;
    const digest = await scope.digest(side);
    const hasChanged = async (): Promise<boolean> => (await scope.digest(side)) !== digest;
    return this.inPage(side, unit, true, async (driver) => {
      Object.assign(driver, { writesThrough: true, keepsToOwnRow: order.row === 'own', prefersLastRow: order.row === 'last' });
      const steps = [...order.steps];
      const trial = await follow(driver, steps, rules, guide);
      // The server may have answered with a page that asks whether it is meant.
      const confirmer =
        !guide &&
        isAnsweredWithPage(trial) &&
        !showsFormAgain(trial) &&
        driver.subjects.find(({ type, landmark }) => type === 'submit' && !landmark);
      if (confirmer && !formsAmong(driver.subjects).some(({ submit }) => submit === confirmer) && !(await hasChanged())) {
        steps.push(confirmer.key);
        await walkOn(driver, trial, steps, rules);
      }
      const fate = await fateOf(trial, hasChanged);
      const reached = unitAt(units, side, driver.view.landed);
      const seeded = reached && reached !== unit ? scope.seeded(side, reached[side].path ?? '') : undefined;
      const reasons = fate === 'refused' ? await reasonsShown(driver, trial) : [];
      const write = { ...order, unit: unit.id, steps, trial, fate, reasons, seeded };
      if (order.role === 'save') {
        await driver.takeEvidence();
        Object.assign(this.from.files, driver.files);
      }
      await then?.(write, driver);
      return write;
    });
  }

  /** Loads a screen of the reference, searches it for the marked record if it `finds`, and opens that record's form again. */
  explore(unit: Unit, finds: boolean): Promise<{ look: Look; ways: Way[] }> {
    return this.inPage('reference', unit, false, async (driver) => {
      driver.keepsToOwnRow = true;
      const trial = await walk(driver, [], []);
      const listed = waysToOwnRecord(driver, unit, this.units);
      const search = finds ? driver.subjects.find((subject) => isSearch(subject) && !subject.landmark) : undefined;
      const steps = search ? [search.key] : [];
      await walkOn(driver, trial, steps, []);
      const found = trial.moves.some(endsTrial) ? [] : waysToOwnRecord(driver, unit, this.units);
      const ways = listed.length > 0 ? listed : found.map((way) => ({ ...way, steps: [...steps, ...way.steps] }));
      const { steps: editing = [] } = found.find(fillsForm) ?? {};
      steps.push(...editing.slice(0, editing.indexOf('fill')));
      await walkOn(driver, trial, steps, []);
      const moves = trial.moves.filter((move) => !endsTrial(move));
      await this.keepPicture(driver, `after-${unit.id}`);
      return {
        ways,
        look: {
          unit: unit.id,
          steps: steps.slice(0, (moves.at(-1)?.step ?? -1) + 1),
          trial: { ...trial, moves },
          seeded: this.seeded(unit),
        },
      };
    });
  }

  /** Repeats one of the reference's looks, in either app. */
  repeat(side: Side, unit: Unit, { steps, trial }: Look): Promise<Trial> {
    return this.inPage(side, unit, false, async (driver) => {
      driver.keepsToOwnRow = true;
      const repeated = await replay(driver, trial, steps);
      await this.keepPicture(driver, side === this.side ? `after-${unit.id}` : `after-${unit.id}-in-${side}`);
      return repeated;
    });
  }

  seeded(unit: Unit): View | undefined {
    return this.scope.seeded(this.side, unit[this.side].path ?? '');
  }

  private async keepPicture({ tab }: Driver, name: string): Promise<void> {
    const picture = await quickPictureOf(tab.page, tab.app.config.timeouts.load);
    if (picture) this.from.files[`${name}.png`] = picture;
  }

  /** A look takes in the whole screen, as the watched screens were read, whichever panel of it is the unit. */
  private async inPage<T>(side: Side, unit: Unit, isOfUnit: boolean, work: (driver: Driver) => Promise<T>): Promise<T> {
    const { from, scope } = this;
    const own = await scope.app(side);
    const config = isOfUnit ? configFor(own.config, unit, side) : own.config;
    const app = { ...from.app, ...own, config, writes: scope };
    const renames = side === 'candidate' ? from.renames : NO_RENAMES;
    const screen = unit[side].path ?? '';
    const drive = (driver: Driver): Promise<T> => {
      driver.readsContent = true;
      // The data is put back after each app, so both can type the same mark.
      driver.tab.ownMark = OWN_MARK;
      return work(driver);
    };
    // A look must not renew a session that the write has ended.
    return isOfUnit
      ? asLogin(mainLogin(config), { app, path: screen, renames }, drive)
      : Tab.using(app, 'desktop', (tab) => drive(new Driver(tab, screen, renames)));
  }
}
