import { awaitBoth, forBoth } from '../model/sides';
import type { Exercise, Setting } from '../checks/check';
import { canExercise, CHECKS, judge } from '../checks/judge';
import { blocked, type Outcome } from '../checks/outcome';
import { renamesOf, Scene, type Pairs } from '../checks/scene';
import { configFor } from '../config/unit-config';
import type { PlannedCheck } from '../plan/check-lists';
import type { ParityConfig } from '../model/config';
import { SIDES, type Both, type Side } from '../model/finding';
import type { Observation, ViewportName } from '../model/observation';
import type { WriteGuard } from './own-writes';
import type { Place, RecordingSource, Stored } from './recordings';

/** One look at both apps for one check. */
export interface Attempt {
  /** A trial is filed under `desktop`. */
  recordings: Partial<Record<ViewportName, Both<Stored<unknown>>>>;
  /** Given the attempt before it, the judge also uses what a rerun adds: open menus, and the reference's own noise. */
  judge(earlier?: Attempt): Outcome;
  /** The run's own writes may have changed the data under it. */
  disturbed: boolean;
  /** Every recording that it read. */
  used: Stored<unknown>[];
  /** Set when its reference is another run's recording: judges its candidate against a later attempt's reference. */
  against?(later: Attempt): Outcome;
}

type Loads = Partial<Record<ViewportName, Both<Stored<Observation>>>>;

const allOf = (loads: Loads): Stored<Observation>[] => Object.values(loads).flatMap((pair) => Object.values(pair));

/** Makes the attempts of one unit's checks. */
export class Attempts {
  private readonly loads = new Map<string, Promise<Stored<Observation>>>();
  /** The trials that write. One that was made ahead must not queue behind the next to be read. */
  private readonly changes = new Map<string, Promise<Both<Stored<unknown>>>>();
  /** Matching a screen's controls is the costly part of judging, and every check of the unit needs the same matches. */
  private readonly scenes = new Map<string, Scene>();

  private readonly configs: Both<ParityConfig>;
  readonly setting: Omit<Setting, 'isRerun'>;

  constructor(
    { unit, units, config }: Omit<Setting, 'isRerun'>,
    private readonly run: string,
    private readonly recordings: RecordingSource,
    private readonly ownWrites: WriteGuard,
  ) {
    this.configs = forBoth((side) => configFor(config, unit, side));
    this.setting = { unit, units, config: this.configs.reference };
  }

  exerciseOf({ check, subject }: PlannedCheck, rerun = 0): Exercise | Outcome | undefined {
    return CHECKS[check].exercise?.(subject, { ...this.setting, isRerun: rerun > 0 });
  }

  async make(planned: PlannedCheck, rerun: number, exercise = this.exerciseOf(planned, rerun)): Promise<Attempt> {
    if (!exercise) return this.ofLoads(planned, rerun);
    const loads = await this.loadBoth(['desktop'], 0);
    const plain = this.scene(loads, 0);
    if (!canExercise(plain)) return this.ofLoads(planned, rerun);
    if ('verdict' in exercise) return { recordings: {}, judge: () => exercise, disturbed: false, used: allOf(loads) };

    const pair = await this.trials(exercise, rerun);
    const walled = SIDES.find((side) => pair[side].wall);
    const seen = forBoth((side) => pair[side].seen);
    const probe = walled ? undefined : exercise.followUp?.(seen);
    const further = probe && (await this.trials({ ...exercise, probe }, rerun));
    const more = further && forBoth((side) => further[side].seen);
    return {
      recordings: { desktop: pair },
      judge: (earlier) =>
        walled
          ? blocked(`The ${walled} asks for a login, also after its session was renewed.`)
          : exercise.judge(seen, plain, earlier?.recordings.desktop?.reference.seen, more),
      disturbed: !exercise.probe.writes && this.ownWrites.disturbed(Object.values(pair)),
      used: [...allOf(loads), ...Object.values(pair), ...Object.values(further ?? {})],
      against:
        pair.reference.run === this.run
          ? undefined
          : (later) =>
              exercise.judge(
                { reference: later.recordings.desktop?.reference.seen, candidate: seen.candidate },
                plain,
                undefined,
                more,
              ),
    };
  }

