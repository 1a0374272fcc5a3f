import { withoutTabs } from '../base/tabs';

/** Translates between full URLs and paths under one app's URL, which may have a prefix. */
export class Address {
  readonly origin: string;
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

  /** Another organisation's host, as opposed to the app's own API on another port or subdomain. */
  isThirdParty(url: URL): boolean {
    const site = (host: string): string =>
      /^(localhost|127\.[\d.]+|\[::1\])$/.test(host) ? 'loopback' : host.split('.').slice(-2).join('.');
    return site(url.hostname) !== site(this.start.hostname);
  }

  private holds(pathname: string): boolean {
    return `${pathname}/`.startsWith(`${this.prefix}/`);
  }
}
