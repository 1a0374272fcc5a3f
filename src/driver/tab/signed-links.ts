// A path whose credential was taken out is opened as a user opens it: by the link that the app gives now.
import { linkSources, readLinkSources } from '../../config/link-sources';
import type { Observation } from '../../model/observation';
import { isInApp, segmentsOf } from '../../model/route-patterns';
import { withoutTabs } from '../../model/tabs';
import type { PageReading } from '../../page/read-page';
import { REDACTED } from '../../secrets/url-credentials';
import { unique } from '../../text/collections';
import { escapeRegExp } from '../../text/words';
import type { AppPage } from './app';

/** What it takes to look for a link. */
interface Browsing extends AppPage {
  path: string;
  console: unknown[];
  prompts: unknown[];
  load(path: string): Promise<Observation['load']>;
  read(): Promise<PageReading>;
  leave(): Promise<void>;
}

/** The page on which each such link was first seen, by side and path. */
const sightings = new Map<string, string>();
/** The paths that each tab is looking for a link to. Two pages may each be the source of the other. */
const sought = new WeakMap<Browsing, Set<string>>();

const needsCredential = (path: string): boolean => path.includes(REDACTED);

/** Equal for the links of two apps that name their credentials differently, or of which one needs none. */
const withoutCredentials = (path: string): string =>
  path
    .replace(/;[^/?&;=]+=\[redacted\]/g, '')
    .replace(/(?<=[?&])[^?&=]+=\[redacted\]&?/g, '')
    .replace(/[?&](?=#|$)/, '');

function fills(path: string, link: string): boolean {
  const pattern = path.split(REDACTED).map(escapeRegExp).join('[^&#]+');
  return !needsCredential(link) && segmentsOf(link).length === segmentsOf(path).length && new RegExp(`^${pattern}$`).test(link);
}

/** Notes that the page at `from` leads to these paths. */
export function noteLinks({ app, redactor }: Browsing, from: string, links: readonly string[]): void {
  for (const path of links.filter(isInApp).map((link) => redactor.text(link))) {
    const key = app.side + withoutCredentials(path);
    if (needsCredential(path) && isInApp(from) && !sightings.has(key)) sightings.set(key, redactor.text(withoutTabs(from)));
  }
}

function pagesToTry({ app: { side, config } }: Browsing, path: string): string[] {
  readLinkSources(config.planDir);
  const known = [linkSources[side].get(path), sightings.get(side + withoutCredentials(path))];
  return unique([...known.flatMap((page) => page ?? []), '/']);
}

async function linkOn(tab: Browsing, page: string, path: string): Promise<string | undefined> {
  const { traffic, console: logged, prompts, redactor } = tab;
  const before = [traffic.exchanges, logged, prompts].map((list) => ({ list, length: list.length }));
  const isShown = (await tab.load(page)).outcome === 'settled';
  const links = isShown ? [...(await tab.read()).controls.map(({ destination }) => destination), tab.path] : [];
  await tab.leave();
  // What that page sent and logged is no part of the screen that is meant.
  for (const { list, length } of before) list.length = length;
  return (
    links.find((link) => redactor.text(link) === path || fills(path, link)) ??
    links.find((link) => withoutCredentials(redactor.text(link)) === withoutCredentials(path))
  );
}

/** The URL to open for a path. It throws when the path needs a credential that neither the config nor a link supplies. */
export async function urlToOpen(tab: Browsing, given: string): Promise<string> {
  const { address, app } = tab;
  const path = withoutTabs(given);
  if (!needsCredential(path)) return address.urlOf(path);
  const named = [tab.path, address.pathOf(address.urlOf('/')), ...app.config.survey.paths].find((link) => fills(path, link));
  if (named !== undefined) return address.urlOf(named);

  const underWay = sought.get(tab) ?? new Set();
  sought.set(tab, underWay.add(path));
  try {
    for (const page of pagesToTry(tab, path).filter((each) => !underWay.has(each))) {
      const link = await linkOn(tab, page, path);
      if (link === undefined) continue;
      linkSources[app.side].set(path, page);
      return address.urlOf(link);
    }
  } finally {
    underWay.delete(path);
  }
  throw new Error(
    `${path} needs a credential, and no link to it was found. Give its whole path in "survey.paths", from an environment variable`,
  );
}
