import { request as playwrightRequest } from '@playwright/test';
import type { App } from '../../driver/tab/app';
import type { AdapterContext } from '../../model/permissions';
import { Address } from '../../network/address';
import { parseJson } from '../../text/json';
import { grantsIn } from './grants';
import { rightsPathOf } from './rewriting';

/** Sends requests with a login's cookies. `headers` has its bearer token. Dispose of `request` afterwards. */
export async function clientOf({ config, side, session }: App): Promise<Pick<AdapterContext, 'request' | 'headers'>> {
  const { storageState, authorization } = session;
  const options = { ...config.use, baseURL: config[side].url, storageState, timeout: config.timeouts.load };
  return {
    request: await playwrightRequest.newContext(options),
    headers: authorization === undefined ? undefined : { authorization },
  };
}

/** The grants that the app's server names for this login at this moment. None when it cannot be asked at the app's own address. */
export async function grantsToldNow(app: App): Promise<string[]> {
  const path = rightsPathOf(app);
  if (path === undefined) return [];
  const { request, headers } = await clientOf(app);
  try {
    const answer = await request.get(new Address(app.config[app.side].url).urlOf(path), { headers, maxRedirects: 0 });
    return grantsIn(parseJson(await answer.text()));
  } finally {
    await request.dispose();
  }
}
