import { withRecord } from '../environment/rights/denied';
import { LIMITS } from '../model/limits';
import type { Observation } from '../model/observation';
import { fillRoute, fitsRoute, isInApp, isParameter, joinRoute, parametersOf, segmentsOf } from '../model/route-patterns';
import { tabsIn } from '../model/tabs';
import { groupBy, unique } from '../text/collections';
import type { Draft } from './drafts';

// Which records a screen is worth opening with: those that its lists show to be of another kind, as a draft is among published posts.
/** A column with no more values than this sorts its rows into kinds. */
const MOST_KINDS = 4;

interface Linked {
  id: string;
  /** What its row has in each such column, and the action that brought it into view. */
  traits: string[];
}

/** The route up to its last parameter. The tabs of one record share it. */
const stemOf = (route: string): string => joinRoute(segmentsOf(route).slice(0, segmentsOf(route).findLastIndex(isParameter) + 1));

function linkedIn({ subjects, content }: Observation, stem: string, action: string): Linked[] {
  const depth = segmentsOf(stem).length;
  const cells =
    content?.facts.flatMap(({ cell, text, picture }) =>
      cell ? [{ row: `${cell[0]} ${cell[1]}`, column: `${cell[0]} ${cell[2]}`, text: text || (picture?.look ?? '') }] : [],
    ) ?? [];
  const rows = [...groupBy(cells, ({ row }) => row).values()];
  const kinds = [...groupBy(cells, ({ column }) => column)].flatMap(([column, all]) =>
    unique(all.map(({ text }) => text)).length <= MOST_KINDS ? column : [],
  );
  return subjects.flatMap(({ instances }) =>
    instances.flatMap(({ name, destination }, at) => {
      const start = joinRoute(segmentsOf(destination).slice(0, depth));
      const [id] = isInApp(destination) && fitsRoute(stem, start) ? parametersOf(stem, start) : [];
      const row = rows.length === instances.length ? rows[at] : rows.find((own) => own.some(({ text }) => text === name));
      const traits = row?.flatMap(({ column, text }) => (kinds.includes(column) ? `${column} ${text}` : [])) ?? [];
      return id === undefined ? [] : [{ id, traits: [action, `${row?.length} texts`, ...traits] }];
    }),
  );
}

/** The paths of a draft's screen for other records, the most unlike first. The other drafts have to be explored. */
export function otherRecordsOf({ screen, surveyed }: Draft, drafts: readonly Draft[]): string[] {
  const own = screen.paths?.reference;
  if (
    own === undefined ||
    surveyed.isShell ||
    segmentsOf(screen.route).filter(isParameter).length !== 1 ||
    tabsIn(own).length > 0
  )
    return [];
  const stem = stemOf(screen.route);
  const isOtherScreen = (id: string): boolean => drafts.some((other) => other.screen.route === fillRoute(stem, [id]));
  const seen = drafts
    .flatMap(({ exploration }) => exploration?.actions ?? [])
    .flatMap(({ subject, seen: trial }) => (trial ? [{ subject, ...trial }] : []));
  const all = [
    ...drafts.flatMap(({ surveyed: { observation } }) => (observation ? linkedIn(observation, stem, '') : [])),
    ...seen.flatMap(({ subject, after }) => linkedIn(after, stem, subject)),
  ];
  // A record counts for the action that first showed it.
  const records = [...groupBy(all, ({ id }) => id).values()].map(([first]) => first).filter(({ id }) => !isOtherScreen(id));
  const [ownId] = parametersOf(screen.route, own);
  const known = new Set(records.find(({ id }) => id === ownId)?.traits);
  const news = ({ traits }: Linked): number => traits.filter((trait) => !known.has(trait)).length;
  const paths: string[] = [];
  while (paths.length < LIMITS.otherRecords) {
    const [next] = records.filter((record) => news(record) > 0).sort((a, b) => news(b) - news(a));
    if (!next) break;
    for (const trait of next.traits) known.add(trait);
    paths.push(withRecord(screen.route, own, next.id));
  }
  return paths;
}
