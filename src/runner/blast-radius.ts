import { realpathSync } from 'node:fs';
import path from 'node:path';
import { renamesFile } from '../config/renames';
import type { ParityConfig } from '../model/config';
import { ParityError } from '../model/errors';
import type { Unit } from '../model/plan';
import { planFile } from '../plan/plan-files';
import type { Overview } from '../store/overview';
import { baseOf, HOLDERS, ownFolders } from '../store/snapshot';
import { isInside, relativePosix } from '../system/files';
import { git, isShipped } from '../system/source-files';
import { unique } from '../text/collections';

/** The files that differ from where this branch left `ref`, committed or not, in each repository that has that ref. */
function changedFiles(config: ParityConfig, ref: string): string[] {
  const folders = [config.root, config.reference.source ?? [], config.candidate.source ?? [], config.backend].flat();
  const tops = unique(
    folders.flatMap((folder) =>
      git(folder, 'rev-parse', '--git-dir') ? path.resolve(folder, git(folder, 'rev-parse', '--show-cdup')?.trim() ?? '') : [],
    ),
  );
  const lists = tops.flatMap((top) => {
    const base = ref.startsWith('-') ? undefined : git(top, 'merge-base', ref, 'HEAD')?.trim();
    if (!base) return [];
    const names = [
      git(top, 'diff', '--name-only', '--no-renames', '-z', base),
      git(top, 'ls-files', '--others', '--exclude-standard', '-z'),
    ];
    return [names.flatMap((list) => list?.split('\0').filter(Boolean) ?? []).map((name) => path.join(top, name))];
  });
  if (lists.length === 0)
    throw new ParityError(
      tops.length === 0
        ? `${realpathSync(config.root)} is not in a git repository.`
        : `Git finds no commit that "${ref}" and HEAD share.`,
      'Give --changed-since a branch, tag or commit. In a shallow clone, fetch its history first.',
    );
  return unique(lists.flat());
}

/** The units that depend on a file that changed since a git ref, each with those files. */
export function blastRadius(
  config: ParityConfig,
  { fingerprints, standings }: Overview,
  units: readonly Unit[],
  ref: string,
): Map<Unit, string[]> {
  const { files, traces } = fingerprints.snapshot;
  const folders = {
    reference: [config.reference.source ?? []].flat(),
    candidate: [config.candidate.source ?? []].flat(),
    backend: [...config.backend, ...config.dependsOn],
  };
  const visits = new Map(standings.map(({ unit, statuses }) => [unit, statuses.flatMap(({ result }) => result?.visited ?? [])]));
  const touches = (file: string, unit: Unit): boolean => {
    if (
      [config.file, renamesFile(config), path.join(config.planDir, 'profile.yaml'), planFile(config, unit.domain)].includes(file)
    )
      return true;
    if (ownFolders(config).some((folder) => isInside(folder, file))) return false;
    return HOLDERS.some((holder) => {
      const name = relativePosix(baseOf(config, holder), file);
      // A file that was deleted is in no snapshot, and no trace says whose it was.
      const counts = name in files[holder] || (isShipped(name) && folders[holder].some((folder) => isInside(folder, file)));
      const stylesAll = holder !== 'backend' && traces[holder]?.globalStyles[name] !== undefined;
      const isNeeded = [undefined, ...(visits.get(unit) ?? [])].some((visited) =>
        fingerprints.dependsOn(unit, holder, name, visited),
      );
      return counts && (stylesAll || isNeeded);
    });
  };
  const changed = changedFiles(config, ref);
  const hits = units.map(
    (unit) => [unit, changed.filter((file) => touches(file, unit)).map((file) => relativePosix(config.root, file))] as const,
  );
  return new Map(hits.filter(([, names]) => names.length > 0));
}
