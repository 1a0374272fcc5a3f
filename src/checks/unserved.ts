import { isGatewayStatus } from '../driver/tab/knock';
import type { Call, Observation } from '../model/observation';

const isUnserved = ({ outcome, status }: Call): boolean =>
  status === undefined ? outcome === 'failed' : isGatewayStatus(status);

/** Says so when the reference's back end served none of a screen's data. Two screens without their data agree on nothing. */
export function unservedIn({ calls }: Observation): string | undefined {
  const asked = calls.filter(({ kind, thirdParty, outcome }) => kind === 'data' && !thirdParty && outcome !== 'held');
  const [first] = asked;
  if (!first || !asked.every(isUnserved)) return undefined;
  const what = `${first.method} ${first.path} got ${first.status ?? 'no answer'}`;
  return `The reference's back end served none of this screen's data: ${what}. Start it, or name a request that does not matter in "ignore.requests".`;
}
