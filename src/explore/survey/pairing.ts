import { resemblance } from '../../checks/completeness/route';
import { findCounterparts } from '../../checks/counterparts';
import type { Recording } from '../../driver/probes/load';
import { NO_RENAMES } from '../../match/controls';
import { SCREENS } from '../../match/thresholds';
import type { ParityConfig } from '../../model/config';
import type { Both } from '../../model/finding';
import type { Observation } from '../../model/observation';
import { fillRoute, isInApp, parametersOf, routeShape, segmentsOf } from '../../model/route-patterns';
import type { RoutePair } from '../../model/source-report';
import type { Guess, Lead } from './leads';
import { showsScreen, type Loads } from './loads';
import type { RouteNames } from './route-names';
import type { SurveyedScreen } from './surveyed-screen';

interface Pairing extends Guess {
  recording: Recording;
  likeness: number;
}

const BY_SOURCE = 'source: ';

export const isUnpaired = ({ gap, likeness = 0 }: SurveyedScreen): boolean => gap === undefined && likeness < SCREENS.counterpart;

/** The path in the candidate, when its route is known. */
export function pathOnPairedRoute(renames: Record<string, string | null>, route: string, path: string): string | undefined {
  const renamed = Object.entries(renames).find(([old]) => routeShape(old) === routeShape(route))?.[1];
  return renamed ? fillRoute(renamed, parametersOf(route, path)) : undefined;
}

/** Finds the candidate's counterpart of each screen of the reference. */
export class Pairer {
  constructor(
    private readonly config: ParityConfig,
    private readonly loads: Loads,
    private readonly names: Both<RouteNames>,
    private readonly screens: ReadonlyMap<string, SurveyedScreen>,
    private readonly sourcePairs: readonly RoutePair[],
  ) {}

  inSource(route: string): RoutePair | undefined {
    return this.sourcePairs.find(({ reference }) => reference === route);
  }

  guessesFor(route: string, lead: Lead): Guess[] {
    const guess = (path: string | undefined, because: string): Guess[] =>
      path === undefined ? [] : [{ path: this.loads.spell('candidate', path), because }];
    const configured = guess(pathOnPairedRoute(this.config.renamedRoutes, route, lead.path), 'the config pairs them');
    if (configured.length > 0) return configured;
    const { candidate = null, evidence } = this.inSource(route) ?? {};
    return [
      ...guess(pathOnPairedRoute({ [route]: candidate }, route, lead.path), BY_SOURCE + evidence),
      ...lead.guesses,
      ...guess(lead.path, 'it has the same path'),
    ];
  }

  /** Takes the guess whose screen is most like the reference's. With none alike, it stays with the route that should have been there. */
  async pair(screen: SurveyedScreen, guesses: Guess[]): Promise<void> {
    if (!screen.seen || !screen.paths) return;
    const tried: Pairing[] = [];
    for (const guess of guesses) {
      const pairing = await this.attempt(screen, screen.seen.reference.observation, guess);
      tried.push(pairing);
      if (pairing.likeness > SCREENS.beyondDoubt) break;
    }
    const [best] = tried.filter(({ likeness }) => likeness >= SCREENS.counterpart).sort((a, b) => b.likeness - a.likeness);
    const expected = tried.find(({ because }) => because.startsWith(BY_SOURCE)) ?? tried.at(-1);
    const chosen = best ?? (screen.likeness === undefined ? expected : undefined);
    if (!chosen) return;
    screen.seen = { ...screen.seen, candidate: chosen.recording };
    screen.paths = { ...screen.paths, candidate: chosen.path };
    // Each app's links may suggest other segments as ids, but one path is one route.
    const isSamePath = segmentsOf(chosen.path).join() === segmentsOf(screen.paths.reference).join();
    screen.candidateRoute =
      isSamePath && !this.names.candidate.declares(chosen.path) ? screen.route : this.names.candidate.routeOf(chosen.path);
    screen.likeness = chosen.likeness;
    screen.pairedBy = routeShape(screen.candidateRoute) === routeShape(screen.route) ? undefined : chosen.because;
  }

  private async attempt(screen: SurveyedScreen, reference: Observation, guess: Guess): Promise<Pairing> {
    const recording = await this.loads.of('candidate', guess.path);
    const { landed } = recording.observation;
    const likeness = likenessOf(reference, recording.observation);
    const route = this.names.candidate.routeOf(isInApp(landed) ? landed : guess.path);
    const redirected = route !== this.names.candidate.routeOf(guess.path);
    // A catch-all, or a link gone wrong, that ends on another unit's screen is no counterpart, however alike the two look.
    const elsewhere = redirected || routeShape(route) !== routeShape(screen.route);
    const taken =
      elsewhere &&
      [...this.screens.values()].some(
        (other) => other.route !== screen.route && other.candidateRoute === route && !isUnpaired(other),
      );
    if (taken && this.config.renamedRoutes[screen.route] === undefined) return { ...guess, recording, likeness: 0 };
    return redirected && likeness >= SCREENS.counterpart
      ? { path: landed, because: `${guess.path} redirects there`, recording, likeness }
      : { ...guess, recording, likeness };
  }
}

function likenessOf(reference: Observation, candidate: Observation): number {
  if (!showsScreen(reference) || !showsScreen(candidate)) return 0;
  const pair = { reference, candidate };
  const signs = resemblance(
    pair,
    findCounterparts(pair, NO_RENAMES),
    reference.subjects.filter(({ landmark }) => landmark === undefined),
  );
  return signs.reduce((sum, sign) => sum + sign, 0) / (signs.length || 1);
}
