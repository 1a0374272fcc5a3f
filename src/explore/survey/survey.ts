import type { Recording } from '../../driver/probes/load';
import { isOpener } from '../../driver/probes/menus';
import type { App } from '../../driver/tab/app';
import { isErrorRoute, isLoginRoute, kindOfScreen } from '../../match/screen-kind';
import { titleOf } from '../../match/subjects';
import type { ParityConfig } from '../../model/config';
import { firstLine } from '../../model/errors';
import type { Both } from '../../model/finding';
import { LIMITS } from '../../model/limits';
import {
  fillRoute,
  isInApp,
  isParameter,
  joinRoute,
  matchesPattern,
  parametersOf,
  routeShape,
  segmentsOf,
  variantsOf,
  fitsRoute,
} from '../../model/route-patterns';
import { awaitBoth, forBoth } from '../../model/sides';
import type { SourceReport } from '../../model/source-report';
import { reasonFor, riskOfPath } from '../../network/writes/links';
import type { Risk } from '../../network/writes/risk';
import { hideUrlCredentials } from '../../secrets/url-credentials';
import { listOf } from '../../text/words';
import { Crawler } from '../crawler';
import { linkLeads, pressLeads, worthPressing, type Lead } from './leads';
import { gapIn, isFile, Loads, showsScreen } from './loads';
import { isUnpaired, Pairer, pathOnPairedRoute } from './pairing';
import { Divider, type Edited } from './parts';
import { recordDepthOf, startOf } from './record-twins';
import { RouteNames } from './route-names';
import type { SurveyedScreen } from './surveyed-screen';

export interface SurveyResult {
  screens: SurveyedScreen[];
  leftOut: Record<string, string>;
}

export interface SurveyOptions {
  source?: SourceReport;
  /** Visit just these paths. */
  only?: string[];
  /** The path to use for a route that shows a record, by the route's shape. */
  records?: Record<string, string>;
  /** The entries of the last plan. */
  edited?: Edited[];
  onScreen?: (screen: SurveyedScreen) => void;
}

/** Walks both apps in step, from the source's routes and from what the reference links to. */
export class Survey {
  private readonly config: ParityConfig;
  private readonly names: Both<RouteNames>;
  private readonly loads: Loads;
  private readonly pairer: Pairer;
  private readonly declared: string[];
  private readonly chosen: string[];
  private readonly screens = new Map<string, SurveyedScreen>();
  private readonly leftOut: Record<string, string> = {};
  private readonly redirects = new Set<string>();
  private readonly pressed = new Set<string>();
  private readonly loadedAhead = new Set<string>();

  constructor(
    private readonly apps: Both<App>,
    private readonly options: SurveyOptions,
  ) {
    this.config = apps.reference.config;
    const pages = forBoth(
      // A path that is only made from a file's name is not opened. Its menu leads to the page.
      (side) =>
        options.source?.[side].routes.filter(({ kind, unaddressed }) => kind === 'page' && !unaddressed).flatMap(variantsOf) ??
        [],
    );
    this.declared = pages.reference;
    this.chosen = Object.values(options.records ?? {});
    this.names = forBoth((side) => new RouteNames(pages[side]));
    this.loads = new Loads(apps, this.names);
    this.pairer = new Pairer(this.config, this.loads, this.names, this.screens, options.source?.routePairs ?? []);
  }

  async run(): Promise<SurveyResult> {
    // The browser takes a named path's credential from the config.
    const only = this.options.only?.map(hideUrlCredentials);
    const start = ['/', ...this.config.survey.paths.map(hideUrlCredentials)];
    if (only) for (const path of only) await this.visitNamed(path);
    else await this.explore(start.map((path) => ({ path, guesses: [], expected: true })));

    for (const route of this.unvisited()) {
      const gap = 'No link or button led to a record for this route. Add a path with one to "survey.paths" in the config.';
      this.screens.set(routeShape(route), { route, candidateRoute: this.pairer.inSource(route)?.candidate ?? route, gap });
    }
    const screens = await new Divider(this.apps, this.names, this.options.edited ?? []).divide([...this.screens.values()]);
    // Another link may have led safely to where a risky one does.
    const leftOut = Object.entries(this.leftOut).filter(([route]) => !this.screens.get(routeShape(route))?.seen);
    return { screens, leftOut: Object.fromEntries(leftOut) };
  }

