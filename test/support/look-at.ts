import { record } from '../../src/driver/probes/load';
import type { Session } from '../../src/network/session';
import { resolveConfig } from '../../src/config/define';
import { sharedBrowser } from './judge-pair';

export async function appAt(url: string, options: object = {}, session: Session = {}) {
  const config = resolveConfig({ reference: { url }, candidate: { url }, ...options }, process.cwd(), 'The test config');
  return { browser: await sharedBrowser(), config, side: 'reference' as const, session };
}

export const lookAt = async (app: Awaited<ReturnType<typeof appAt>>, path = '/') =>
  record(app, { path, viewport: 'desktop', locale: 'en-US', openMenus: false });
