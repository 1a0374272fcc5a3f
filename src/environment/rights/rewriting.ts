import type { Page } from '@playwright/test';
import { renamedPath } from '../../model/route-patterns';
import { readProfile } from '../../config/profile';
import { Address } from '../../network/address';
import { parseJson } from '../../text/json';
import { differs } from '../../network/answers/odd-data';
import { partsOf } from '../../network/request-parts';
import type { App } from '../../driver/tab/tab';
import { answerKeeping, type Keeps } from './grants';

/** Whether a request is the one that tells this app its rights. */
export function tellsRights({ config, side }: App, url: URL): boolean {
  const path = readProfile(config)?.grantsAt;
  const own = path && renamedPath(side === 'candidate' ? config.renamedEndpoints : {}, path);
  return own === new Address(config[side].url).withoutPrefix(url.pathname);
}

/** Takes grants out of the answer that tells a page its rights. The server knows nothing of it. Returns a test of whether any went. */
export async function rewriteRights(page: Page, app: App, keeps: Keeps): Promise<() => boolean> {
  let fired = false;
  await page.route(
    (url) => tellsRights(app, url),
    async (route) => {
      const request = route.request();
      if (request.isNavigationRequest() || partsOf(request, app.config.reads).some(({ write }) => write)) return route.fallback();
      try {
        const response = await route.fetch({ timeout: app.config.timeouts.load });
        const answer = parseJson(await response.text());
        const fewer = answerKeeping(answer, keeps);
        fired ||= differs(fewer, answer);
        await route.fulfill(differs(fewer, answer) ? { response, json: fewer } : { response });
      } catch {
        await route.abort().catch(() => undefined);
      }
    },
  );
  return () => fired;
}
