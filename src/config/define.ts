import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { configSchema, type AppConfig, type ParityConfig, type ParityOptions } from '../model/config';
import type { Login } from '../model/login';
import { validate } from '../model/validate';
import { checkDisposable } from './disposable';
import { redactorOf } from './logins';
import { withRenames } from './renames';

/** Checks a config and fills in its defaults. Relative paths start at the folder of the file that calls it. */
export function defineParity(options: ParityOptions): ParityConfig {
  const file = callerOf(defineParity);
  return resolveConfig(options, file === undefined ? process.cwd() : path.dirname(file), path.basename(file ?? 'The config'));
}

export function resolveConfig(options: unknown, folder: string, where: string): ParityConfig {
  const config = validate(configSchema, options, where, 'Correct it and run again. Every key is listed in docs/config.md.');
  const root = path.resolve(folder, config.root ?? '.');
  const absolute = (file: string): string => path.resolve(root, file);
  const app = (given: AppConfig): AppConfig => ({ ...given, source: given.source && absolute(given.source) });
  const login = (given: Login): Login => ({ ...given, storageState: given.storageState && absolute(given.storageState) });
  const certificates = config.use.clientCertificates?.map(({ certPath, keyPath, pfxPath, ...rest }) => ({
    ...rest,
    certPath: certPath && absolute(certPath),
    keyPath: keyPath && absolute(keyPath),
    pfxPath: pfxPath && absolute(pfxPath),
  }));
  const resolved = {
    ...config,
    root,
    reference: app(config.reference),
    candidate: app(config.candidate),
    backend: config.backend.map(absolute),
    dependsOn: config.dependsOn.map(absolute),
    login: config.login && login(config.login),
    logins: config.logins.map(login),
    access: { ...config.access, login: config.access.login && login(config.access.login) },
    use: { ...config.use, ...(certificates && { clientCertificates: certificates }) },
    testFile: config.testFile && absolute(config.testFile),
    planDir: absolute(config.planDir),
    specsDir: absolute(config.specsDir),
    outDir: absolute(config.outDir),
  };
  redactorOf(resolved);
  checkDisposable(resolved, where);
  return withRenames(resolved);
}

function callerOf(callee: (options: ParityOptions) => unknown): string | undefined {
  const original = Error.prepareStackTrace;
  const holder: { stack?: NodeJS.CallSite[] } = {};
  try {
    Error.prepareStackTrace = (_error, sites) => sites;
    Error.captureStackTrace(holder, callee);
    const file = holder.stack?.[0]?.getFileName();
    if (!file) return undefined;
    return file.startsWith('file:') ? fileURLToPath(file) : file;
  } finally {
    Error.prepareStackTrace = original;
  }
}
