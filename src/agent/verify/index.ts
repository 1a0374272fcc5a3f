// The verify loop, for whoever repairs a finding. It asks no model.
import type { ParityConfig } from '../../model/config';
import { Halt, LoginError, ParityError } from '../../model/errors';
import type { Finding } from '../../model/finding';
import type { Result } from '../../model/result';
import type { Bundle, Verification } from '../../model/verify';
import type { Plan } from '../../plan/assemble';
import { checksOf } from '../../plan/check-lists';
import { readPlan } from '../../plan/plan-files';
import { openRun } from '../../runner/run';
import { UnitRunner } from '../../runner/unit-runner';
import { readOverview, type Overview } from '../../store/overview';
import { relativePosix } from '../../system/files';
import { bundleFolder, failedRepairs, pin, readBundle, writeBundle } from './bundle';
import { causeOf, otherBuildIn } from './cause';
import { likelyLines } from './likely-lines';

type Seen = Pick<Verification, 'status' | 'says' | 'cause'> & { finding?: Finding; result?: Result };

const LONGEST_TEXT = 500;
const cut = (text: string): string => (text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text);

export async function verify(
  config: ParityConfig,
  id: string,
  reset: boolean,
  say: (line: string) => void,
): Promise<Verification> {
  const plan = readPlan(config);
  const overview = await readOverview(config, plan);
  const bundle = (reset ? undefined : readBundle(config, id)) ?? pin(config, overview, id);
  const unit = plan.units.find((each) => each.id === bundle.unit);
  const seen = await look(config, plan, overview, bundle, say);

  const round = {
    at: new Date().toISOString(),
    source: overview.snapshot.versions.candidate.source ?? '',
    status: seen.status,
    says: seen.says,
  };
  bundle.rounds.push(round);
  const failed = failedRepairs(bundle);
  if (round.status === 'reproduces' && failed >= config.repairRounds) round.status = 'blocker';
  writeBundle(config, bundle, seen.result);
  const { check, paths, login, locale, steps } = bundle.handle;
  return {
    schemaVersion: 1,
    id,
    status: round.status,
    says: cut(seen.says),
    cause: seen.cause && { ...seen.cause, because: cut(seen.cause.because) },
    handle: { check, paths, login, locale, steps: steps && cut(steps) },
    repairs: { failed, limit: config.repairRounds },
    source: unit && seen.finding ? likelyLines(config, overview.fingerprints, unit, seen.finding) : [],
    bundle: relativePosix(config.root, bundleFolder(config, id)),
  };
}

async function look(
  config: ParityConfig,
  plan: Plan,
  overview: Overview,
  { id, unit: unitId, handle }: Bundle,
  say: (line: string) => void,
): Promise<Seen> {
  const unsure = (kind: 'fixture' | 'environment', says: string, because: string): Seen => ({
    status: 'inconclusive',
    says,
    cause: { kind, because },
  });
  const standing = overview.standings.find(({ unit }) => unit.id === unitId);
  const parts = standing && overview.fingerprints.of(standing.unit).parts;
  const planned = standing && checksOf(standing.unit).find((each) => each.id === handle.check);
  const moved =
    parts?.config !== handle.config ? 'config' : parts.plan !== handle.plan || (handle.check && !planned) ? 'plan' : undefined;
  // Whoever cannot mend a finding must not be able to ignore it away.
  if (!standing || moved)
    return unsure(
      'fixture',
      'It was not run, since it would not be the same handle.',
      `The ${standing ? moved : 'plan'} has changed since it was pinned. Undo that, or have a person pin it anew with --reset.`,
    );

  if (!planned) {
    const finding = standing.sightings.find((each) => each.finding.id === id)?.finding;
    if (finding)
      return {
        status: 'reproduces',
        says: finding.message,
        finding,
        cause: { kind: 'code', because: 'The source shows it, with no app running.' },
      };
    const hole = overview.source?.candidate.unresolved.find(({ hash }) => hash !== undefined);
    return hole
      ? unsure('environment', 'The source could not be read whole.', `${hole.file}: ${hole.reason}`)
      : { status: 'fixed', says: `The source no longer shows it. That passes no check: run ${unitId}.` };
  }

  const run = await openRun(config, overview.snapshot, say).catch((error: unknown) => {
    if (error instanceof ParityError) return error;
    throw error;
  });
  if (run instanceof ParityError)
    return unsure(run instanceof LoginError ? 'fixture' : 'environment', 'It could not be run.', run.message);
  const result = await new UnitRunner(standing.unit, plan.units, config, run)
    .check(planned)
    .catch((error: unknown) => {
      if (error instanceof Halt) return error;
      throw error;
    })
    .finally(run.close);
  if (result instanceof Halt) return unsure('environment', 'It could not be run.', result.message);

  const finding =
    result.findings.find((each) => each.id === id && each.severity !== 'info') ??
    result.findings.find(({ severity }) => severity === 'error');
  if (finding)
    return { status: 'reproduces', says: finding.message, finding, result, cause: causeOf(config.outDir, result, finding.kind) };
  if (result.verdict !== 'pass')
    return { status: 'inconclusive', says: `The check is ${result.verdict}.`, result, cause: causeOf(config.outDir, result) };
  const cause = otherBuildIn(result);
  if (cause) return { status: 'inconclusive', says: 'The check passes, but on another build.', result, cause };
  const unbound = Object.values(result.stamp.versions).some(({ bound }) => !bound)
    ? ' A server is unbound, so this does not count towards "ready".'
    : '';
  return { status: 'fixed', says: `It does not reproduce: the check passes.${unbound}`, result };
}
