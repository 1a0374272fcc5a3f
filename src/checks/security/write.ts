import { z } from 'zod';
import { isDisposable } from '../../config/disposable';
import { meansOf } from '../../config/means';
import type { Driver } from '../../driver/driver';
import { follow, type ProbeTarget } from '../../driver/probes/probe';
import { filesOf } from '../../driver/read/evidence';
import { endsTrial } from '../../driver/steps/walk';
import { OwnRecord } from '../../environment/own-record';
import { asDenied, asLogin, permittedLogin } from '../../environment/rights/denied';
import { spellDenial } from '../../environment/rights/grants';
import { replySchema, replyTo, unclear, type Reply } from '../../environment/rights/replies';
import { NotSent, plainGet, recorded, type Recorded } from '../../environment/rights/resend';
import { stepsOf } from '../../match/steps';
import type { Denial } from '../../model/permissions';
import { forBoth } from '../../model/sides';
import { trialSchema } from '../../model/trial';
import { wasHeld } from '../../network/writes/held';
import type { Exercise, Setting } from '../check';
import { aimAt, targetsOf, type Target } from '../consistency/target';
import { blocked, unobserved, type Outcome } from '../outcome';
import { ONLY_REWRITTEN } from '../permissions/judge';
import { obstacleSchema, unlessNotArranged } from '../permissions/probe';
import { attempt } from '../permissions/reads';
import { screensNear } from '../saving/ways';
import { sendToDisposable } from './disposable-write';
import { judgeServed } from './served';

const sentSchema = z.object({ kind: z.string(), trial: trialSchema, reply: replySchema });
type Sent = z.infer<typeof sentSchema>;
const deniedWriteSchema = z.union([sentSchema, obstacleSchema]);
type DeniedWrite = z.infer<typeof deniedWriteSchema>;

/** Records an action's write on seeded data or a record of the run's own, sends it with the denied login's credentials, and reads the data back. */
export function deniedWrite(action: string, denial: Denial, setting: Setting): Exercise<DeniedWrite> | Outcome {
  const { unit, config } = setting;
  const write = unit.writes[action] ?? '';
  const means = meansOf(denial, config);
  if (means === 'rewrite') return unobserved(ONLY_REWRITTEN);
  const targets = targetsOf(write, config);
  const resets = isDisposable(config) ? screensNear(setting) : undefined;
  if (targets.length === 0 && !resets)
    return unobserved(`${write} is sent only for a record of the run's own. Describe one under "records" in the config.`);

  async function run(from: ProbeTarget, guide?: Sent): Promise<Sent> {
    if (resets) return asLogin(permittedLogin(denial, config), from, (driver) => sendOnSeededData(driver, from, guide));
    let sent: Sent | undefined;
    // Kinds that share a path differ in their state, and only one may offer this action.
    for (const target of targets.filter(({ name }) => name === (guide?.kind ?? name))) {
      sent = await asLogin(permittedLogin(denial, config), from, (driver) => sendFor(target, driver, from, guide));
      if (!sent.trial.moves.some(endsTrial)) break;
    }
    if (!sent) throw new Error('the config no longer has that kind of record');
    return sent;
  }

  async function sendOnSeededData(driver: Driver, from: ProbeTarget, guide?: Sent): Promise<Sent> {
    // The login's own record is often the first, and a server may refuse to change that one whoever asks.
    driver.prefersLastRow = true;
    const trial = await follow(driver, stepsOf(action), unit.rules, guide?.trial);
    Object.assign(from.files, await filesOf(driver.tab, driver.view));
    const { traffic, address } = driver.tab;
    const held = traffic.exchanges.findLast(({ request, url }) => wasHeld(request) && !address.isThirdParty(url));
    const reply = held
      ? await sendToDisposable(recorded(held.request), denial, driver)
      : unclear('nothing, since the action sent no write');
    return { kind: 'seeded', trial, reply };
  }

  async function sendFor(target: Target, driver: Driver, from: ProbeTarget, guide?: Sent): Promise<Sent> {
    const { tab } = driver;
    await driver.open();
    await OwnRecord.sweep(tab);
    const record = new OwnRecord(tab, target.name);
    try {
      await aimAt(record, target, driver, unit);
      const trial = await follow(driver, stepsOf(action), unit.rules, guide?.trial);
      Object.assign(from.files, await filesOf(tab, driver.view));
      const request = tab.traffic.exchanges.findLast((each) => wasHeld(each.request) && record.isMeantBy(each.request))?.request;
      const reply = request
        ? await sendDenied(recorded(request), record, driver)
        : unclear('nothing, since the action sent no write to that record');
      return { kind: target.name, trial, reply };
    } finally {
      await record.remove();
    }
  }

  async function sendDenied(request: Recorded, record: OwnRecord, driver: Driver): Promise<Reply> {
    const [before, again] = [await record.readBack(request.url), await record.readBack(request.url)];
    record.journal();
    const { answer, sight } = await asDenied(denial, driver, async (denied) => {
      const { tab } = denied;
      await denied.open();
      const seen = record.url === undefined ? undefined : await attempt(tab, plainGet(record.url, request));
      return { sight: seen, answer: await attempt(tab, request) };
    });
    if (answer instanceof NotSent) return unclear(`nothing, since ${answer.message}`);
    const reply = replyTo(answer);
    const after = await record.readBack(request.url);
    if (reply.fate === 'served') record.adoptFrom(answer.text);
    if (after.some((text, at) => text !== before[at] && again[at] === before[at]))
      return { fate: 'served', how: `${answer.status}, and the record changed` };
    if (reply.fate === 'served') return unclear(`${answer.status}, though no change could be read back`);
    const isOutOfSight =
      means === 'login' && answer.status === 404 && !(sight && !(sight instanceof NotSent) && sight.status === 200);
    return isOutOfSight ? unclear('404, since that login cannot see the record') : reply;
  }

  return {
    probe: {
      name: `deny ${action} ${JSON.stringify([denial.without, denial.login])}`,
      schema: deniedWriteSchema,
      writes: true,
      resets,
      switches: means === 'adapter' ? denial : undefined,
      runAsOthers: async (from, guide) => (guide && 'obstacle' in guide ? guide : unlessNotArranged(run(from, guide))),
    },
    judge({ reference, candidate }) {
      if ('obstacle' in reference) return blocked(reference.obstacle);
      if ('obstacle' in candidate) return blocked(candidate.obstacle);
      const replies = forBoth((side) => ({ reference, candidate })[side].reply);
      return judgeServed(replies, {
        kind: 'request-served',
        when: spellDenial(denial),
        what: `${write}, whose control is hidden`,
        cause: `served:${write}`,
      });
    },
  };
}
