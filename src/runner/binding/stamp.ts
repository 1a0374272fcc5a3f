import { existsSync } from 'node:fs';
import path from 'node:path';
import { buildStampSchema } from '../../model/result';
import { refuseNewer } from '../../model/validate';
import { STAMP_FILE } from '../../system/source-files';
import { parseJson } from '../../text/json';
import { listOf } from '../../text/words';
import { goesIntoBuild, type Binding, type ServedApp } from './served';

/** Undefined when the app serves no stamp. */
export async function byStamp({ address, source, files, get }: ServedApp): Promise<Binding | undefined> {
  const url = address.urlOf(`/${STAMP_FILE}`);
  const served = parseJson((await get(url))?.text ?? '');
  refuseNewer(served, url);
  const stamped = buildStampSchema.safeParse(served).data?.files;
  if (!stamped) return undefined;

  // The build may have named its files from a folder above the config's `source`.
  const folders = source.split(path.sep);
  const names = Object.keys(files);
  const held = (prefix: string): number => names.filter((name) => path.posix.join(prefix, name) in stamped).length;
  const prefixes = folders.map((_, at) => folders.slice(folders.length - at).join('/'));
  const [prefix = ''] = prefixes.sort((a, b) => held(b) - held(a));
  const theirs = Object.fromEntries(
    Object.entries(stamped).map(([name, hash]) => [path.posix.relative(`/_/_/_/_/${prefix}`, `/_/_/_/_/${name}`), hash]),
  );

  const differing = [
    ...names.filter((name) => (name in theirs ? theirs[name] !== files[name] : goesIntoBuild(name))),
    ...Object.keys(theirs).filter((name) => goesIntoBuild(name) && !existsSync(path.join(source, name))),
  ];
  return differing.length === 0
    ? { bound: true, binding: 'Its build stamp matches the source.' }
    : {
        bound: false,
        otherBuild: true,
        binding: `Its build stamp shows another version of ${listOf(differing, 3)}. Build it again.`,
      };
}
