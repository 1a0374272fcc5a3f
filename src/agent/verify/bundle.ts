// A pinned handle, with its repair rounds and their evidence. Pruning leaves it alone.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { mainLogin } from '../../config/logins';
import type { ParityConfig } from '../../model/config';
import { ParityError } from '../../model/errors';
import { SIDES } from '../../model/finding';
import { sha256, slug } from '../../model/ids';
import type { Result } from '../../model/result';
import { forBoth } from '../../model/sides';
import { validateStored } from '../../model/validate';
import { bundleSchema, type Bundle } from '../../model/verify';
import type { Overview } from '../../store/overview';
import { replaceFile, writeJson } from '../../system/files';
import { parseJson } from '../../text/json';
import { didYouMean } from '../../text/nearest';

export const bundleFolder = ({ outDir }: ParityConfig, id: string): string =>
  path.join(outDir, 'verify', `${slug(id).slice(0, 50)}-${sha256(id).slice(0, 6)}`);
const fileOf = (config: ParityConfig, id: string): string => path.join(bundleFolder(config, id), 'bundle.json');

export function readBundle(config: ParityConfig, id: string): Bundle | undefined {
  const file = fileOf(config, id);
  return existsSync(file)
    ? validateStored(bundleSchema, parseJson(readFileSync(file, 'utf8')), file, 'Pin it anew with --reset.')
    : undefined;
}

/** Pins the handle of a finding or a check. A stale result will do, since a repair is what makes it so. */
export function pin(config: ParityConfig, { standings, fingerprints }: Overview, id: string): Bundle {
  const all = standings.flatMap(({ unit, statuses, sightings }) => [
    ...statuses
      .filter(({ hasTest }) => hasTest)
      .flatMap(({ check, result }) => [
        { id: check.id, unit, check: check.id, result, steps: result?.findings.find(({ steps }) => steps)?.steps, rank: 0 },
        ...(result?.findings ?? []).map((finding) => ({
          id: finding.id,
          unit,
          check: check.id,
          result,
          steps: finding.steps,
          rank: result?.verdict === 'fail' ? 1 : 2,
        })),
      ]),
    ...sightings
      .filter(({ finding }) => isOfSource(finding.id))
      .map(({ finding }) => ({ id: finding.id, unit, check: undefined, result: undefined, steps: undefined, rank: 0 })),
  ]);
  // A finding may bear the id of a check that did not show it.
  const shows = ({ result }: (typeof all)[0]): boolean => result?.findings.some((finding) => finding.id === id) ?? false;
  const [found] = all.filter((each) => each.id === id).sort((a, b) => Number(shows(b)) - Number(shows(a)) || a.rank - b.rank);
  if (!found)
    throw new ParityError(
      `There is no finding or check "${id}".${didYouMean(
        id,
        all.map((each) => each.id),
      )}`,
      '"parity report" lists them. For a journey, give its file.',
    );
  const { unit, check, steps } = found;
  const { plan, config: settings } = fingerprints.of(unit).parts;
  const handle = {
    check,
    paths: forBoth((side) => unit[side].path ?? unit[side].route),
    login: mainLogin(config),
    locale: config.locale,
    steps,
    plan,
    config: settings,
  };
  return { schemaVersion: 1, id, unit: unit.id, handle, rounds: [] };
}

const isOfSource = (id: string): boolean => id.split('/')[2]?.startsWith('source:') ?? false;

/** A repair is a change of the candidate's source. It failed if the finding was still there after it. */
export function failedRepairs({ rounds }: Bundle): number {
  const failing = rounds
    .slice(rounds.findLastIndex(({ status }) => status === 'fixed') + 1)
    .filter(({ status }) => status !== 'inconclusive');
  return failing.filter(({ source }, at) => at > 0 && source !== failing[at - 1]?.source).length;
}

export function writeBundle(config: ParityConfig, bundle: Bundle, result?: Result): void {
  const round = path.join(bundleFolder(config, bundle.id), `round-${bundle.rounds.length}`);
  for (const side of SIDES)
    for (const { path: file } of result?.evidence[side] ?? [])
      replaceFile(path.join(round, side, ...file.split('/').slice(-2)), readFileSync(path.join(config.outDir, file)));
  if (result) writeJson(path.join(round, 'verdict.json'), result);
  writeJson(fileOf(config, bundle.id), bundle);
}
