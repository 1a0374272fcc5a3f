// A single-page app may load a whole page, such as `/orders/7/delete`, only to ask for a confirmation. Another app deletes on
// that GET, so custody holds it. The document that is on show stands in for it, and the server is never asked.
import { isOffLimits } from '../../browser/custody';
import { isListed } from '../../browser/request-parts';
import type { Tab } from '../../browser/tab';

/** Before the app's own code, so that what it then shows counts as opened by the press. */
const READY = '<script>window.__parity.takeOver();window.__parity.holdSockets();</script>';

export async function standInForHeldPages({ page, address, custody, traffic, app }: Tab): Promise<void> {
  const isAtRisk = (url: URL): boolean =>
    url.origin === address.origin && isOffLimits(url.pathname) && !isListed(app.config.reads, url, address);
  await page.route(isAtRisk, async (route) => {
    const request = route.request();
    const isHeldPage = request.isNavigationRequest() && request.method() === 'GET' && isOffLimits(custody.operating);
    const shown = isHeldPage
      ? traffic.exchanges.findLast((each) => each.request !== request && each.request.isNavigationRequest())
      : undefined;
    const html = (await shown?.response?.text().catch(() => undefined)) ?? '';
    // A document that holds the control's name was rendered by the server, for its own address.
    const isShell = /<script/i.test(html) && !html.includes(custody.operating);
    const body = html.replace(/<script/i, `${READY}$&`);
    await (isShell ? route.fulfill({ contentType: 'text/html; charset=utf-8', body }) : route.fallback()).catch(() => undefined);
  });
}
