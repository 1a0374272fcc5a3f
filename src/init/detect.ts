import { isInside, relativePosix } from '../system/files';
import { forBoth } from '../model/sides';
import { SIDES, type Both } from '../model/finding';
import { findBackEnds } from './back-ends';
import { choosePair, nameOf } from './choose-pair';
import { findFrontEnds } from './front-ends';
import { servingOf } from './serving';

export interface DetectedApp {
  source: string;
  framework?: string;
  url: string;
  start?: string;
  doubt?: string;
}

/** Paths are relative to the project, with forward slashes. */
export interface Detected extends Both<DetectedApp> {
  /** Why the reference was taken for the old app. */
  because: string;
  backend: string[];
  /** Globs of the other apps that lie inside one of the two. */
  ignore: string[];
}

export function detect(root: string, given: Partial<Both<string>>): Detected {
  const pair = choosePair(root, given);
  const serving = servingOf(root, pair);
  const frontEnds = [pair.reference, pair.candidate, ...findFrontEnds(root).filter(({ server }) => !server)].map(
    ({ folder }) => folder,
  );
  const ignore = SIDES.map((side) => pair[side].folder).flatMap((outer) =>
    frontEnds.filter((inner) => inner !== outer && isInside(outer, inner)).map((inner) => `${relativePosix(outer, inner)}/**`),
  );
  return {
    ...forBoth((side) => {
      const { port, start, doubt } = serving[side];
      const { framework, major } = pair[side];
      const named = framework && [framework, major].filter(Boolean).join(' ');
      return { source: nameOf(root, pair[side]), framework: named, url: `http://localhost:${port}`, start, doubt };
    }),
    because: pair.because,
    backend: findBackEnds(root, frontEnds).map((folder) => relativePosix(root, folder)),
    ignore: [...new Set(ignore)],
  };
}