  /** Links come first, then the routes of the source, and last the buttons of the screens that were found. */
  private explore(queue: Lead[]): Promise<void> {
    const toPress: { route: string; seen: Both<Recording> }[] = [];
    return new Crawler<Lead | (typeof toPress)[0], unknown>({
      next: (isIdle) => queue.shift() ?? (isIdle ? (this.nextChosen() ?? this.nextDeclared() ?? toPress.shift()) : undefined),
      visit: async (lead) => 'path' in lead && this.loadAhead(lead),
      learn: async (lead) => {
        if (!('path' in lead)) return queue.push(...this.named(await this.presses(lead.route, lead.seen), lead.seen));
        const { route = '', seen } = (await this.visit(lead)) ?? {};
        if (!seen || !showsScreen(seen.reference.observation)) return undefined;
        toPress.push({ route, seen });
        return queue.push(...this.named(await this.links(seen), seen));
      },
    }).run();
  }

  /** Learns which segments of these leads name records, so that one screen is one unit however many records it has. */
  private named(leads: Lead[], seen: Both<Recording>): Lead[] {
    for (const { path, guesses } of leads.filter(({ fromRow }) => fromRow)) {
      this.names.reference.learnFromRow(path, seen.reference.data);
      for (const guess of guesses) this.names.candidate.learnFromRow(guess.path, seen.candidate.data);
    }
    return leads;
  }

  /** Loads the first lead to each route in both apps. What that shows is read in the lead's turn. */
  private async loadAhead(lead: Lead): Promise<void> {
    const { loadedAhead, screens } = this;
    const route = this.names.reference.routeOf(lead.path);
    const key = routeShape(route);
    const isKnown = [loadedAhead, screens, this.redirects].some((each) => each.has(key));
    if (isKnown || loadedAhead.size >= this.config.survey.maxScreens || this.reasonToLeaveOut(route, lead.risk)) return;
    loadedAhead.add(key);
    const paths = { reference: lead.path, candidate: this.pairer.guessesFor(route, lead)[0]?.path ?? lead.path };
    await awaitBoth((side) => this.loads.start(side, paths[side]));
  }

  /** With only a path to go by, the links of the screens above it say where a renamed counterpart is. */
  private async visitNamed(path: string): Promise<void> {
    const screen = await this.visit({ path, guesses: [], expected: true });
    // Its links lead to no further screens, but they will be pressed in both apps, and so are tried first.
    if (screen?.seen && !screen.gap) await this.links(screen.seen);
    const route = this.names.reference.routeOf(path);
    const segments = segmentsOf(path);
    for (let depth = segments.length - 1; depth >= 0 && screen && isUnpaired(screen); depth--) {
      const seen = await awaitBoth((side) => this.loads.of(side, joinRoute(segments.slice(0, depth))));
      if (!showsScreen(seen.reference.observation) || !showsScreen(seen.candidate.observation)) continue;
      const hits = (leads: Lead[]): Lead[] =>
        leads.filter((lead) => lead.guesses.length > 0 && this.names.reference.routeOf(lead.path) === route);
      const linked = hits(await this.links(seen));
      const [lead] = linked.length > 0 ? linked : hits(await this.presses('', seen));
      const renames = Object.fromEntries(lead?.guesses.map((guess) => [route, this.names.candidate.routeOf(guess.path)]) ?? []);
      const renamed = pathOnPairedRoute(renames, route, path);
      if (renamed !== undefined) await this.pairer.pair(screen, [{ path: renamed, because: lead?.guesses[0]?.because ?? '' }]);
    }
  }

