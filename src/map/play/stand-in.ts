// A single-page app may load a whole page, such as `/orders/7/delete`, only to ask for a confirmation. Another app deletes on
// that GET, so it is held. The document that is on show stands in for it, and the server is never asked.
import type { Tab } from '../../driver/tab/tab';
import { riskOfPath } from '../../network/writes/links';
import { isListed } from '../../network/writes/reads';

/** Before the app's own code, so that what it then shows counts as opened by the press. */
const READY = '<script>window.__parity.takeOver();</script>';

export class StandIn {
  private html: string | undefined;

  constructor(
    private readonly tab: Tab,
    /** Patterns of the pages that a person has said only ask. */
    private readonly safePages: readonly string[],
  ) {}

  /** Call it once a page has loaded. Its text cannot be had any more when it has begun to leave. */
  async noteDocument(): Promise<void> {
    const { page, network, traffic, address, app } = this.tab;
    const isAtRisk = (url: URL): boolean =>
      url.origin === address.origin &&
      (isListed(this.safePages, url, address) || riskOfPath(address.withoutPrefix(url.pathname), app)?.does === 'changes');
    if (this.html === undefined)
      network.route((route) => {
        const { request, url, kind } = route;
        if (kind !== 'request' || !request.isNavigationRequest() || request.method() !== 'GET' || !isAtRisk(url))
          return undefined;
        if (isListed(this.safePages, url, address)) return route.continue();
        const { body } = this;
        return body === undefined ? undefined : route.fulfill({ contentType: 'text/html; charset=utf-8', body });
      });
    const shown = traffic.exchanges.findLast(
      ({ request }) => request.isNavigationRequest() && request.frame() === page.mainFrame(),
    );
    this.html = (await shown?.response?.text().catch(() => undefined)) ?? '';
  }

  private get body(): string | undefined {
    const { html = '' } = this;
    const { operating } = this.tab.blocker;
    // A document that holds the control's name was rendered by the server, for its own address.
    const isShell = operating?.risk !== undefined && /<script/i.test(html) && !html.includes(operating.name);
    return isShell ? html.replace(/<script/i, `${READY}$&`) : undefined;
  }
}
