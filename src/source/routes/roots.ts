import type { Place } from '../../model/inventory';
import type { Machine } from '../evaluate/machine';
import { exported, marked } from '../evaluate/modules';
import { type Lazy, NOTHING, type Value } from '../evaluate/values';
import type { MarkKind } from '../project/marks';

/** What the app mounts. Without a mounting call in sight, it is the component called `App`. */
export function rootsOf(machine: Machine, kind: MarkKind, appFile: RegExp): { value: Lazy; place: Place }[] {
  const mounted = marked(machine, kind).map(({ value, place }) => ({ value: () => value, place }));
  if (mounted.length > 0) return mounted;
  const file = machine.project.files.find((candidate) => appFile.test(candidate));
  const value = (name: string): Value | undefined => (file ? exported(machine, file, name) : undefined);
  return file
    ? [{ value: () => value('default') ?? value('App') ?? value('AppComponent') ?? NOTHING, place: { file, line: 1 } }]
    : [];
}

/** For a folder that holds only part of an app: the route tables that no other file imports. */
export function topmostTables(machine: Machine): { value: Value; place: Place }[] {
  const { project } = machine;
  const imported = new Set(
    [...project.reached].flatMap(([file, { imports }]) =>
      imports.flatMap((specifier) => {
        const target = project.resolve(specifier, file);
        return target.kind === 'file' ? target.file : [];
      }),
    ),
  );
  return marked(machine, 'route-table').filter(({ place }) => !imported.has(place.file));
}