  /** Returns the screen when it is a new one. */
  private async visit(lead: Lead): Promise<SurveyedScreen | undefined> {
    const asked = this.names.reference.routeOf(lead.path);
    // Each path that a person names is a screen of its own, even when two share a route.
    const key = this.options.only ? lead.path : routeShape(asked);
    const known = this.screens.get(key);
    if (known?.paths?.reference === lead.path && isUnpaired(known)) await this.pairer.pair(known, lead.guesses);
    if (known || this.redirects.has(key) || this.leavesOut(asked, lead.risk)) return undefined;
    if (this.screens.size >= this.config.survey.maxScreens) {
      const gap = `The survey stopped at ${this.screens.size} screens. Raise "survey.maxScreens" in the config.`;
      this.screens.set(key, { route: asked, candidateRoute: asked, gap });
      return undefined;
    }

    const guesses = this.pairer.guessesFor(asked, lead);
    const first = await awaitBoth((side) =>
      this.loads.of(side, side === 'reference' ? lead.path : (guesses[0]?.path ?? lead.path)),
    );
    const { observation } = first.reference;
    const landed = isInApp(observation.landed) ? this.names.reference.routeOf(observation.landed) : asked;
    if (showsScreen(observation) && landed !== asked && this.isAlias(asked, landed)) {
      this.redirects.add(key);
      const followed = first.candidate.observation;
      const also =
        showsScreen(followed) && isInApp(followed.landed)
          ? [{ path: followed.landed, because: `both apps go there from ${asked}` }]
          : [];
      const target = await this.visit({ ...lead, path: observation.landed, guesses: also });
      const reached = target ?? this.screens.get(routeShape(landed));
      if (reached && !asked.includes(':') && !fitsRoute(reached.candidateRoute, followed.landed))
        reached.aliases = [...(reached.aliases ?? []), asked];
      return target;
    }
    const gap = gapIn(observation, asked, landed);
    if (observation.load.outcome === 'settled' && kindOfScreen(observation) === 'not-found' && !lead.expected) {
      this.leftOut[asked] = 'The reference links to it, and has no such screen.';
      return undefined;
    }
    if (isFile(observation) && !lead.expected) {
      this.leftOut[asked] = 'It is a file, which is compared where its link is pressed.';
      return undefined;
    }
    if (!gap && !lead.expected && this.joinsTwin(first)) return undefined;
    const paths = forBoth((side) => first[side].observation.handle.path);
    const screen: SurveyedScreen = {
      route: asked,
      candidateRoute: this.names.candidate.routeOf(paths.candidate),
      paths,
      seen: first,
      gap,
    };
    this.screens.set(key, screen);
    if (!gap) await this.pairer.pair(screen, guesses);
    this.options.onScreen?.(screen);
    return screen;
  }

  /** Whether these loads show a known screen with another record. That screen's route then takes a parameter. */
  private joinsTwin(loads: Both<Recording>): boolean {
    if (this.names.reference.declares(loads.reference.observation.handle.path)) return false;
    for (const [key, screen] of this.screens) {
      const { seen, paths } = screen;
      const depth = seen && !screen.gap ? recordDepthOf(seen.reference, loads.reference) : undefined;
      if (!seen || !paths || depth === undefined) continue;
      const inCandidate = recordDepthOf(seen.candidate, loads.candidate) ?? (paths.candidate === paths.reference ? depth : 0);
      for (const each of [seen, loads]) {
        this.names.reference.learn(startOf(each.reference.observation.handle.path, depth));
        if (inCandidate > 0) this.names.candidate.learn(startOf(each.candidate.observation.handle.path, inCandidate));
      }
      screen.route = this.names.reference.routeOf(paths.reference);
      screen.candidateRoute = this.names.candidate.routeOf(paths.candidate);
      this.screens.delete(key);
      if (!this.screens.has(routeShape(screen.route))) this.screens.set(routeShape(screen.route), screen);
      return true;
    }
    return false;
  }

