import type { ParityConfig } from '../model/config';
import { nameOfLogin, type Login } from '../model/login';
import type { DataGap, LoginProfile } from '../model/profile';
import { keepSecrets } from '../secrets/known';
import { Redactor } from '../secrets/redact';
import { credentialsIn } from '../secrets/url-credentials';
import { isDisposable } from './disposable';
import { readProfile } from './profile';
import { secretsInUse } from './use-secrets';

/** The name of being signed out. */
export const NOBODY = '';

function distinct(logins: (Login | undefined)[]): Login[] {
  const given = logins.filter((login) => login !== undefined);
  return given.filter((login, at) => given.findIndex((other) => nameOfLogin(other) === nameOfLogin(login)) === at);
}

/** The logins that a plan chooses among. */
export const candidateLogins = ({ login, logins }: ParityConfig): Login[] => distinct([login, ...logins]);

export const loginNamed = (config: ParityConfig, name: string): Login | undefined =>
  [...candidateLogins(config), config.access.login].find((login) => login && nameOfLogin(login) === name);

/** The login that checks run as: the config's `login`, else the one that the plan chose. */
export function mainLogin(config: ParityConfig): string {
  const names = candidateLogins(config).map(nameOfLogin);
  const chosen = config.login || names.length < 2 ? undefined : readProfile(config)?.login;
  return names.find((name) => name === chosen) ?? names[0] ?? NOBODY;
}

/** The login whose rights are taken away. */
export const switchedLogin = (config: ParityConfig): string =>
  config.access.adapter && config.access.login ? nameOfLogin(config.access.login) : mainLogin(config);

export const profileOf = (config: ParityConfig, login = mainLogin(config)): LoginProfile | undefined =>
  readProfile(config)?.logins.find(({ name }) => name === login);

export const dataGapsOf = (config: ParityConfig): DataGap[] => profileOf(config)?.cannot ?? [];

/** What to say before a run opens a browser. */
export function gapLines(config: ParityConfig): string[] {
  const [planned, login] = [readProfile(config)?.login, mainLogin(config)];
  return [
    ...(planned === undefined || planned === login
      ? []
      : [`The plan was made as "${planned}". If "${login}" has other records, run "parity plan".`]),
    ...dataGapsOf(config).map(({ route, reason }) => `Gap${login ? ` as ${login}` : ''} on ${route}: ${reason}`),
  ];
}

export const passwordOf = (login: Login | undefined): string => login?.password ?? process.env.PARITY_PASSWORD ?? '';

/** Making one also notes the config's secrets for every writer of this process. */
export function redactorOf(config: ParityConfig, more: readonly string[] = []): Redactor {
  const passwords = [config.login, ...config.logins, config.access.login].map(passwordOf);
  const logins = [config.login, ...config.logins];
  const urls = [
    config.reference.url,
    config.candidate.url,
    ...config.survey.paths,
    ...logins.flatMap((login) => [login?.path, login?.attach]),
  ];
  const own = [...passwords, ...secretsInUse(config.use), ...urls.flatMap((url) => credentialsIn(url ?? ''))];
  keepSecrets(own);
  return new Redactor([...own, ...more], config.redact);
}

/** The main login, if the run itself can type it into the app's form. */
export function formLoginOf(config: ParityConfig): Login | undefined {
  const login = loginNamed(config, mainLogin(config));
  return login?.username !== undefined && !login.signIn && !login.attach && !login.storageState ? login : undefined;
}

/** Signing out is tried only on a disposable back end, and only if the run can make the login anew. */
export function maySignOut(config: ParityConfig): boolean {
  const login = loginNamed(config, mainLogin(config));
  return isDisposable(config) && login !== undefined && !login.attach && !login.storageState;
}
