import { relativePosix } from '../src/system/files';
import { spellScreen } from '../src/model/tabs';
import { count, listOf } from '../src/text/words';
import type { Plan } from '../src/plan/assemble';
import { spellChanges, type PlanChanges } from '../src/plan/changes';
import { denominatorOf, gapsOf } from '../src/plan/check-lists';
import type { ParityConfig } from '../src/model/config';
import type { Unit } from '../src/model/plan';
import { plain } from './terminal';

function lineOf(unit: Unit, width: number): string {
  const { id, reference, candidate, pairedBy, gap } = unit;
  const moved = pairedBy ? ` → ${spellScreen(candidate.route, candidate.path)} (${pairedBy})` : '';
  const checks = count(denominatorOf(unit).length, 'check').padStart(11);
  return `  ${id.padEnd(width)} ${checks}  ${spellScreen(reference.route, reference.path)}${moved}${gap ? `  gap: ${gap}` : ''}`;
}

export function planSummary(
  { domains, units }: Plan,
  total: number,
  changes: PlanChanges | undefined,
  config: ParityConfig,
): string {
  const width = Math.max(...units.map(({ id }) => id.length));
  const gaps = units.flatMap(gapsOf);
  const gapsOfKind = (...kinds: string[]): number => gaps.filter(({ gap }) => kinds.includes(gap)).length;
  const routesOnly = (where: Unit['foundOnly']): string[] => [
    ...new Set(units.filter(({ foundOnly }) => foundOnly === where).map(({ reference }) => reference.route)),
  ];
  const liveOnly = units.flatMap((unit) => unit.liveOnly).length;
  const folders = [config.planDir, config.specsDir].map((folder) => `${relativePosix(process.cwd(), folder)}/`);
  const notes: [number, string][] = [
    [
      gapsOfKind('sourceOnly', 'beyondCeiling'),
      'of them are declared in source and were not reached, or are beyond the ceiling. They count as unobserved.',
    ],
    [gapsOfKind('removed'), 'of them were deleted from the plan, and count as unobserved. --restore puts them back.'],
    [
      routesOnly('in-source').length,
      `of the routes are only in the source, and could not be opened: ${listOf(routesOnly('in-source'), 10)}.`,
    ],
    [routesOnly('live').length, `of the routes were only found live, and not in the source: ${listOf(routesOnly('live'), 10)}.`],
    [liveOnly, 'of the controls were only found live. They are checked, and listed under "liveOnly" in survey.json.'],
  ];
  return [
    '',
    ...domains.flatMap(({ id, title }) => [
      title,
      ...units.filter(({ domain }) => domain === id).map((unit) => lineOf(unit, width)),
    ]),
    '',
    ...(changes ? [...spellChanges(changes), ''] : []),
    `Planned ${count(total, 'check')} in ${count(units.length, 'unit')}, in ${listOf(folders)}. Tokens: 0`,
    ...notes.filter(([amount]) => amount > 0).map((note) => note.join(' ')),
    ...(units.some(({ pairedBy }) => pairedBy)
      ? ["If a → pairs the wrong screens, correct that unit's candidate.route in the plan."]
      : []),
    'Next: parity run',
    '',
  ]
    .map(plain)
    .join('\n');
}
