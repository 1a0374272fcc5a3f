// A link may change data and give no sign of it. So each kind is tried once, alone, before anything else follows it.
import pLimit from 'p-limit';
import { textsOn } from '../driver/read/texts';
import type { App } from '../driver/tab/app';
import { Tab } from '../driver/tab/tab';
import { intentOfLabel } from '../language/intent';
import { lastingChange, withoutTimes } from '../match/lasting-change';
import type { Subject } from '../model/observation';
import { isInApp } from '../model/route-patterns';
import { groundsFor, wasHeld } from '../network/writes/held';
import { noteChanging, noteStopped } from '../network/writes/learnt-links';
import { isNamedAsRead, riskOfControl, riskOfPath, signsOfAddress, type Link } from '../network/writes/links';
import { entryForLink } from '../network/writes/reads';
import type { Risk } from '../network/writes/risk';

/** What varies at random between a few values is seldom the same so many times in a row. */
const CONFIRMING_LOADS = 3;

const tried = new Map<string, Promise<void>>();
/** Two links that are tried at once could not be told apart. */
const inTurn = pLimit(1);

type Vetted = Link & Partial<Pick<Subject, 'inHeader' | 'key'>>;

/** The risk in following a link of the screen at `from`, after one of its kind has been tried. */
export async function vetLink(app: App, from: string, link: Vetted): Promise<Risk | undefined> {
  const risk = riskOfControl(link, app);
  if (risk || !isWorthTrying(link, app)) return risk;
  const siblings = link.repeated && link.label !== '' ? (link.instances ?? []).map(({ destination }) => destination) : [];
  const kind = entryForLink(link.destination, siblings);
  const key = [app.config.planDir, app.config[app.side].url, kind].join(' ');
  const trial = tried.get(key) ?? inTurn(() => tryLink(app, from, link, kind));
  tried.set(key, trial);
  await trial;
  return riskOfControl(link, app);
}

/** An app's menu, pager and column headers lead to views. */
function isWorthTrying({ destination, landmark, inHeader, key = '', signs }: Vetted, app: App): boolean {
  if (!isInApp(destination) || inHeader || key.includes(':number') || signs?.includes('way-back')) return false;
  const isMenu = landmark !== undefined && !destination.includes('?') && !signsOfAddress(destination).namesRecord;
  return !isMenu && !isNamedAsRead(destination, app);
}

async function tryLink(app: App, from: string, { destination, language }: Vetted, kind: string): Promise<void> {
  // A link of its kind may have been caught in the other app meanwhile.
  if (riskOfPath(destination, app)) return;
  // Each reading starts from the session's first state, so only what the server keeps can differ.
  const inTab = <T>(work: (tab: Tab) => Promise<T>): Promise<T> => Tab.using(app, 'desktop', work, { acceptDownloads: true });
  const read = async (tab: Tab): Promise<string[] | undefined> => {
    if ((await tab.load(from)).outcome !== 'settled') return undefined;
    const lines = (await textsOn(tab).catch(() => undefined))?.map(({ text }) => text).filter(Boolean);
    return lines && withoutTimes(lines, language);
  };

  const before = await inTab(async (tab) => {
    const lines = await read(tab);
    const stopped = lines && (await follow(tab, destination));
    if (stopped) noteStopped(app.config, kind, { ...stopped, entry: stopped.entry ?? kind });
    return lines;
  });
  const after: string[][] = [];
  for (let loads = 0; before && loads <= CONFIRMING_LOADS; loads++) {
    const lines = await inTab(read);
    if (!lines || lastingChange(before, [...after, lines]) === undefined) return;
    after.push(lines);
  }
  const changed = before && lastingChange(before, after);
  if (changed) noteChanging(app.config, { kind, sent: `GET ${destination}`, screen: from, changed });
}

/** Presses the link, so that its handlers run, and then opens its address, as a crawler would. Returns what stopped it. */
async function follow(tab: Tab, destination: string): Promise<Risk | undefined> {
  const { page, blocker, traffic, address } = tab;
  const href = address.urlOf(destination);
  const [start, asked] = [tab.path, traffic.exchanges.length];
  blocker.refuses = true;
  blocker.operate({ name: '', destination });
  const isPressed = await page.evaluate((given) => window.__parity.pressLink(given), href).catch(() => true);
  if (isPressed) await tab.settle();
  if (tab.prompts.some(({ type }) => type === 'confirm')) return { does: 'changes', because: 'it asks for a confirmation' };

  const sent = traffic.exchanges.slice(asked);
  const hasGone = tab.path !== start || sent.some(({ url }) => url.href === href.replace(/#.*/, ''));
  if (!hasGone && isPressed) {
    if (sent.some(({ request, url }) => wasHeld(request) && !address.isThirdParty(url)))
      return { does: 'changes', because: 'pressing it sends a write' };
    const question = await page.evaluate(() => window.__parity.glance([]).dialog?.text ?? '').catch(() => '');
    if (intentOfLabel(question.split(/[?？؟]/, 2).length > 1 ? question : '') === 'removes')
      return { does: 'changes', because: 'it asks for a confirmation' };
  }
  if (!hasGone) await tab.load(destination);

  const onward = traffic.exchanges.slice(asked).find(({ request }) => request.isNavigationRequest() && groundsFor(request));
  const next = blocker.heldAside.find(({ method }) => method === 'GET')?.url ?? onward?.url;
  const risk = next && riskOfPath(address.pathOf(next.href), tab.app);
  return risk && { ...risk, because: `it leads on to ${address.pathOf(next.href)}, and ${risk.because}` };
}
