// The explorer's work on one page: the driver acts, and each act is written down as a step that can be replayed.
import { isActFailure, type Driver } from '../../driver/driver';
import { byKey } from '../../driver/steps/walk';
import { isWall } from '../../match/screen-kind';
import { titleOf } from '../../match/subjects';
import type { Step, Target } from '../../model/map';
import type { Control, Subject } from '../../model/observation';
import type { Act, View } from '../../model/trial';
import { callsOfSteps } from '../play/calls';
import { Unsettled, type Player } from '../play/player';
import { play } from '../play/replay';
import { storageOf, type Stored } from '../play/storage';
import type { CrawlState } from './crawl-state';
import { targetOf } from './targets';
import type { Place } from './tasks';

type Taken = { step: Step; offered?: string[] } | { hitch: string };

/** A page just before something is done to it. */
export interface PageSnapshot {
  view: View;
  stored: Stored;
  /** How many requests it had made. */
  asked: number;
}

export const actionId = ({ dialog }: Pick<Place, 'dialog'>, key: string): string => (dialog === '' ? key : `${dialog}+${key}`);

export class StepRecorder {
  readonly driver: Driver;
  private readonly targets = new Map<string, Target | undefined>();

  constructor(
    private readonly player: Player,
    readonly crawl: CrawlState,
    readonly place: Place,
  ) {
    this.driver = player.driver;
  }

  /** Loads the page anew, and takes the steps to the place and then these. */
  async arrive(more: Step[] = []): Promise<PageSnapshot> {
    if (this.driver.tab.traffic.exchanges.length > 0) await this.driver.tab.reset();
    await play(this.player, callsOfSteps([...this.place.arrange, ...this.place.act, ...more]));
    const view = await this.look(more.length > 0);
    // Whoever gave the task then renews the session.
    if (this.place.login !== '' && isWall(view)) throw new Unsettled('it met a login wall');
    return this.snapshot(view);
  }

  async snapshot(view = this.driver.view): Promise<PageSnapshot> {
    const { page, traffic } = this.driver.tab;
    return { view, stored: await storageOf(page), asked: traffic.exchanges.length };
  }

  async look(settles = true): Promise<View> {
    const view = await this.driver.look(settles ? await this.driver.tab.settle() : undefined);
    if (view.load.outcome !== 'settled') throw new Unsettled(`the page did not settle: ${view.load.reason}`);
    return view;
  }

  async targetOf(subject: Subject, control = this.driver.controlOf(subject)): Promise<Target | undefined> {
    const name = JSON.stringify([subject.key, control?.name, control?.row?.texts]);
    if (!this.targets.has(name))
      this.targets.set(name, control && (await targetOf(this.driver, this.place.page, subject, control)));
    return this.targets.get(name);
  }

  /** Does not wait for what follows. */
  async take(act: Act): Promise<Taken> {
    const { driver } = this;
    if (act.do === 'key') return driver.do(act, byKey(driver)).then(() => ({ step: { do: 'key', value: act.value ?? '' } }));
    const subject = byKey(driver)(act);
    if (isActFailure(subject)) return { hitch: subject.reason };
    const control = driver.controlOf(subject, act.row);
    const on = await this.targetOf(subject, control);
    if (!on || !control)
      return { hitch: `no locator finds ${titleOf(subject)}${subject.ref[0] > 0 ? ', which is in a frame' : ''}` };
    const { hitch, chosen, offered } = await driver.do(act, byKey(driver));
    if (hitch) return { hitch: hitch.reason };
    this.crawl.tell({ type: 'operated', page: this.place.page, action: actionId(this.place, subject.key), target: on });
    return { step: stepOf(act, on, control, chosen), offered };
  }
}

function stepOf(act: Act, on: Target, { options }: Control, chosen?: string): Step {
  if (act.do === 'type') return { do: 'type', on, value: act.value ?? '' };
  if (act.do === 'set') return { do: act.value === 'on' ? 'check' : 'uncheck', on };
  if (act.do !== 'choose') return { do: 'press', on };
  return { do: 'choose', on, value: chosen || (options?.[0]?.label ?? '') };
}
