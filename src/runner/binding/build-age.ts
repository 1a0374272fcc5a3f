import { statSync } from 'node:fs';
import path from 'node:path';
import { hashText } from '../../system/source-files';
import { listOf } from '../../text/words';
import { goesIntoBuild, type Binding, type ServedApp } from './served';
import { bundlesOf, SECOND } from './source-maps';

/** No browser runs these as they are. */
const COMPILED = /(?<!\.d)\.(vue|svelte|[jt]sx|ts)$/;

/** A start command may serve without building. Undefined unless every bundle is older than some source that it needs. */
export async function byBuildAge(app: ServedApp): Promise<Binding | undefined> {
  const copied = new Set(Object.values(app.files));
  const built = (await bundlesOf(app)).filter(({ text }) => !copied.has(hashText(text)));
  // NaN when a bundle has no date, as on a dev server.
  const builtAt = built.length > 0 ? Math.max(...built.map(({ modified }) => modified)) : NaN;
  const isNewer = (name: string): boolean =>
    (statSync(path.join(app.source, name), { throwIfNoEntry: false })?.mtimeMs ?? 0) >= builtAt + SECOND;
  const newer = Object.keys(app.files).filter((name) => goesIntoBuild(name) && COMPILED.test(name) && isNewer(name));
  if (newer.length === 0) return undefined;
  return {
    bound: false,
    binding: `The run started it, but its build is older than ${listOf(newer, 3)}. Let "start" build it, or give it a build stamp.`,
  };
}
