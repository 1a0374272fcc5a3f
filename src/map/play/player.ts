// Takes a flow's steps. The mapper's replays and the emitted specs both go through it, so they cannot disagree.
import { setTimeout as pause } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import { Driver } from '../../driver/driver';
import { perform } from '../../driver/input/perform';
import type { Tab } from '../../driver/tab/tab';
import type { ActResult } from '../../driver/widgets/widget';
import { kindOfScreen } from '../../match/screen-kind';
import type { Values } from '../../model/map';
import { isMarked, OWN_MARK } from '../../model/marks';
import type { Observation } from '../../model/observation';
import type { Act } from '../../model/trial';
import { forbidsPress, reasonFor, riskOfControl } from '../../network/writes/links';
import { quote } from '../../text/words';
import { MarkedRecord } from './marked-record';
import { StandIn } from './stand-in';
import { changedKeys, storageOf, type Stored } from './storage';
import { unmet, type Outcome, type SeenExpectation } from './unmet';

/** The page has settled by then, so a control that is not there soon is not there. */
const quickly = { timeout: 5000 };
const LATE_EFFECT_MS = 2000;
const LOOK_AGAIN_MS = 250;

type Found = ReturnType<Window['__parity']['controlAt']>;

/** The app did not answer in time, which says nothing about the flow. */
export class Unsettled extends Error {}

/** One app in one page, with its writes held. Each step waits for what follows it. */
export class Player {
  readonly driver: Driver;
  record: MarkedRecord | undefined;
  private outcome: Outcome | undefined;
  private storedBefore: Stored = {};
  private isTyping = false;
  private readonly standIn: StandIn;

  constructor(
    private readonly tab: Tab,
    safePages: readonly string[] = [],
  ) {
    this.driver = new Driver(tab, '/', { routes: {}, controls: {} });
    this.standIn = new StandIn(tab, safePages);
  }

  get page(): Page {
    return this.tab.page;
  }

  /** The word that tells the flow's own record from all others. */
  get mark(): string {
    if (!this.record) throw new Error('Call own() before using the mark.');
    return this.record.mark;
  }

  /** Lets this request create one marked record, and lets writes through to that record alone. With a reset, it lets all through. */
  own(creation: string, record = new MarkedRecord(this.tab, creation)): void {
    this.record = record;
    this.tab.ownMark = record.mark;
    const { blocker, app } = this.tab;
    if (app.writes) blocker.disposable = app.writes.admits;
    else blocker.admits = (request) => record.admits(request);
  }

  async open(path: string): Promise<void> {
    const { tab } = this;
    if (this.page.url().startsWith('http') && tab.path !== 'about:blank') await tab.leave();
    this.driver.path = path;

    tab.blocker.refuses = true;
    tab.agrees = true;
    this.outcome = undefined;
    this.demand(await tab.load(path));
    await this.page.evaluate(() => window.__parity.takeOver());
    tab.blocker.confine();
    await this.standIn.noteDocument();
  }

  async press(control: Locator): Promise<void> {
    await this.act({ do: 'press' }, await this.reach(control));
    await this.settle();
  }

  async type(field: Locator, text: string): Promise<void> {
    if (!this.isTyping) await this.begin();
    this.isTyping = true;
    await this.act({ do: 'type', value: text }, await this.find(field));
  }

  async choose(list: Locator, option: string): Promise<void> {
    const { chosen } = await this.act({ do: 'choose', value: option }, await this.reach(list));
    // The checks take a reworded option for the same one, and a flow does not.
    if (chosen && chosen !== option) throw new Error(`it offers ${quote(chosen)} in place of ${quote(option)}`);
    await this.settle();
  }

  check(toggle: Locator): Promise<void> {
    return this.set(toggle, 'on');
  }

  uncheck(toggle: Locator): Promise<void> {
    return this.set(toggle, 'off');
  }

  async key(key: string): Promise<void> {
    await this.act({ do: 'key', value: key });
    await this.settle();
  }

  /** The last step sent this write, which was held in the browser. */
  expectWrite(request: string, values: Values = {}, times = 1): Promise<void> {
    return this.expect({ that: 'writes', request, with: values, times });
  }

  expectRead(request: string, values: Values = {}): Promise<void> {
    return this.expect({ that: 'reads', request, with: values });
  }

  expectSaved(request: string): Promise<void> {
    return this.expect({ that: 'saves', request });
  }

  expectNoWrite(): Promise<void> {
    return this.expect({ that: 'writes-nothing' });
  }

