import { sha256, SHELL } from '../model/ids';
import type { DomainPlan, Unit } from '../model/plan';
import {
  addressesWith,
  bareAddresses,
  editedAddresses,
  entriesOf,
  entryOf,
  keyOfEntry,
  linkerOf,
  lookOf,
  type Placed,
} from '../model/plan-entries';
import type { Checks, Count, CountedScreen } from '../model/survey';
import { groupBy, unique } from '../text/collections';
import { humanise } from '../text/words';
import { asChecks, listChecks, lists } from './check-lists';
import { hashOfJourney } from './journey-hash';

export interface Plan {
  domains: { id: string; title: string }[];
  units: Unit[];
  /** Routes that are no unit, each with the reason. */
  leftOut: Record<string, string>;
  /** Domains that the survey met, and was not asked to plan. */
  unplanned?: string[];
}

const UNCOUNTED = {
  checks: {},
  sourceOnly: {},
  beyondCeiling: {},
  liveOnly: [],
  untouched: {},
  writes: {},
  rules: [],
  access: { denials: {}, gates: {}, bounds: {} },
  declared: [],
} satisfies Partial<CountedScreen>;

/** An id that no other unit has, made from what the screen is. */
export const freeId = ({ id, reference, panel }: CountedScreen, taken: ReadonlySet<string>): string =>
  taken.has(id) ? `${id}-${sha256(reference.route + (panel?.reference ?? '')).slice(0, 4)}` : id;

/** Every screen has content. A survey that did not count it leaves that open. */
const uncountedContent = ({ id, checks }: CountedScreen): Checks =>
  id === SHELL || checks.content ? {} : { content: { surveyed: 'the survey has counted what the screen shows' } };

/** Lays the plan over the survey's count. Whatever was counted and is no longer listed stays in the denominator. */
export function assemblePlan(domains: readonly DomainPlan[], { screens, leftOut, unplanned }: Count): Plan {
  const link = linkerOf(screens);
  const listed = entriesOf(domains).filter(({ entry }) => entry.gone === undefined || link(entry));
  const neighbours = groupBy(listed, ({ entry }) => keyOfEntry(entry));
  const ids = new Set(listed.map(({ entry }) => entry.id));
  const linked = new Set(listed.map(({ entry }) => link(entry)));

  const unitOf = ({ entry, domain, containers }: Placed, screen = link(entry)): Unit => {
    const onItsScreen = neighbours.get(keyOfEntry(entry))?.map((other) => other.entry) ?? [];
    const sharing = onItsScreen.filter((other) => link(other) === screen);
    const isFirst = (sharing[0] ?? entry) === entry;
    const counted = listChecks(screen?.checks);
    const journeys = sharing.flatMap((other) => Object.values(other.journeys ?? {})).filter(({ only }) => !only);
    const reached = journeys.map((journey) => screen?.reachedByJourneys?.[hashOfJourney(journey)]);
    const edits = editedAddresses(entry, screen);
    const { reference, candidate } = addressesWith(screen ?? bareAddresses(entry), edits);
    const isPairedByHand = edits.candidate.route !== undefined && candidate.route !== reference.route;
    return {
      ...UNCOUNTED,
      ...screen,
      ...lookOf(entry, onItsScreen),
      sourceOnly: asChecks(listChecks(screen?.sourceOnly).filter((check) => !reached.some((each) => lists(each, check)))),
      ...(!isFirst && { sourceOnly: {}, beyondCeiling: {}, liveOnly: [] }),
      id: entry.id,
      title: entry.title,
      domain: domain.id,
      containers: containers.map(({ title }) => title),
      mergeInto: ids.has(entry.mergeInto ?? '') ? entry.mergeInto : undefined,
      reference,
      candidate,
      pairedBy: isPairedByHand ? 'the plan pairs them' : screen?.pairedBy,
      checks: entry.checks ?? {},
      journeys: entry.journeys ?? {},
      known: asChecks([...counted, ...listChecks(entry.checks)]),
      removed: asChecks(isFirst ? counted.filter((check) => !sharing.some(({ checks }) => lists(checks, check))) : []),
      // A gap's own checks say nothing of what the screen holds.
      unsurveyed:
        screen && !(screen.gap && edits.reference.path)
          ? uncountedContent(screen)
          : { completeness: { surveyed: 'the survey has seen it' } },
    };
  };
  const deleted = screens
    .filter((screen) => !linked.has(screen))
    .map((screen) => {
      const domain = { schemaVersion: 1 as const, id: screen.domain, title: '', units: [] };
      return unitOf(
        { entry: { ...entryOf(screen), id: freeId(screen, ids), checks: {} }, domain, containers: [], at: [] },
        screen,
      );
    });
  const units = [...listed.map((placed) => unitOf(placed)), ...deleted];
  const titleOf = (id: string): string => domains.find((domain) => domain.id === id)?.title ?? humanise(id);
  return {
    domains: unique(units.map(({ domain }) => domain)).map((id) => ({ id, title: titleOf(id) })),
    units,
    leftOut,
    unplanned,
  };
}

/** The id of the unit as which it runs and is reported. */
export const hostOf = ({ id, mergeInto }: Unit): string => mergeInto ?? id;

export const isShell = ({ id }: Pick<Unit, 'id'>): boolean => id === SHELL;
