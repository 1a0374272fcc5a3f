import { z } from 'zod';
import type { Driver } from '../../driver/driver';
import type { Probe } from '../../driver/probes/probe';
import { filesOf } from '../../driver/read/evidence';
import { asLogin, withRecord } from '../../environment/rights/denied';
import { replyBeside, replySchema, unclear, type Reply } from '../../environment/rights/replies';
import { NotSent } from '../../environment/rights/resend';
import type { Both } from '../../model/finding';
import type { Bound } from '../../model/permissions';
import { forBoth } from '../../model/sides';
import { blocked, combined, unobserved, type Outcome } from '../outcome';
import { obstacleSchema, unlessNotArranged } from '../permissions/probe';
import { attempt, readsOf, type Read } from '../permissions/reads';
import { judgeServed } from './served';

const boundsTrialSchema = z.union([z.object({ reads: z.record(z.string(), replySchema) }), obstacleSchema]);
export type BoundsTrial = z.infer<typeof boundsTrialSchema>;

/** As one login, loads a record of its own, and then asks for the same of a record that is not its own. */
export const boundsProbe = (login: string, { own, foreign }: Bound, routes: Both<string>): Probe<BoundsTrial> => ({
  name: `bounds of ${login} ${own} ${foreign}`,
  schema: boundsTrialSchema,
  runAsOthers: (from) =>
    unlessNotArranged(
      asLogin(login, from, async (driver) => {
        const route = routes[driver.tab.app.side];
        driver.path = withRecord(route, from.path, own);
        await driver.open();
        const reads: Record<string, Reply> = {};
        for (const read of await readsOf(driver, route)) {
          const url = withId(read.request.url, own, foreign);
          if (url !== read.request.url) reads[read.endpoint] = await askFor(url, read, driver);
        }
        const view = await driver.open(withRecord(route, from.path, foreign));
        Object.assign(from.files, await filesOf(driver.tab, view));
        return { reads };
      }),
    ),
});

/** The id is a segment of the path, or a parameter that is named for one. */
function withId(address: string, own: string, foreign: string): string {
  const url = new URL(address);
  const segments = url.pathname.split('/');
  if (segments.includes(own)) url.pathname = segments.with(segments.indexOf(own), foreign).join('/');
  for (const [name, value] of [...url.searchParams]) if (value === own && /id$/i.test(name)) url.searchParams.set(name, foreign);
  return url.href;
}

async function askFor(url: string, { request, permitted }: Read, { tab }: Driver): Promise<Reply> {
  const answer = await attempt(tab, { ...request, url });
  if (answer instanceof NotSent) return unclear(`nothing, since ${answer.message}`);
  if (permitted instanceof NotSent) return unclear(`nothing, since ${permitted.message}`);
  return answer.text === permitted.text && answer.status === 200
    ? { fate: 'refused', how: 'its own record' }
    : replyBeside(permitted, answer);
}

export function judgeBounds(login: string, { foreign, scope }: Bound, { reference, candidate }: Both<BoundsTrial>): Outcome {
  if ('obstacle' in reference) return blocked(reference.obstacle);
  if ('obstacle' in candidate) return blocked(candidate.obstacle);
  const endpoints = Object.keys(candidate.reads);
  if (endpoints.length === 0 || Object.keys(reference.reads).length === 0)
    return unobserved(`As ${login}, no request named the record.`);
  const outcomes = endpoints.map((endpoint) => {
    const replies = forBoth(
      (side) => ({ reference, candidate })[side].reads[endpoint] ?? { fate: 'refused' as const, how: 'no such request' },
    );
    // Without a field that says whose it is, only the reference's refusal makes a record foreign.
    if (scope === undefined && replies.reference.fate === 'served')
      return unobserved(`The reference now serves ${login} this record. Run "parity plan".`);
    const what = `${endpoint} for the record ${foreign}, which ${scope === undefined ? 'is not its own' : `has another ${scope}`}`;
    return judgeServed(replies, { kind: 'foreign-record', when: `As ${login}`, what, cause: `foreign:${endpoint}` });
  });
  const { differences, ...outcome } = combined(outcomes);
  return { ...outcome, differences: differences.slice(0, 1) };
}
