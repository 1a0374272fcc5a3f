import { existsSync } from 'node:fs';
import path from 'node:path';
import { isDisposable } from '../config/disposable';
import { candidateLogins, mainLogin, switchedLogin } from '../config/logins';
import type { ParityConfig } from '../model/config';
import { ParityError } from '../model/errors';
import type { Both, Side } from '../model/finding';
import { sha256 } from '../model/ids';
import type { Trace } from '../model/inventory';
import { nameOfLogin } from '../model/login';
import type { Version } from '../model/report';
import { forBoth } from '../model/sides';
import { judgesId } from '../system/own-files';
import { buildFilesOf, git, hashFiles, hashOfAll, type FileHashes } from '../system/source-files';

export const HOLDERS = ['reference', 'candidate', 'backend'] as const;
export type Holder = (typeof HOLDERS)[number];

/** The state of everything that results depend on, apart from each unit's own plan. */
export interface Snapshot {
  versions: Both<Pick<Version, 'url' | 'commit' | 'source'>>;
  /** Named from each app's source folder. The back end's, with `dependsOn`, are named from the config's root. */
  files: Record<Holder, FileHashes>;
  traces: Both<Trace | undefined>;
  config: string;
  judges: string;
  /** All that the reference's recordings hang on. */
  reference: string;
}

export const baseOf = (config: ParityConfig, holder: Holder): string =>
  holder === 'backend' ? config.root : (config[holder].source ?? config.root);

/** The source may lie in the same folder as what we write. */
export const ownFolders = (config: ParityConfig): string[] => [config.outDir, config.planDir, config.specsDir];

function existing(file: string, setting: string): string {
  if (!existsSync(file)) throw new ParityError(`${file} does not exist.`, `Correct "${setting}" in the config.`);
  return file;
}

function filesOf(config: ParityConfig, traces: Partial<Snapshot['traces']> = {}): Snapshot['files'] {
  const ofApp = (side: Side): FileHashes => {
    const { source } = config[side];
    if (source === undefined) return {};
    const outside = traces[side]?.outside.map((name) => path.join(source, name)) ?? [];
    return hashFiles(source, [existing(source, `${side}.source`), ...buildFilesOf(source), ...outside], ownFolders(config));
  };
  const { inventory = {}, readers = [] } = config.source;
  const supplied = [...Object.values(inventory), ...readers.filter((name) => name.startsWith('.'))].map((name) =>
    path.resolve(config.root, name),
  );
  const shared = (['backend', 'dependsOn'] as const).flatMap((setting) => config[setting].map((file) => existing(file, setting)));
  return { ...forBoth(ofApp), backend: hashFiles(config.root, [...shared, ...supplied], ownFolders(config)) };
}

/** Without `traces`, every unit depends on every file. */
export function takeSnapshot(config: ParityConfig, traces: Partial<Snapshot['traces']> = {}): Snapshot {
  const files = filesOf(config, traces);
  const versions = forBoth((side) => {
    const { url, source } = config[side];
    return source === undefined
      ? { url }
      : { url, commit: git(source, 'rev-parse', 'HEAD')?.trim(), source: hashOfAll(files[side]) };
  });
  const settings = settingsOf(config);
  const hashOf = (...parts: unknown[]): string => sha256(JSON.stringify(parts)).slice(0, 16);
  const served = forBoth((side) => [config[side].url, config[side].start]);
  return {
    versions,
    files,
    traces: forBoth((side) => traces[side]),
    config: hashOf(settings, served),
    judges: judgesId(),
    reference: hashOf(settings, served.reference, files.reference, files.backend, judgesId()),
  };
}

/** What can change a verdict. Passwords, folders and time limits cannot. */
function settingsOf(config: ParityConfig): unknown[] {
  const { access, redact, ignore, reads, viewports, locale, locales, timezone, records, values, source } = config;
  return [
    [mainLogin(config), switchedLogin(config), candidateLogins(config).map(nameOfLogin)],
    [Boolean(access.adapter), access.relogin, access.origins],
    [config.renamedControls, config.renamedEndpoints, config.renamedRoutes],
    [redact, ignore, reads, viewports, locale, locales, timezone, records, values, source],
    [isDisposable(config), config.disposable, config.refusal],
    config.widgets.map(({ selector, value, fill }) => [selector, value, String(fill)]),
  ];
}