  /** Makes the recordings that a check's first attempt needs. `upTo` is the last lane to do so. The reference's lane never writes. */
  async prepare(planned: PlannedCheck, upTo: Side): Promise<void> {
    const exercise = this.exerciseOf(planned);
    const viewports = CHECKS[planned.check].viewports;
    const probing = exercise && 'probe' in exercise ? exercise : undefined;
    if (upTo === 'candidate') {
      if (probing && canExercise(this.scene(await this.loadBoth(['desktop'], 0), 0))) await this.trials(probing, 0);
      return;
    }
    const [load] = await Promise.all(viewports.map((viewport) => this.load('reference', viewport, 0)));
    if (probing && !probing.probe.writes && load?.seen.load.outcome === 'settled') await this.trial('reference', probing, 0);
  }

  private async ofLoads({ check, subject }: PlannedCheck, rerun: number): Promise<Attempt> {
    const make = (): Promise<Loads> => this.loadBoth(CHECKS[check].viewports, rerun);
    const loads = await (rerun > 0 ? this.ownWrites.whileNoneWrites(make) : make());
    return {
      recordings: loads,
      judge: (earlier) =>
        judge(check, subject, this.scene(loads, rerun, earlier?.recordings.desktop?.reference as Stored<Observation>)),
      disturbed: this.ownWrites.disturbed(allOf(loads)),
      used: allOf(loads),
    };
  }

  private trials(exercise: Exercise, rerun: number): Promise<Both<Stored<unknown>>> {
    const { ownWrites, changes } = this;
    const make = async (): Promise<Both<Stored<unknown>>> => {
      const reference = await this.trial('reference', exercise, rerun);
      return { reference, candidate: await this.trial('candidate', exercise, rerun, reference.seen) };
    };
    if (!exercise.probe.writes) return rerun > 0 ? ownWrites.whileNoneWrites(make) : make();
    const key = `${rerun} ${exercise.probe.name}`;
    const change = changes.get(key) ?? ownWrites.whileNoneWrites(() => ownWrites.writing(make));
    changes.set(key, change);
    change.catch(() => changes.delete(key));
    return change;
  }

  private async trial(side: Side, { probe }: Exercise, rerun: number, guide?: unknown): Promise<Stored<unknown>> {
    const { unit, units, config } = this.setting;
    const isKept = side === 'reference' && rerun === 0 && !probe.writes;
    const basis = isKept ? this.recordings.basisOf((await this.load(side, 'desktop', 0)).seen, unit.rules, config) : undefined;
    return this.recordings.trial({ ...this.place(side, rerun), basis }, probe, renamesOf(units, config), guide);
  }

  private async loadBoth(viewports: ViewportName[], rerun: number): Promise<Loads> {
    const loads: Loads = {};
    for (const viewport of viewports) loads[viewport] = await awaitBoth((side) => this.load(side, viewport, rerun));
    return loads;
  }

  private load(side: Side, viewport: ViewportName, rerun: number): Promise<Stored<Observation>> {
    const key = [side, viewport, rerun].join();
    const loading = this.loads.get(key) ?? this.recordings.load(this.place(side, rerun), viewport);
    this.loads.set(key, loading);
    return loading;
  }

  private place(side: Side, rerun: number): Place {
    const { unit } = this.setting;
    return { unit: unit.id, side, path: unit[side].path ?? '', config: this.configs[side], rerun };
  }

  private scene(loads: Loads, rerun: number, earlier?: Stored<Observation>): Scene {
    const { unit, units, config } = this.setting;
    const key = [rerun, earlier?.from, ...Object.keys(loads)].join();
    const shown = ({ seen }: Stored<Observation>): Observation => (earlier ? seen : { ...seen, revealed: [] });
    const pairs: Pairs = Object.fromEntries(
      Object.entries(loads).map(([viewport, pair]) => [viewport, forBoth((side) => shown(pair[side]))]),
    );
    const scene = this.scenes.get(key) ?? new Scene(unit, units, config, pairs, earlier?.seen);
    this.scenes.set(key, scene);
    return scene;
  }
}
