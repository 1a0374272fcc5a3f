import type { Exercise, Setting } from '../checks/check';
import { canExercise, CHECKS, judge } from '../checks/judge';
import { blocked, type Outcome } from '../checks/outcome';
import { renamesOf, Scene, type Pairs } from '../checks/scene';
import { configFor } from '../config/unit-config';
import type { Probe } from '../driver/probes/probe';
import type { ParityConfig } from '../model/config';
import { SIDES, type Both, type Side } from '../model/finding';
import { VIEWPORTS, type Observation, type ViewportName } from '../model/observation';
import { awaitBoth, forBoth } from '../model/sides';
import type { Trial } from '../model/trial';
import type { PlannedCheck } from '../plan/check-lists';
import { getOrMake } from '../text/collections';
import type { RecordingSource } from './recordings';
import { isStartOf, StepTree } from './step-tree';
import type { Place, Stored } from './stored';

/** One look at both apps for one check. */
export interface Attempt {
  /** A trial is filed under `desktop`. */
  recordings: ByViewport<unknown>;
  /** Given the attempt before it, the judge also uses what a rerun adds: open menus, and the reference's own noise. */
  judge(earlier?: Attempt): Outcome;
  /** The run itself changed data or rights meanwhile. */
  disturbed: boolean;
  /** Set when an earlier run recorded its reference. Gives this attempt with a later one's reference in place of that. */
  withReferenceOf?(later: Attempt): Attempt;
  /** Every recording that it read. */
  used: Stored<unknown>[];
}

type ByViewport<T> = Partial<Record<ViewportName, Both<Stored<T>>>>;
type Loads = ByViewport<Observation>;

const allOf = <T>(recordings: ByViewport<T>): Stored<T>[] => Object.values(recordings).flatMap((pair) => Object.values(pair));

/** Gets the recordings that the checks of one unit ask for, and puts them before their judges. */
export class Attempts {
  private readonly loads = new Map<string, Promise<Stored<Observation>>>();
  /** The checks that share a probe share its recordings, and so do their reruns. */
  private readonly underWay = new Map<string, Promise<unknown>>();
  /** Matching a screen's controls is the costly part of judging, and every check of the unit needs the same matches. */
  private readonly scenes = new Map<string, Scene>();
  private isLarge = false;
  private readonly tree = new StepTree();
  private readonly configs: Both<ParityConfig>;
  readonly setting: Omit<Setting, 'isRerun'>;

  constructor(
    { unit, units, config }: Omit<Setting, 'isRerun'>,
    private readonly run: string,
    private readonly recordings: RecordingSource,
    private readonly rank = 0,
  ) {
    this.configs = forBoth((side) => configFor(config, unit, side));
    this.setting = { unit, units, config: this.configs.reference };
  }

  exerciseOf({ check, subject }: PlannedCheck, rerun = 0): Exercise | Outcome | undefined {
    return CHECKS[check].exercise?.(subject, { ...this.setting, isRerun: rerun > 0 });
  }

  async make(planned: PlannedCheck, rerun: number, exercise = this.exerciseOf(planned, rerun)): Promise<Attempt> {
    if (!exercise) return this.ofLoads(planned, rerun);
    if ('probe' in exercise) this.tree.add(exercise.probe);
    const loads = await this.loadBoth(['desktop'], 0);
    const plain = this.scene(loads);
    if (!canExercise(plain)) return this.ofLoads(planned, rerun);
    if ('verdict' in exercise) return { recordings: {}, judge: () => exercise, disturbed: false, used: allOf(loads) };

    const pair = await this.trials(exercise.probe, rerun);
    const walled = SIDES.find((side) => pair[side].wall);
    const seen = forBoth((side) => pair[side].seen);
    const followUp = walled ? undefined : exercise.followUp?.(seen);
    const further = followUp && (await this.trials(followUp, rerun));
    const more = further && forBoth((side) => further[side].seen);
    const { writes, switches, resets } = exercise.probe;
    return this.attemptOf(
      { desktop: pair },
      writes || switches || resets ? 1 : 0,
      [...allOf(loads), ...Object.values(further ?? {})],
      (own, earlier) =>
        walled
          ? blocked(`The ${walled} asks for a login, also after its session was renewed.`)
          : exercise.judge(
              forBoth((side) => own.desktop?.[side].seen),
              plain,
              earlier?.desktop?.reference.seen,
              more,
            ),
    );
  }

  /** Makes the recordings of the reference that a check's first attempt needs. */
  async recordReference(planned: PlannedCheck): Promise<void> {
    const exercise = this.exerciseOf(planned);
    if (exercise && 'probe' in exercise) this.tree.add(exercise.probe);
    const [load] = await Promise.all(CHECKS[planned.check].viewports.map((viewport) => this.load('reference', viewport, 0)));
    if (exercise && 'probe' in exercise && load?.seen.load.outcome === 'settled')
      await this.trial('reference', exercise.probe, 0);
  }

  private async ofLoads({ check, subject }: PlannedCheck, rerun: number): Promise<Attempt> {
    const { viewports } = CHECKS[check];
    const loads = await this.together(viewports.join(), rerun, undefined, () => this.loadBoth(viewports, rerun));
    return this.attemptOf(loads, 0, [], (own, earlier) => judge(check, subject, this.scene(own, earlier?.desktop?.reference)));
  }

