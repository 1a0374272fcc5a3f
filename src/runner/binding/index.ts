import { request, type APIRequestContext } from '@playwright/test';
import type { ParityConfig } from '../../model/config';
import type { Side } from '../../model/finding';
import { Address } from '../../network/address';
import type { Session } from '../../network/session';
import type { Snapshot } from '../../store/snapshot';
import { byBuildAge } from './build-age';
import type { Binding, Served } from './served';
import { bySourceMaps } from './source-maps';
import { byStamp } from './stamp';

const HOW = 'Let the run start it with "start", or put a build stamp in its build: see docs/freshness.md.';

/**
 * Whether a server runs the source that was read. What the build says of itself outweighs having started it,
 * since a start command may serve an old build.
 */
export async function bindingOf(
  config: ParityConfig,
  side: Side,
  { files }: Snapshot,
  isStarted: boolean,
  session: Session,
): Promise<Binding> {
  const { url, source } = config[side];
  if (source === undefined) return { bound: false, binding: `Give ${side}.source in the config.` };
  const client = await request.newContext({ ...config.use, storageState: session.storageState, timeout: config.timeouts.load });
  try {
    const app = { address: new Address(url), source, files: files[side], get: (href: string) => get(client, href) };
    const stamped = await byStamp(app);
    if (stamped) return stamped;
    const mapped = await bySourceMaps(app);
    if (mapped && (mapped.isSure || !isStarted))
      return { bound: mapped.bound, otherBuild: mapped.otherBuild, binding: mapped.binding };
    if (!isStarted) return { bound: false, binding: HOW };
    return (await byBuildAge(app)) ?? { bound: true, binding: 'The run started it.' };
  } finally {
    await client.dispose();
  }
}

async function get(client: APIRequestContext, url: string): Promise<Served | undefined> {
  const response = await client.get(url, { headers: { 'cache-control': 'no-cache' }, maxRedirects: 3 }).catch(() => undefined);
  if (!response?.ok()) return undefined;
  return { url: response.url(), text: await response.text(), modified: Date.parse(response.headers()['last-modified'] ?? '') };
}
