import { getDomain } from 'tldts';
import { withoutTabs } from '../model/tabs';

const siteOf = (host: string): string =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(host) ? 'loopback' : (getDomain(host, { allowPrivateDomains: true }) ?? host);

/** Translates between full URLs and paths under one app's URL, which may have a prefix. */
export class Address {
  readonly origin: string;
  /** The hosts on other sites that have turned out to serve the app's own data. */
  readonly dependencies = new Set<string>();
  private readonly start: URL;
  private readonly prefix: string;

  constructor(url: string) {
    this.start = new URL(url);
    this.origin = this.start.origin;
    this.prefix = this.start.pathname.replace(/\/([^/]+\.(html?|php|aspx?|jsp))?$/, '');
  }

  urlOf(given: string): string {
    const path = withoutTabs(given);
    if (path === '/') return this.start.href;
    const hashRoute = /^\/?(#.*)$/.exec(path)?.[1];
    return hashRoute ? this.origin + this.start.pathname + this.start.search + hashRoute : this.origin + this.prefix + path;
  }

  /** A path that starts with `/` when the URL is the app's, else the URL itself. */
  pathOf(href: string): string {
    if (!URL.canParse(href)) return href;
    const url = new URL(href);
    if (url.origin !== this.origin || !this.holds(url.pathname)) return href;
    const pathname = url.pathname === this.start.pathname ? '/' : this.withoutPrefix(url.pathname);
    return pathname + url.search + (/^#!?\//.test(url.hash) ? url.hash : '');
  }

  withoutPrefix(pathname: string): string {
    return this.holds(pathname) ? pathname.slice(this.prefix.length) || '/' : pathname;
  }

  /** Whether a host has another owner than the app's, going by the public suffix list. Ports and subdomains make no difference. */
  isOtherSite(url: URL): boolean {
    return siteOf(url.hostname) !== siteOf(this.start.hostname);
  }

  /** Another site, on which the app has not been seen to depend. */
  isThirdParty(url: URL): boolean {
    return this.isOtherSite(url) && !this.dependencies.has(url.host);
  }

  private holds(pathname: string): boolean {
    return `${pathname}/`.startsWith(`${this.prefix}/`);
  }
}