  private attemptOf<T>(
    recordings: ByViewport<T>,
    ownChanges: number,
    alsoUsed: Stored<unknown>[],
    judgeOf: (own: ByViewport<T>, earlier?: ByViewport<T>) => Outcome,
  ): Attempt {
    // The attempts of one check hold one kind of recording.
    const recordingsOf = (other: Attempt | undefined): ByViewport<T> | undefined =>
      other?.recordings as ByViewport<T> | undefined;
    // Judging is pure, and a decision asks for one outcome several times.
    const outcomes = new Map<Attempt | undefined, Outcome>();
    const withReferenceOf = (later: Attempt): Attempt => {
      const renewed = VIEWPORTS.flatMap((viewport) => {
        const [own, reference] = [recordings[viewport], recordingsOf(later)?.[viewport]?.reference];
        return own ? [[viewport, { ...own, reference: reference ?? own.reference }]] : [];
      });
      return this.attemptOf<T>(Object.fromEntries(renewed), ownChanges, alsoUsed, judgeOf);
    };
    return {
      recordings,
      judge: (earlier) => getOrMake(outcomes, earlier, () => judgeOf(recordings, recordingsOf(earlier))),
      disturbed: this.recordings.changes.disturbed(allOf(recordings), ownChanges),
      withReferenceOf: allOf(recordings).some(({ run }) => run !== this.run) ? withReferenceOf : undefined,
      used: [...alsoUsed, ...allOf(recordings)],
    };
  }

  private trials(probe: Probe<unknown>, rerun: number): Promise<Both<Stored<unknown>>> {
    return this.together(`trial ${probe.name}`, rerun, probe, () => awaitBoth((side) => this.trial(side, probe, rerun)));
  }

  /** A rerun sees both apps while the run changes nothing else. */
  private together<T>(name: string, rerun: number, probe: Probe<unknown> | undefined, make: () => Promise<T>): Promise<T> {
    const key = `${rerun} ${name}`;
    const start = (): Promise<T> => (rerun > 0 ? this.recordings.undisturbed(this.rank, probe, make) : make());
    // One name always stands for one kind of recording. Those that have ended are read from the disk again.
    return getOrMake(this.underWay, key, () => start().finally(() => this.underWay.delete(key))) as Promise<T>;
  }

  private trial(side: Side, probe: Probe<unknown>, rerun: number): Promise<Stored<unknown>> {
    const key = `${rerun} ${side} ${probe.name}`;
    const start = (): Promise<Stored<unknown>> => this.record(side, probe, rerun).finally(() => this.underWay.delete(key));
    return getOrMake(this.underWay, key, start) as Promise<Stored<unknown>>;
  }

  private async record(side: Side, probe: Probe<unknown>, rerun: number): Promise<Stored<unknown>> {
    const { unit, units, config } = this.setting;
    // A failure is confirmed from a load of its own.
    const isShared = rerun === 0 && !config.isolate;
    const further = isShared && this.tree.beyond(probe);
    // If that one fails, this one is made by itself.
    if (further) await this.trial(side, further, 0).catch(() => undefined);

    const guide = side === 'candidate' ? (await this.trial('reference', probe, rerun)).seen : undefined;
    const onTheWay: Probe<unknown>[] = [];
    for (const shorter of isShared ? this.tree.onTheWayTo(probe) : []) {
      const own = guide ? await this.trial('reference', shorter, 0).catch(() => undefined) : undefined;
      // A probe with steps gives a trial.
      if (!guide || (own && isStartOf(own.seen as Trial, guide as Trial, shorter.steps?.length ?? 0))) onTheWay.push(shorter);
    }
    const load = side === 'reference' && rerun === 0 ? await this.load(side, 'desktop', 0) : undefined;
    const basis = this.recordings.kept.basisOfTrials(load?.seen, unit.rules, config);
    return this.recordings.trial(
      { ...this.place(side, rerun), basis },
      probe,
      { renames: renamesOf(units, config, unit), guide },
      onTheWay,
    );
  }

  private async loadBoth(viewports: ViewportName[], rerun: number): Promise<Loads> {
    const pairs = viewports.map(
      async (viewport) => [viewport, await awaitBoth((side) => this.load(side, viewport, rerun))] as const,
    );
    return Object.fromEntries(await Promise.all(pairs));
  }

  private load(side: Side, viewport: ViewportName, rerun: number): Promise<Stored<Observation>> {
    return getOrMake(this.loads, [side, viewport, rerun].join(), async () => {
      const { kept } = this.recordings;
      // The first load tells how much room the others need.
      if (viewport !== 'desktop') await this.load(side, 'desktop', 0);
      const place = this.place(side, rerun);
      const candidate = side === 'reference' && rerun === 0 && kept.keepsAny && (await this.load('candidate', 'desktop', 0));
      const basis = candidate ? kept.basisOfLoads(place, candidate.seen) : undefined;
      const load = await this.recordings.load({ ...place, basis }, viewport);
      this.isLarge ||= load.seen.screen.large === true;
      return load;
    });
  }

  private place(side: Side, rerun: number): Place {
    const { unit } = this.setting;
    return {
      unit: unit.id,
      side,
      path: unit[side].path ?? '',
      config: this.configs[side],
      rerun,
      rank: this.rank,
      isLarge: this.isLarge,
    };
  }

  private scene(loads: Loads, earlier?: Stored<Observation>): Scene {
    const { unit, units, config } = this.setting;
    return getOrMake(this.scenes, [earlier, ...allOf(loads)].map((load) => load?.folder).join(), () => {
      const shown = ({ seen }: Stored<Observation>): Observation => (earlier ? seen : { ...seen, revealed: [] });
      const pairs: Pairs = Object.fromEntries(
        Object.entries(loads).map(([viewport, pair]) => [viewport, forBoth((side) => shown(pair[side]))]),
      );
      return new Scene(unit, units, config, pairs, earlier?.seen);
    });
  }
}
