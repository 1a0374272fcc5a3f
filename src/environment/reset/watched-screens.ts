import { setTimeout as pause } from 'node:timers/promises';
import pLimit from 'p-limit';
import { Driver } from '../../driver/driver';
import { isListening } from '../../driver/read/updates';
import type { App } from '../../driver/tab/app';
import { Tab } from '../../driver/tab/tab';
import { NO_RENAMES } from '../../match/controls';
import { lastingChange, withoutTimes } from '../../match/lasting-change';
import { textsShownIn } from '../../match/shown-values';
import type { View } from '../../model/trial';
import { unique } from '../../text/collections';
import { KnownAnswers, requestIn } from './known-answers';

// The screens of one app as they read on the seeded data, by which a write's effect is found and a reset is proven.
/** A screen whose data cannot be asked for again has to be loaded, so only this many of them are. */
const MOST_LOADED = 4;
const LOADS_AT_ONCE = 3;
/** Long enough for a count of seconds to move on. */
const CLOCK_TICK_MS = 1100;

interface Watched {
  seeded: View;
  /** The keys of its reads. */
  reads: string[];
  listens: boolean;
}

/** What a reset left changed. */
export interface Leftover {
  path: string;
  /** As the rest of a sentence about that screen. */
  says: string;
  /** The texts that the screen had before the write. */
  texts: string[];
}

/** How the data is put back once more, and the logins made anew. */
interface Remedies {
  reset(): Promise<void>;
  logInAnew(): void;
}

const textsOf = (view: View): string[] => withoutTimes(textsShownIn(view), view.content?.language || undefined);

export class WatchedScreens {
  private readonly screens = new Map<string, Watched>();
  private readonly answers: KnownAnswers;
  private readonly inTurn = pLimit(LOADS_AT_ONCE);

  constructor(private readonly app: () => Promise<App>) {
    this.answers = new KnownAnswers(app);
  }

  /** The data has to be as seeded. */
  async watch(paths: readonly string[]): Promise<void> {
    const fresh = paths.filter((each) => !this.screens.has(each));
    const loads = await Promise.all(fresh.map(async (each) => [each, await this.load(each)] as const));
    for (const [each, load] of loads) if (load.seeded.load.outcome === 'settled') this.screens.set(each, load);
    await this.answers.adopt(unique(loads.flatMap(([, { reads }]) => reads)));
  }

  seeded(screen: string): View | undefined {
    return this.screens.get(screen)?.seeded;
  }

  async textsAt(screen: string): Promise<string[]> {
    return textsOf((await this.load(screen)).seeded);
  }

  /** Equal for as long as the data behind the watched screens is. */
  async digest(): Promise<string> {
    return JSON.stringify([...(await this.answers.differing())]);
  }

  /** Those of the screens whose data is no longer the seeded. One that differs only in what most screens ask for comes last. */
  async changedAmong(paths: readonly string[]): Promise<string[]> {
    const differing = [...(await this.answers.differing()).keys()];
    const all = [...this.screens.values()];
    const isCommon = (key: string): boolean => all.filter(({ reads }) => reads.includes(key)).length > all.length / 2;
    const asking = (keys: string[]): string[] =>
      paths.filter((each) => this.screens.get(each)?.reads.some((key) => keys.includes(key)));
    const loaded = await this.readingOtherwise(this.blindAmong(paths));
    return unique([...asking(differing.filter((key) => !isCommon(key))), ...loaded.keys(), ...asking(differing)]);
  }

  /** Call it after a reset. `paths` are the screens nearest to the write. */
  async leftoverAmong(paths: readonly string[], remedies: Remedies): Promise<Leftover | undefined> {
    const isAsking =
      (keys: Map<string, string>) =>
      (screen: string): boolean =>
        this.screens.get(screen)?.reads.some((key) => keys.has(key)) ?? false;
    const blind = this.blindAmong(paths);
    if ((await this.answers.differing()).size === 0 && (await this.readingOtherwise(blind)).size === 0) return undefined;

    // The write may have ended the session, as a new password does.
    remedies.logInAnew();
    const suspects = unique([...paths, ...this.screens.keys()]).filter(isAsking(await this.answers.differing()));
    const [first, answers] = [
      await this.readingOtherwise(unique([...suspects, ...blind])),
      await this.answers.differing({ timeless: true }),
    ];
    if (first.size + answers.size > 0) {
      // What differs between two resets, such as a random id, is no trace of the write.
      await Promise.all([remedies.reset(), pause(CLOCK_TICK_MS)]);
      for (const [screen, reading] of first) {
        const texts = this.seededTexts(screen);
        const says = lastingChange(texts, [reading, await this.textsAt(screen)]);
        if (says !== undefined) return { path: screen, says, texts };
      }
      const again = await this.answers.differing({ timeless: true });
      const [stayed] = [...answers].find(([key, digest]) => digest !== '' && again.get(key) === digest) ?? [];
      const screen = suspects.find((each) => this.screens.get(each)?.reads.includes(stayed ?? ''));
      if (stayed && screen)
        return { path: screen, says: `got another answer to ${requestIn(stayed)}`, texts: this.seededTexts(screen) };
    }
    await this.answers.adopt(unique(suspects.flatMap((each) => this.screens.get(each)?.reads ?? [])));
    return undefined;
  }

  private seededTexts(screen: string): string[] {
    const seeded = this.seeded(screen);
    return seeded ? textsOf(seeded) : [];
  }

  /** Loads the screens, and returns the texts of those that no longer read as seeded. */
  private async readingOtherwise(paths: readonly string[]): Promise<Map<string, string[]>> {
    const readings = await Promise.all(paths.map(async (each) => [each, await this.textsAt(each)] as const));
    return new Map(readings.filter(([each, texts]) => lastingChange(this.seededTexts(each), [texts]) !== undefined));
  }

  private blindAmong(paths: readonly string[]): string[] {
    const isBlind = ({ listens, reads }: Watched): boolean => listens || reads.some((key) => !this.answers.tells(key));
    return paths.filter((each) => [this.screens.get(each) ?? []].flat().some(isBlind)).slice(0, MOST_LOADED);
  }

  private async load(screen: string): Promise<Watched> {
    const app = await this.app();
    return this.inTurn(() =>
      Tab.using(app, 'desktop', async (tab) => {
        const driver = new Driver(tab, screen, NO_RENAMES);
        driver.readsContent = true;
        const seeded = await driver.open();
        return { seeded, reads: await this.answers.learn(tab), listens: await isListening(tab) };
      }),
    );
  }
}
