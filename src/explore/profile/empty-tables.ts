import { groupBy } from '../../text/collections';
import { quote } from '../../text/words';
import type { DataGap, Profile } from '../../model/profile';
import type { Draft } from '../drafts';
import type { Sightings } from '.';

/** The screen's table has a header and no rows. A table of one column is not told from its own "nothing here" row. */
function emptyTableOn({ screen: { route }, surveyed: { observation, subjects, isShell } }: Draft): DataGap[] {
  const columns = observation?.screen.columns.filter(({ kind }) => kind === 'column') ?? [];
  const [first, second] = columns;
  const hasRows = columns.some(({ values }) => values.length > 0) || subjects.some(({ repeated }) => repeated);
  if (isShell || !first || !second || hasRows) return [];
  const reason = `The table with the column ${quote(first.name)} has no rows, so nothing can be done with one.`;
  return [{ route, subject: `table:${route}`, reason }];
}

/** Adds the gaps that no JSON showed: the rows come in the HTML, or the screen is beyond those that were profiled. */
export function withEmptyTables(profile: Profile, sightings: Sightings, drafts: readonly Draft[]): Profile {
  const listing = sightings.get(profile.login)?.filter(({ batches }) => batches.some(({ isList }) => isList)) ?? [];
  const gaps = drafts.flatMap(emptyTableOn).filter(({ route }) => !listing.some((visit) => visit.route === route));
  const added = [...groupBy(gaps, ({ route }) => route).values()].map(([gap]) => gap);
  return {
    ...profile,
    logins: profile.logins.map((login) =>
      login.name === profile.login ? { ...login, cannot: [...login.cannot, ...added] } : login,
    ),
  };
}
