import type { Call } from '../../model/observation';
import { isListed } from '../../network/writes/reads';
import { flatten, parseJson } from '../../text/json';
import type { Tab } from '../tab/tab';

/** The downloads, redirects and socket messages that were held since this was last asked. */
export function takeHeldCalls({ blocker, address, redactor, app }: Tab): Call[] {
  return blocker.heldAside
    .splice(0)
    .filter(({ url }) => !isListed(app.config.ignore.requests, url, address))
    .map(({ method, url, text, onLoad, grounds, wasSent }): Call => {
      const params =
        text === undefined
          ? url.searchParams
          : Object.entries(flatten(parseJson(text.replace(/^\d+(?=[[{])/, '')) ?? text, 'body'));
      return {
        method,
        path: redactor.text(address.withoutPrefix(url.pathname)),
        origin: '',
        kind: 'data',
        // A screen may get all its data over a socket to another site, and there is no answer to show whether it does.
        thirdParty: !onLoad && address.isThirdParty(url),
        write: true,
        params: Object.fromEntries([...params].map(([name, value]) => [name, redactor.named(name, value)])),
        outcome: wasSent ? 'answered' : 'held',
        held: grounds && redactor.deep(grounds),
      };
    });
}
