import { isDisposable } from '../config/disposable';
import { meansOf } from '../config/means';
import type { ParityConfig } from '../model/config';
import { matchesPattern } from '../model/route-patterns';
import type { SourceReport } from '../model/source-report';
import type { Plan } from '../plan/assemble';
import { domainOf, surveyedDomains } from '../plan/tree';
import { groupBy, unique } from '../text/collections';
import { listOf } from '../text/words';

const NEVER_TRIED =
  'No check covers drag and drop, shortcuts, tab order, text over text, colours, content that comes late without a request, or faults in data that is not JSON from a request on load.';

const WRITES_HELD =
  'Writes to the seeded data were held in the browser. If a command can put that data back, give it as "reset", and they are sent and judged.';

/** What a verdict over this plan says nothing about. */
export function limitsOf(plan: Plan, config: ParityConfig, source: SourceReport | undefined): string[] {
  const leftOut = Object.entries(plan.leftOut);
  const untouched = plan.units.flatMap((unit) => Object.entries(unit.untouched));
  const pages =
    source?.reference.routes.filter(({ kind, path }) => kind === 'page' && !matchesPattern(config.ignore.routes, path)) ?? [];
  const unplanned = unique(
    pages.filter(({ path }) => !leftOut.some(([route]) => route === path)).map(({ path }) => domainOf(path, config.domains)),
  ).filter((id) => !surveyedDomains(plan, config).has(id));
  const ignored = (['regions', 'requests', 'parameters', 'wrappers', 'console'] as const).flatMap((kind) => config.ignore[kind]);
  const denials = plan.units.flatMap(({ access }) => Object.values(access.denials));
  const isRewritten = denials.some((denial) => meansOf(denial, config) === 'rewrite');
  const holdsWrites = !isDisposable(config) && plan.units.some(({ writes }) => Object.keys(writes).length > 0);
  const unread = source === undefined || source.reference.frameworks.length === 0;
  const panelled = plan.units.filter(
    ({ panel }) => panel && !plan.units.some(({ besides }) => besides.some((other) => other.reference === panel.reference)),
  );
  const namesOf = (entries: [string, string][]): string[] => entries.map(([name]) => name);
  return [
    ...(denials.some(({ without, login }) => without ?? login) ? [] : ['No screen was tried with fewer permissions.']),
    ...(isRewritten
      ? [
          'Permissions were taken away only in the answer that tells the front end. That shows what is hidden, and not what the server refuses.',
        ]
      : []),
    ...(holdsWrites ? [WRITES_HELD] : []),
    ...[...groupBy(untouched, ([, reason]) => reason)].map(
      ([reason, entries]) => `Not operated: ${listOf(unique(namesOf(entries)), 10)}. ${reason}`,
    ),
    ...(unread ? ['No source was read, so a screen that nothing links to is not counted.'] : []),
    ...[...groupBy(leftOut, ([, reason]) => reason)].map(
      ([reason, entries]) => `Left out: ${listOf(namesOf(entries), 10)}. ${reason}`,
    ),
    ...(unplanned.length > 0 ? [`The source has domains with no plan: ${listOf(unplanned, 10)}.`] : []),
    ...(panelled.length > 0
      ? [
          `Only a panel of the screen is checked in ${listOf(
            panelled.map(({ id }) => id),
            10,
          )}.`,
        ]
      : []),
    ...(ignored.length > 0 ? [`The config ignores ${listOf(ignored, 10)}.`] : []),
    `Only a sample was tried of a select's options, a form's switches, a pager's pages and a list's rows, and only at ${config.viewports.desktop.width} and ${config.viewports.phone.width} px. ${NEVER_TRIED}`,
  ];
}
