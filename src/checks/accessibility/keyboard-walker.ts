import type { Driver } from '../../driver/driver';
import { callPage } from '../../driver/tab/call-page';
import type { Keyed, Tour } from '../../model/accessibility';
import type { Control, Subject } from '../../model/observation';
import type { Build, Stop } from '../../page/keyboard';

type FrameStop = Stop & { frame: number };

type Place = 'screen' | 'dialog' | 'menu';

const MOST_PRESSES = 400;
/** A date field has a stop for each of its parts. */
const MOST_STOPS_IN_ONE = 8;
const RING_MARGIN = 12;

export async function focusOn({ tab }: Driver, { ref: [frame, number] }: Pick<Control, 'ref'>): Promise<boolean> {
  const holder = tab.page.frames()[frame];
  return holder !== undefined && callPage(holder, 'focusOn', number);
}

/** Presses keys, and notes which of the subjects the focus comes to. */
export class KeyboardWalker {
  readonly tour: Tour = { controls: {}, cutShort: false };
  readonly builds = new Map<string, Build>();
  private readonly keys = new Map<string, string>();

  private constructor(
    private readonly driver: Driver,
    private readonly place: Place,
  ) {}

  /** Starts from the latest look. Disabled subjects are left out. */
  static async of(driver: Driver, subjects: Subject[], place: Place = 'screen'): Promise<KeyboardWalker> {
    const walker = new KeyboardWalker(driver, place);
    const controls = driver.subjects.flatMap((subject) =>
      driver.controlsOf(subject).map(({ ref }) => ({ ref, key: subject.key })),
    );
    for (const { ref, key } of controls) walker.keys.set(ref.join(), key);
    for (const [at, frame] of driver.tab.page.frames().entries()) {
      const own = subjects.filter(({ ref, state }) => ref[0] === at && !state.disabled);
      if (own.length === 0) continue;
      const builds = await callPage(
        frame,
        'watchFocus',
        controls.flatMap(({ ref }) => (ref[0] === at ? ref[1] : [])),
        own.map(({ ref }) => ref[1]),
      );
      builds.forEach((build, index) => {
        const key = own[index]?.key ?? '';
        walker.builds.set(key, build);
        walker.tour.controls[key] = { reached: false, make: build.make };
      });
    }
    return walker;
  }

  private get watchesForLeak(): boolean {
    return this.place === 'dialog' && this.tour.leaksTo === undefined;
  }

  private get hasReachedAll(): boolean {
    return Object.values(this.tour.controls).every(({ reached }) => reached);
  }

  /** Presses a key until the focus comes round. In a dialog it goes the whole way, to see where it ends. */
  async walk(key: string, most = MOST_PRESSES): Promise<void> {
    const visited = new Set<string>();
    let [last, stays] = ['', 0];
    for (let presses = 0; presses < most; presses++) {
      if (this.hasReachedAll && !this.watchesForLeak) return;
      await this.driver.tab.page.keyboard.press(key);
      const stop = await this.note();
      const place = stop ? `${stop.frame},${stop.element}` : '';
      stays = place === last ? stays + 1 : 0;
      const cameRound = stays === 0 && stop !== undefined && visited.has(place);
      if (cameRound || stays > (key === 'Tab' ? MOST_STOPS_IN_ONE : 1)) return;
      visited.add((last = place));
    }
    this.tour.cutShort = most === MOST_PRESSES;
  }

  /** Notes where the focus is now. */
  async note(): Promise<FrameStop | undefined> {
    let stop = await this.stop();
    // A trap may let the focus out, and fetch it back at once.
    if (stop?.behindDialog !== undefined) {
      await this.driver.tab.settle();
      stop = await this.stop();
      this.tour.leaksTo = stop?.behindDialog;
    }
    const keyed: Keyed | undefined = stop && this.tour.controls[this.keys.get(`${stop.frame},${stop.control}`) ?? ''];
    if (!stop || !keyed) return stop;
    keyed.reached = true;
    // A menu closes when it loses the focus, so its pixels cannot be compared.
    keyed.showsFocus ??= stop.restyled || (this.place === 'menu' ? undefined : await this.paintsFocus(stop));
    return stop;
  }

  async stop(): Promise<FrameStop | undefined> {
    for (const [at, frame] of this.driver.tab.page.frames().entries()) {
      // A lazy frame has no document to ask.
      if (frame.url() === '') continue;
      const stop = await callPage(frame, 'focusStop', this.watchesForLeak).catch(() => undefined);
      if (stop) return { ...stop, frame: at };
    }
    return undefined;
  }

  /** A ring may be drawn by any element near by, so the pixels decide. Undefined when they could not be had. */
  private async paintsFocus({ frame: at, element, control }: FrameStop): Promise<boolean | undefined> {
    const { page } = this.driver.tab;
    const frame = page.frames()[at];
    const face = await frame?.evaluateHandle((number) => window.__parity.elementAt(number), control ?? element);
    const box = await face?.asElement()?.boundingBox();
    if (!frame || !box) return undefined;
    const clip = {
      x: box.x - RING_MARGIN,
      y: box.y - RING_MARGIN,
      width: box.width + 2 * RING_MARGIN,
      height: box.height + 2 * RING_MARGIN,
    };
    const shoot = (): Promise<Buffer | undefined> => page.screenshot({ clip, animations: 'disabled' }).catch(() => undefined);
    const withFocus = await shoot();
    const holder = await frame.evaluateHandle((number) => window.__parity.elementAt(number) as HTMLElement, element);
    // An item that is only marked as active has no focus to lose, and a trap may hand the focus straight back.
    const letGo = await holder.evaluate((own) => own.matches(':focus') && (own.blur(), !own.matches(':focus')));
    const without = letGo ? await shoot() : undefined;
    await holder.evaluate((own) => own.focus({ preventScroll: true }));
    return withFocus && without && !withFocus.equals(without);
  }
}
