import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { ParityError } from '../base/errors';
import { sha256 } from '../base/identity';
import { ownVersion } from '../base/own-files';
import { forBoth } from '../base/sides';
import { byText } from '../base/words';
import { candidateLogins, mainLogin, switchedLogin } from '../config/logins';
import type { ParityConfig } from '../schema/config';
import type { Both } from '../schema/finding';
import { nameOfLogin } from '../schema/login';
import type { Unit } from '../schema/plan';
import type { Version } from '../schema/report';

/** The state of everything that results depend on, apart from each unit's own plan. */
export interface Snapshot {
  versions: Both<Omit<Version, 'bound'>>;
  hash: string;
  /** The same, without the candidate. */
  reference: string;
}

const BUILT = ['node_modules', 'dist', 'build', 'out', 'target', 'coverage', 'test-results', 'playwright-report', '.*'];

export function takeSnapshot(config: ParityConfig): Snapshot {
  const versions = forBoth((side) => {
    const { url, source } = config[side];
    if (source === undefined) return { url };
    return { url, commit: git(source, 'rev-parse', 'HEAD')?.trim(), source: hashFolder(source, `${side}.source`, config) };
  });
  const { ignore, reads, viewports, locale, renamedControls, renamedEndpoints, renamedRoutes, source } = config;
  const settings = [
    mainLogin(config),
    candidateLogins(config).map(nameOfLogin),
    [switchedLogin(config), Boolean(config.access.adapter), config.access.relogin, config.access.origins],
    config.redact,
    ignore,
    reads,
    viewports,
    locale,
    renamedControls,
    renamedEndpoints,
    renamedRoutes,
    source,
    config.locales,
    config.timezone,
    config.records,
  ];
  const apps = forBoth((side) => [versions[side].url, versions[side].source, config[side].start]);
  const backend = config.backend.map((folder) => hashFolder(folder, 'backend', config));
  const hashOf = (subject: unknown): string => sha256(JSON.stringify([ownVersion(), subject, backend, settings]));
  return { versions, hash: hashOf(apps), reference: hashOf(apps.reference) };
}

export const fingerprintOf = (snapshot: Snapshot, { reference, candidate, checks, rules, writes, access }: Unit): string =>
  sha256(
    JSON.stringify([
      snapshot.hash,
      reference.path,
      reference.route,
      candidate.path,
      candidate.route,
      checks,
      rules,
      writes,
      access,
    ]),
  ).slice(0, 16);

function git(folder: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd: folder, encoding: 'utf8', maxBuffer: 1 << 28 });
  return status === 0 ? stdout : undefined;
}

/** A hash of the files that git tracks or would track; outside git, of all but the usual build folders. */
function hashFolder(folder: string, setting: string, config: ParityConfig): string {
  if (!existsSync(folder)) throw new ParityError(`The folder ${folder} does not exist.`, `Correct "${setting}" in the config.`);
  const tracked =
    git(folder, 'ls-files', '-z', '--cached', '--others', '--exclude-standard', '--exclude=node_modules')
      ?.split('\0')
      .filter(Boolean) ?? [];
  const names =
    tracked.length > 0
      ? tracked
      : globSync('**', {
          cwd: folder,
          dot: true,
          followSymbolicLinks: false,
          ignore: BUILT.map((name) => `**/${name}/*/**`).concat(BUILT.map((name) => `**/${name}/*`)),
        });
  // The source may lie in the same folder as what we write.
  const ours = [config.outDir, config.planDir, config.specsDir].filter((own) => !(folder + path.sep).startsWith(own + path.sep));
  const hashes = names.sort(byText).flatMap((name) => {
    const file = path.join(folder, name);
    const counts = !ours.some((own) => file.startsWith(own + path.sep)) && statSync(file, { throwIfNoEntry: false })?.isFile();
    return counts ? [`${name} ${sha256(readFileSync(file))}`] : [];
  });
  return sha256(hashes.join('\n')).slice(0, 16);
}
