import type { Route } from '@playwright/test';
import { isLoginRoute } from '../../match/screen-kind';
import type { WriteBlocker } from './blocker';
import { hold } from './held';
import { isNamedAsRead } from './links';

const FILE = /\.(?!html?$|php$|aspx?$|jsp$|do$|action$)[a-z]\w{1,4}$/i;
/** How single sign-on says where to come back to, and how a file store signs its links. */
const EXPECTED_ELSEWHERE = /^(redirect_uri|client_id|SAMLRequest|wtrealm|(X-Amz-|X-Goog-)?Signature|sig)$/i;
const MOST_REDIRECTS = 20;

/** Whether a redirect or a download has to be held. One that has is recorded. */
export function holds(blocker: WriteBlocker, url: URL, asked: 'page' | 'redirect'): boolean {
  const risk = blocker.riskOfGet(url, asked);
  if (risk) blocker.heldAside.push({ method: 'GET', url, grounds: { because: risk.because, entry: risk.entry ?? '' } });
  return risk !== undefined;
}

/** A redirect from the app to a page elsewhere, other than to sign in, to a file, or to the app's own canonical address. */
export function leavesApp({ signsIn, address, site }: WriteBlocker, from: URL, to: URL): boolean {
  if (signsIn || from.origin !== address.origin || to.origin === address.origin) return false;
  const host = ({ hostname }: URL): string => hostname.replace(/^www\./, '');
  const isCanonical =
    host(from) === host(to) && from.pathname === to.pathname && (from.protocol !== to.protocol || from.port === to.port);
  const comesBack = [...to.searchParams].some(([name, value]) => EXPECTED_ELSEWHERE.test(name) || value.includes(from.host));
  return !isCanonical && !comesBack && !FILE.test(to.pathname) && !isLoginRoute(to.pathname) && !isNamedAsRead(to.href, site);
}

/** A new window cannot be watched until it has a document, so the redirects on its way there are followed from here. */
export async function openWindow(route: Route, blocker: WriteBlocker): Promise<void> {
  const first = new URL(route.request().url());
  const timeout = blocker.site.config.timeouts.load;
  for (let url = first, hops = 0; hops < MOST_REDIRECTS; hops++) {
    const response = await route.fetch({ url: url.href, maxRedirects: 0, timeout }).catch(() => undefined);
    if (!response) break;
    const { location } = response.headers();
    if (location === undefined || response.status() < 300 || response.status() > 399)
      return url === first ? route.fulfill({ response }) : route.fulfill({ status: 302, headers: { location: url.href } });
    const next = new URL(location, url);
    if (holds(blocker, next, 'redirect') || leavesApp(blocker, url, next)) return hold(route, true);
    url = next;
  }
  return route.abort();
}
