import { isMap } from 'yaml';
import type { ParityConfig } from '../model/config';
import type { PlanEntry } from '../model/plan';
import { entriesOf } from '../model/plan-entries';
import { writeAtomic } from '../system/files';
import { yamlText } from '../system/yaml';
import { readPlanFiles } from './plan-files';
import { mapAt, setKey } from './yaml-edits';

export type Additions = Pick<PlanEntry, 'controls' | 'values' | 'journeys'>;

/** Adds to a unit's entry, with a comment above each addition. What the entry already says stays. Returns whether anything was added. */
export function addToPlan(config: ParityConfig, unit: string, additions: Additions, comment: string): boolean {
  for (const { file, value, document, text } of readPlanFiles(config)) {
    const place = entriesOf([value]).find(({ entry }) => entry.id === unit);
    const node = place && document.getIn(place.at, true);
    if (!place || !isMap(node)) continue;
    const added = (['controls', 'values', 'journeys'] as const).flatMap((key) =>
      Object.entries(additions[key] ?? {}).flatMap(([name, given]) =>
        Object.hasOwn(place.entry[key] ?? {}, name) ? [] : [{ key, name, given }],
      ),
    );
    for (const { key, name, given } of added) {
      if (!node.has(key)) setKey(document, node, key, {}, 'checks');
      mapAt(document, node, key).add(
        document.createPair(Object.assign(document.createNode(name), { commentBefore: ` ${comment}` }), given),
      );
    }
    if (added.length > 0) writeAtomic(file, yamlText(document, text));
    return added.length > 0;
  }
  return false;
}
