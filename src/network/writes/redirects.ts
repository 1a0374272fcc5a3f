import { isLoginRoute } from '../../match/screen-kind';
import { EMPTY_PAGE } from '../../model/blank-page';
import type { Route } from '../route';
import type { WriteBlocker } from './blocker';
import { hold } from './held';
import { isNamedAsRead } from './links';

const FILE = /\.(?!html?$|php$|aspx?$|jsp$|do$|action$)[a-z]\w{1,4}$/i;
/** How single sign-on says where to come back to, and how a file store signs its links. */
const EXPECTED_ELSEWHERE = /^(redirect_uri|client_id|SAMLRequest|wtrealm|(X-Amz-|X-Goog-)?Signature|sig)$/i;

/** Stops a redirect or a link's download, if it has to be stopped. One that may change data is recorded. */
export function stopOnItsWay(route: Route, blocker: WriteBlocker): Promise<void> | undefined {
  const { url, kind, origin } = route;
  const risk = blocker.riskOfGet(url, kind === 'redirect' ? 'redirect' : 'page');
  // A 307 has the browser send a write again, to wherever it points.
  const resends = blocker.disposable && !['GET', 'HEAD'].includes(route.request.method());
  if (resends && !blocker.disposable?.(url)) return hold(route, false);
  if (risk && !(risk.does !== 'untouchable' && blocker.disposable?.(url))) {
    blocker.heldAside.push({ method: 'GET', url, grounds: { because: risk.because, entry: risk.entry ?? '' } });
    return route.abort('Aborted');
  }
  if (!origin.from || !leavesApp(blocker, origin.from, url)) return undefined;
  // The address is what two apps are compared by, so the page arrives there, and the other server is not asked.
  return origin.window === 'page' ? route.fulfill(EMPTY_PAGE) : route.abort('Aborted');
}

/** A redirect from the app to a page elsewhere, other than to sign in, to a file, or to the app's own canonical address. */
function leavesApp({ signsIn, address, site }: WriteBlocker, from: URL, to: URL): boolean {
  if (signsIn || from.origin !== address.origin || to.origin === address.origin) return false;
  const host = ({ hostname }: URL): string => hostname.replace(/^www\./, '');
  const isCanonical =
    host(from) === host(to) && from.pathname === to.pathname && (from.protocol !== to.protocol || from.port === to.port);
  const comesBack = [...to.searchParams].some(([name, value]) => EXPECTED_ELSEWHERE.test(name) || value.includes(from.host));
  return !isCanonical && !comesBack && !FILE.test(to.pathname) && !isLoginRoute(to.pathname) && !isNamedAsRead(to.href, site);
}
