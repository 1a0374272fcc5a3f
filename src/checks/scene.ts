import type { Renames } from '../match/match-evidence';
import type { ParityConfig } from '../model/config';
import type { Both } from '../model/finding';
import { SHELL } from '../model/ids';
import type { Observation, Subject, ViewportName } from '../model/observation';
import type { Unit } from '../model/plan';
import { routeShape } from '../model/route-patterns';
import { tabsIn } from '../model/tabs';
import { findCounterparts, type Counterparts } from './counterparts';

export type Pair = Both<Observation>;
export type Pairs = Partial<Record<ViewportName, Pair>>;
type JudgeConfig = Pick<ParityConfig, 'renamedControls' | 'renamedRoutes' | 'renamedEndpoints' | 'ignore'>;

/** A tab may have become a route, which says nothing of the screen that held it. */
export const routePairsOf = (units: readonly Unit[]): Record<string, string> =>
  Object.fromEntries(
    units
      .toSorted((a, b) => Number(b.id === SHELL) - Number(a.id === SHELL))
      .filter(({ reference }) => tabsIn(reference.path).length === 0)
      .map(({ reference, candidate }) => [reference.route, candidate.route]),
  );

export const renamesOf = (units: readonly Unit[], config: JudgeConfig, unit?: Unit): Renames => ({
  keys: unit?.sameEffect,
  routes: { ...config.renamedRoutes, ...routePairsOf(units) },
  controls: config.renamedControls,
});

/** All that a judge may look at: one unit's observations of both apps, and the plan around it. */
export class Scene {
  readonly renames: Renames;
  private readonly shell: Unit | undefined;
  private readonly counterpartsAt = new Map<ViewportName, Counterparts>();

  constructor(
    readonly unit: Unit,
    readonly units: readonly Unit[],
    readonly config: JudgeConfig,
    private readonly pairs: Pairs,
    /** An earlier load of the reference. What differs between the two is noise. */
    readonly earlier?: Observation,
    /** For a moment of a trial: the unit as it loaded. */
    readonly loaded?: Scene,
  ) {
    this.shell = units.find(({ id }) => id === SHELL);
    this.renames = renamesOf(units, config, unit);
  }

  get isShell(): boolean {
    return this.unit.id === SHELL;
  }

  pair(viewport: ViewportName = 'desktop'): Pair {
    const pair = this.pairs[viewport];
    if (!pair) throw new Error(`There is no observation at ${viewport} width.`);
    return pair;
  }

  /** The same unit at a moment of a trial. */
  at(pair: Pair, earlier?: Observation): Scene {
    return new Scene(this.unit, this.units, this.config, { desktop: pair }, earlier, this.loaded ?? this);
  }

  counterparts(viewport: ViewportName = 'desktop'): Counterparts {
    const known = this.counterpartsAt.get(viewport) ?? findCounterparts(this.pair(viewport), this.renames);
    this.counterpartsAt.set(viewport, known);
    return known;
  }

  subject(key: string, viewport: ViewportName = 'desktop'): Subject | undefined {
    return this.pair(viewport).reference.subjects.find((subject) => subject.key === key);
  }

  isPlanned({ key }: Subject): boolean {
    return Object.hasOwn(this.unit.known.inventory ?? {}, key);
  }

  /** The shell, or the screen that this unit is a tab of, answers for it. Or the survey found that it is no control. */
  isAnothers(subject: Subject): boolean {
    const { route } = this.unit.reference;
    const isSiblings = ({ reference, known }: Unit): boolean =>
      reference.route === route && Object.hasOwn(known.inventory ?? {}, subject.key);
    const isInert = this.units.some(({ inert, id }) => (id === this.unit.id || id === SHELL) && inert?.includes(subject.key));
    return this.inShell(subject) || (!this.isPlanned(subject) && (isInert || this.units.some(isSiblings)));
  }

  inShell({ key }: Subject): boolean {
    return Object.hasOwn(this.shell?.known.inventory ?? {}, key);
  }

  /** Whether this unit answers for a control that the plan does not name: the shell takes those in the app's frame. */
  answersFor({ landmark }: Subject): boolean {
    return this.shell === undefined || this.isShell === (landmark !== undefined);
  }

  get routeCause(): string {
    return `route:${routeShape(this.unit.reference.route)}`;
  }
}
