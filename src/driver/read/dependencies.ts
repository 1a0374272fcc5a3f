import { within } from '../../system/deadline';
import type { Bodies } from '../../network/calls';
import { flatten, parseJson } from '../../text/json';
import type { Tab } from '../tab/tab';

const SHORTEST_TELLING = 4;
const MOST_VALUES = 500;
const READ_TIMEOUT_MS = 3000;

/** Notes the hosts on other sites that serve the app's own data: it signs in to them, or shows what they answer. */
export async function learnDependencies({ address, traffic, page }: Tab, bodies: Bodies): Promise<void> {
  for (const { request, url } of traffic.exchanges)
    if (/^(bearer|token|jwt) /i.test(request.headers().authorization ?? '')) address.dependencies.add(url.host);

  const answers = [...bodies].filter(
    ([{ url, request }]) => address.isThirdParty(url) && ['fetch', 'xhr'].includes(request.resourceType()),
  );
  if (answers.length === 0) return;
  const reading = page.evaluate(() => window.__parity.shownTexts([]).map(({ text }) => text)).catch(() => []);
  const shown = new Set(await within(READ_TIMEOUT_MS, reading, []));
  const all = [...shown].join('\n');
  for (const [{ url }, body] of answers) {
    const texts = Object.values(flatten(parseJson(body), ''))
      .slice(0, MOST_VALUES)
      .map(parseJson);
    // A single word may stand in a sentence by chance.
    const isShown = (text: unknown): boolean =>
      typeof text === 'string' &&
      text.length >= SHORTEST_TELLING &&
      (shown.has(text) || (/\S\s\S/.test(text) && all.includes(text)));
    if (texts.some(isShown)) address.dependencies.add(url.host);
  }
}