  expectText(text: string): Promise<void> {
    return this.expect({ that: 'shows', text: this.unmarked(text) });
  }

  async expectNoText(text: string): Promise<void> {
    await this.expect({ that: 'hides', text: this.unmarked(text) });
    const kind = kindOfScreen((await this.look()).view);
    if (kind !== 'content') throw new Error(`${quote(text)} is gone, but so is the screen: it is of the kind ${kind}`);
    if (this.record && text === this.mark) this.record.forget();
  }

  /** A text of each of the list's first rows, in order. */
  expectRows(rows: string[]): Promise<void> {
    return this.expect({ that: 'lists', rows });
  }

  /** `lines` are those that the file starts with. */
  expectDownload(type: string, lines: string[] = []): Promise<void> {
    return this.expect({ that: 'downloads', type, lines }, quickly.timeout);
  }

  expectStored(key: string): Promise<void> {
    return this.expect({ that: 'stores', key });
  }

  async expectDisabled(control: Locator): Promise<void> {
    await this.settle();
    if (await control.isEnabled(quickly)) throw new Error(`${control.toString()} is enabled`);
  }

  /** The browser itself refuses the field's value. */
  async expectInvalid(field: Locator): Promise<void> {
    if (!(await field.evaluate((element) => element.matches(':invalid'), undefined, quickly)))
      throw new Error(`${field.toString()} is taken for valid`);
  }

  private async set(toggle: Locator, value: 'on' | 'off'): Promise<void> {
    await this.act({ do: 'set', value }, await this.reach(toggle));
    await this.settle();
  }

  private async act(act: Act, control?: Found): Promise<ActResult> {
    const result = await perform(this.tab, act, control, this.driver.path);
    if (result.hitch) throw new Error(`${quote(control?.name ?? act.value ?? '')} cannot be operated: ${result.hitch.reason}`);
    return result;
  }

  private async find(locator: Locator): Promise<Found> {
    const element = await locator.elementHandle(quickly);
    const [control, frame] = await Promise.all([element.evaluate((own) => window.__parity.controlAt(own)), element.ownerFrame()]);
    const ref: Found['ref'] = [this.page.frames().findIndex((each) => each === frame), control.ref[1]];
    return { ...control, ref, destination: this.tab.address.pathOf(control.destination) };
  }

  /** Starts a step on this control. */
  private async reach(locator: Locator): Promise<Found> {
    if (this.isTyping) await this.settle();
    const control = await this.find(locator);
    const risk = riskOfControl({ ...control, label: control.name }, this.tab.app);
    if (forbidsPress(risk)) throw new Unsettled(`${quote(control.name)} is never touched, since ${reasonFor(risk)}`);
    await this.begin();
    this.tab.blocker.operate({ ...control, risk });
    return control;
  }

  private async begin(): Promise<void> {
    this.outcome = undefined;
    this.tab.traffic.polls.noteAction();
    [this.storedBefore] = await Promise.all([storageOf(this.page), this.driver.takeCalls(), this.record?.learnId()]);
  }

  private async settle(): Promise<void> {
    this.isTyping = false;
    this.demand(await this.tab.settle());
    this.tab.blocker.confine();
    await this.record?.learnId();
  }

  private demand(load: Observation['load']): void {
    if (load.outcome !== 'settled') throw new Unsettled(`the page did not settle: ${load.reason}`);
  }

  private unmarked(text: string): string {
    return this.record ? text.replaceAll(this.mark, OWN_MARK) : text;
  }

  private async look(): Promise<Outcome> {
    if (this.isTyping) await this.settle();
    const view = await this.driver.look();
    this.demand(view.load);
    return (this.outcome = {
      view,
      calls: [...(this.outcome?.calls ?? []), ...view.calls],
      downloads: [...(this.outcome?.downloads ?? []), ...view.downloads],
      stored: changedKeys(this.storedBefore, await storageOf(this.page)),
      isCrowded: isMarked(view.screen.text, OWN_MARK),
    });
  }

  private async expect(expected: SeenExpectation, patience = LATE_EFFECT_MS): Promise<void> {
    let fault = unmet(expected, this.outcome ?? (await this.look()));
    for (const until = Date.now() + patience; fault !== undefined && Date.now() < until;) {
      await pause(LOOK_AGAIN_MS);
      fault = unmet(expected, await this.look());
    }
    if (fault !== undefined) throw new Error(fault);
  }
}
