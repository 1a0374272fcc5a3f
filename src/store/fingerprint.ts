import { routePairsOf } from '../checks/scene';
import { SIDES, type Both, type Side } from '../model/finding';
import { sha256, SHELL } from '../model/ids';
import type { Unit } from '../model/plan';
import type { Result, Stamp } from '../model/result';
import { bestRoute, guessRoute, routeShape } from '../model/route-patterns';
import { forBoth } from '../model/sides';
import { hashOfAll, type FileHashes } from '../system/source-files';
import type { Holder, Snapshot } from './snapshot';

const hashOf = (...parts: unknown[]): string => sha256(JSON.stringify(parts)).slice(0, 16);

/** What each unit depends on, and one hash of it all. */
export class Fingerprints {
  private readonly pages: Both<Map<string, Set<string>>>;
  /** The files that belong to some pages only. Every unit depends on the rest. */
  private readonly owned: Both<Set<string>>;
  private readonly shared: Record<Holder | 'plan', string>;
  /** The routes whose screens have checks of their own. */
  private readonly planned: Both<Set<string>>;
  private readonly screens = new Map<string, string>();
  private readonly made = new Map<Unit, Pick<Stamp, 'fingerprint' | 'parts'>>();

  constructor(
    readonly snapshot: Snapshot,
    units: readonly Unit[],
  ) {
    const { traces, files } = snapshot;
    const pagesOf = (side: Side): [string, string[]][] => Object.entries(traces[side]?.pages ?? {});
    this.pages = forBoth((side) => new Map(pagesOf(side).map(([route, own]) => [routeShape(route), new Set(own)])));
    this.owned = forBoth((side) => new Set(pagesOf(side).flatMap(([, own]) => own)));
    const screens = units.filter(({ id, gap }) => id !== SHELL && gap === undefined);
    this.planned = forBoth((side) => new Set(screens.map((unit) => routeShape(unit[side].route))));
    const sharedIn = (side: Side): FileHashes =>
      Object.fromEntries(Object.entries(files[side]).filter(([name]) => !this.owned[side].has(name)));
    // Matching goes by the renamed routes of every unit, and by what the shell holds.
    const renamed = Object.entries(routePairsOf(units)).filter(([old, now]) => routeShape(old) !== routeShape(now));
    this.shared = {
      ...forBoth((side) => hashOf(sharedIn(side), Object.values(traces[side]?.globalStyles ?? {}).sort())),
      backend: hashOfAll(files.backend),
      plan: hashOf(renamed.sort(), Object.keys(units.find(({ id }) => id === SHELL)?.known.inventory ?? {}).sort()),
    };
  }

  /** The files that a unit depends on beside the shared ones. A screen that source does not show may be drawn by any. */
  ownFiles(unit: Unit, side: Side): ReadonlySet<string> {
    return unit.id === SHELL ? new Set() : this.filesOfScreen(routeShape(unit[side].route), side);
  }

  /** With `visited`, it speaks of one result of the unit. */
  dependsOn(unit: Unit, holder: Holder, file: string, visited?: Result['visited']): boolean {
    if (holder === 'backend' || !this.owned[holder].has(file) || this.ownFiles(unit, holder).has(file)) return true;
    return Object.keys(visited?.[holder] ?? {}).some((route) => this.filesOfScreen(route, holder).has(file));
  }

  /**
   * The other screens that a result rests on, given the paths that its check looked at. Unless it `judgesAll` that it meets,
   * a screen that is a unit is left to that unit's checks.
   */
  visited(unit: Unit, paths: Both<string[]>, judgesAll: boolean): Result['visited'] {
    const visited = forBoth((side) => {
      const known = [...this.pages[side].keys(), ...this.planned[side]];
      const own = this.ownFiles(unit, side);
      const routes = paths[side]
        .map((path) => bestRoute(known, path) ?? guessRoute(path))
        .filter((route) => judgesAll || !this.planned[side].has(route))
        .filter((route) => [...this.filesOfScreen(route, side)].some((file) => !own.has(file)));
      return Object.fromEntries(routes.sort().map((route) => [route, this.ofScreen(route, side)]));
    });
    return SIDES.some((side) => Object.keys(visited[side]).length > 0) ? visited : undefined;
  }

  /** A hash of the files that only this screen, or some screens, depend on. */
  ofScreen(route: string, side: Side): string {
    const key = `${side} ${route}`;
    const files = this.snapshot.files[side];
    const hash = this.screens.get(key) ?? hashOf([...this.filesOfScreen(route, side)].sort().map((name) => [name, files[name]]));
    this.screens.set(key, hash);
    return hash;
  }

  filesOfScreen(route: string, side: Side): ReadonlySet<string> {
    return this.pages[side].get(route) ?? this.owned[side];
  }

  of(unit: Unit): Pick<Stamp, 'fingerprint' | 'parts'> {
    const known = this.made.get(unit);
    if (known) return known;
    const { files, config, judges } = this.snapshot;
    const { reference, candidate, rules, writes, idle, access, panel, besides, controls, values, journeys } = unit;
    const subjects = Object.entries(unit.known).flatMap(([check, own]) =>
      Object.keys(own ?? {}).map((subject) => `${check}/${subject}`),
    );
    const parts = {
      ...forBoth((side) =>
        hashOf(
          this.shared[side],
          [...this.ownFiles(unit, side)].sort().map((name) => [name, files[side][name]]),
        ),
      ),
      backend: this.shared.backend,
      plan: hashOf(
        [this.shared.plan, reference.route, reference.path, candidate.route, candidate.path, subjects.sort()],
        [
          rules,
          writes,
          idle,
          access,
          panel,
          besides,
          controls,
          values,
          unit.otherRecords,
          unit.inert,
          unit.sameEffect,
          Object.entries(journeys).map(([id, { steps, expect, only }]) => [id, steps, expect, only]),
        ],
      ),
      config,
      judges,
    };
    const made = { fingerprint: hashOf(parts), parts };
    this.made.set(unit, made);
    return made;
  }
}
