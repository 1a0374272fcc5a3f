import type { LoginProfile, Profile } from '../../model/profile';
import { routeShape } from '../../model/route-patterns';
import { unique } from '../../text/collections';
import { byText, count, listOf } from '../../text/words';
import { gapsIn } from './gaps';
import { rowsIn, scoresOf, totalOf } from './scores';
import { stemOf, type Visit } from './visit';

/** What each login saw of the reference, by name. */
export type Sightings = Map<string, Visit[]>;

/** Ranks the logins: the fewest gaps first, then the highest score. `forced` is used whatever its rank. */
export function profileFrom(sightings: Sightings, forced?: string): Profile {
  const grantsAt = requestWithGrants([...sightings.values()].toSorted((a, b) => b.length - a.length)[0] ?? []);
  const grantsOf = (visits: Visit[]): string[] | undefined =>
    grantsAt === undefined ? undefined : (visits.find(({ grants }) => grants.has(grantsAt))?.grants.get(grantsAt) ?? []);
  const reachOf = (visits: Visit[]): string[] => [...visits.map(({ route }) => route), ...(grantsOf(visits) ?? [])];
  const whole = unique([...sightings.values()].flatMap(reachOf)).length || 1;
  const logins = [...sightings]
    .map(([name, visits]): LoginProfile => ({
      name,
      rows: rowsIn(visits),
      scores: scoresOf(visits, reachOf(visits).length / whole),
      can: visits.map(({ route }) => route).sort(byText),
      cannot: gapsIn(
        visits,
        [...sightings].flatMap(([other, own]) => (other === name ? [] : own)),
      ),
      records: Object.fromEntries(
        visits.flatMap(({ route, path }) => (stemOf(route) === undefined ? [] : [[routeShape(route), path]])),
      ),
      grants: grantsOf(visits),
    }))
    .sort((a, b) => a.cannot.length - b.cannot.length || totalOf(b.scores) - totalOf(a.scores));
  const login = forced ?? logins[0]?.name ?? '';
  return { schemaVersion: 1, login, why: reasonsFor(login, logins, forced !== undefined), grantsAt, logins };
}

/** An app asks for its own rights on every screen. A screen that lists a role's asks only there. */
function requestWithGrants(visits: Visit[]): string | undefined {
  const paths = [...(visits[0]?.grants ?? [])].filter(([path]) => visits.every(({ grants }) => grants.has(path)));
  return paths.sort(([a, one], [b, other]) => other.length - one.length || byText(a, b))[0]?.[0];
}

function reasonsFor(login: string, logins: LoginProfile[], isForced: boolean): string[] {
  const [best] = logins;
  if (!best || logins.length === 1) return ['It is the only login.'];
  const standing = ({ cannot, scores }: LoginProfile): string =>
    `${count(cannot.length, 'gap')} and a score of ${totalOf(scores).toFixed(2)}`;
  const losses = logins.slice(1).map((other) => {
    const but = other.rows > best.rows ? `has more rows (${other.rows} to ${best.rows}), but ` : '';
    const weaker = Object.entries(other.scores).filter(([name, score]) => score < best.scores[name as keyof typeof best.scores]);
    const lower =
      weaker.length > 0
        ? ` It is lower in ${listOf(
            weaker.map(([name]) => name),
            5,
          )}.`
        : '';
    const [gap] = other.cannot;
    return `${other.name} ${but}has ${standing(other)}.${lower}${gap ? ` On ${gap.route}: ${gap.reason}` : ''}`;
  });
  return [
    ...(isForced && login !== best.name ? [`${login} was asked for, though ${best.name} is the better login.`] : []),
    `${best.name} is the best of ${logins.length} logins, with ${standing(best)}.`,
    ...losses,
  ];
}