  /** A page that the source declares is more than an alias, unless it only hands over to one below it. */
  private isAlias(asked: string, landed: string): boolean {
    return !this.declared.includes(asked) || asked === '/' || landed.startsWith(`${asked}/`);
  }

  private async links(seen: Both<Recording>): Promise<Lead[]> {
    const subjects = forBoth((side) => [...seen[side].observation.subjects, ...seen[side].observation.unseen]);
    return (await linkLeads(this.apps, seen, subjects)).filter(({ path }) => {
      const route = this.names.reference.routeOf(path);
      const chosen = this.options.records?.[routeShape(route)];
      return chosen === undefined || parametersOf(route, chosen)[0] === parametersOf(route, path)[0];
    });
  }

  /** With source, buttons are pressed only to find a record for a route below this one. */
  private async presses(route: string, seen: Both<Recording>): Promise<Lead[]> {
    if (this.declared.length > 0 && !this.unvisited().some((other) => other.startsWith(route))) return [];
    const subjects = worthPressing(seen.reference.observation)
      .filter(({ key, landmark }) => landmark === undefined || !this.pressed.has(key))
      .sort((a, b) => Number(isOpener(b)) - Number(isOpener(a)));
    const rest = subjects.splice(LIMITS.presses);
    if (rest.length > 0)
      this.leftOut[`the screens behind ${listOf(rest.map(titleOf))} on ${route}`] =
        `Only ${LIMITS.presses} buttons of a screen are pressed to find others. Name their paths in "survey.paths" in the config.`;
    for (const { key } of subjects) this.pressed.add(key);
    return pressLeads(this.apps, seen, subjects).catch((error: unknown) => {
      this.leftOut[`what the buttons of ${route} lead to`] = `They could not be pressed: ${firstLine(error)}.`;
      return [];
    });
  }

  private unvisited(): string[] {
    return this.declared.filter(
      (route) => !this.screens.has(routeShape(route)) && !this.redirects.has(routeShape(route)) && !this.leavesOut(route),
    );
  }

  /** A chosen record that no link has led to. */
  private nextChosen(): Lead | undefined {
    const path = this.chosen.shift();
    return path === undefined ? undefined : { path, guesses: [], expected: true };
  }

  /** The next route of the source that can be opened: with no parameters, or with the record of a sibling route. */
  private nextDeclared(): Lead | undefined {
    const stemOf = (route: string): string =>
      routeShape(joinRoute(segmentsOf(route).slice(0, segmentsOf(route).findLastIndex(isParameter) + 1)));
    for (const route of this.unvisited()) {
      const sibling = [...this.screens.values()].find((screen) => !screen.gap && stemOf(screen.route) === stemOf(route));
      const path = fillRoute(route, sibling?.paths ? parametersOf(sibling.route, sibling.paths.reference) : []);
      if (path !== undefined && this.names.reference.routeOf(path) === route)
        return { path: this.loads.spell('reference', path), guesses: [], expected: true };
    }
    return undefined;
  }

  private leavesOut(route: string, risk?: Risk): boolean {
    const reason = this.options.only ? undefined : this.reasonToLeaveOut(route, risk);
    if (reason !== undefined) this.leftOut[route] = reason;
    return reason !== undefined;
  }

  private reasonToLeaveOut(route: string, risk: Risk | undefined): string | undefined {
    if (matchesPattern(this.config.ignore.routes, route)) return 'The config ignores it.';
    if ([risk, riskOfPath(route, this.apps.reference)].some((each) => each?.does === 'signs-out')) return 'It ends the session.';
    if (isLoginRoute(route)) return 'It is the login.';
    if (isErrorRoute(route)) return 'It is an error page.';
    if (risk?.does === 'untouchable') return `Its link is not followed, since ${reasonFor(risk)}.`;
    // The source says that this is a page, and so opening it only shows it.
    return risk && !this.declared.includes(route) ? 'Opening it may change data. Name its path to include it.' : undefined;
  }
}
