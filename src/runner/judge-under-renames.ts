import type { ParityConfig } from '../model/config';
import type { Plan } from '../plan/assemble';
import { Fingerprints } from '../store/fingerprint';
import type { Overview } from '../store/overview';
import { writeResult } from '../store/results';
import { readSource } from '../store/source-cache';
import { findingsOf } from './findings';
import { judgeStored } from './replay';

/** The candidate was driven under the old names, so a step that it did not take there may work now. */
const missedAControl = (seen: unknown): boolean =>
  typeof seen === 'object' &&
  seen !== null &&
  Object.entries(seen).some(([key, inner]) => ['hitch', 'unfilled'].includes(key) || missedAControl(inner));

/**
 * Makes the results that were fresh `before` a rename fresh under the config that has it, as far as their evidence allows.
 * The others stay stale.
 */
export async function judgeUnderRenames(
  config: ParityConfig,
  plan: Plan,
  before: Overview,
): Promise<{ judged: number; left: number }> {
  const fingerprints = new Fingerprints((await readSource(config, plan.units)).snapshot, plan.units);
  const fresh = before.standings
    .flatMap(({ statuses }) => statuses)
    .filter(({ result, check, isPending }) => result && !check.stale && !isPending);
  let judged = 0;
  for await (const { unit, planned, result, again } of judgeStored(
    config,
    plan,
    plan.units,
    fresh.map(({ check }) => check.id),
  )) {
    const stamp = { ...result.stamp, ...fingerprints.of(unit) };
    if (result.nature === 'standing') writeResult(config.outDir, { ...result, stamp });
    else if (typeof again === 'string' || again.unconfirmed) continue;
    else {
      const { outcome, shown } = again;
      if (outcome.verdict !== 'pass' && missedAControl(shown?.recordings.desktop?.candidate.seen)) continue;
      const [reason, doubt] = 'reason' in outcome ? [outcome.reason, outcome.doubt] : [];
      const findings = findingsOf(outcome, unit, planned, shown?.recordings ?? {}, config.outDir);
      writeResult(config.outDir, { ...result, verdict: outcome.verdict, reason, doubt, findings, stamp });
    }
    judged++;
  }
  return { judged, left: fresh.length - judged };
}
