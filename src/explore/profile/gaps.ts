import { subjectOf } from '../../checks/network/endpoints';
import { slug } from '../../model/ids';
import type { DataGap } from '../../model/profile';
import { count, quote } from '../../text/words';
import { batchesOf, fieldsOf, isNaming, shareFilled } from './scores';
import type { Visit } from './visit';

/** What one login's data leaves no way to exercise. `others` holds what the other logins saw. */
export function gapsIn(visits: Visit[], others: Visit[]): DataGap[] {
  const closed = [...new Set(others.map(({ route }) => route))].filter((route) => !visits.some((visit) => visit.route === route));
  const elsewhere = others.flatMap(({ batches }) => batches);
  const thin = batchesOf(visits).flatMap(({ endpoint, rows, isList }): DataGap[] => {
    const users = visits.filter(({ batches }) => batches.some((batch) => batch.endpoint === endpoint));
    const route = users[0]?.route ?? '';
    // What every screen loads, such as notifications, is no screen's subject.
    if (!isList || (visits.length > 1 && users.length === visits.length)) return [];
    const subject = subjectOf(endpoint);
    if (rows.length === 0) return [{ route, subject, reason: `${endpoint} has no rows, so nothing can be done with one.` }];
    const isUsual = (field: string): boolean =>
      elsewhere.some((other) => other.endpoint === endpoint && shareFilled(other.rows, field) >= 0.9 && other.rows.length > 2);
    const names = fieldsOf(rows).filter(isNaming);
    const isNameless = names.every((field) => shareFilled(rows, field) === 0);
    return fieldsOf(rows)
      .filter((field) => shareFilled(rows, field) === 0 && ((isNaming(field) && isNameless) || isUsual(field)))
      .map((field) => ({
        route,
        subject: `${subject}/${slug(field)}`,
        reason: `${quote(field)} is empty in all ${count(rows.length, 'row')} of ${endpoint}, so what needs it cannot be checked.`,
      }));
  });
  return [
    ...closed.map((route) => ({ route, subject: `screen:${route}`, reason: 'This login cannot open it, and another can.' })),
    ...thin,
  ];
}
