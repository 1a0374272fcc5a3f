// The credentials among Playwright's `use` options.
import type { HTTPCredentials, PlaywrightTestOptions, PlaywrightWorkerOptions } from '@playwright/test';
import { credentialsIn, isNamedCredential, isSecretName } from '../secrets/url-credentials';

type Use = Partial<PlaywrightTestOptions & PlaywrightWorkerOptions>;

/** Playwright takes a pair for a value and its options, so a list is given as `[[first, second], { scope: 'test' }]`. */
export function httpCredentialsIn({ httpCredentials: given }: Use): HTTPCredentials | HTTPCredentials[] | undefined {
  return Array.isArray(given) ? given.flat().filter((each) => 'password' in each) : given;
}

function secretsInHeader([name, value]: [string, string]): string[] {
  if (!isSecretName(name) && !isNamedCredential(name, value) && !/^(?=.*\d)\S{12,}$/.test(value)) return [];
  const cookies = /^cookie$/i.test(name) ? value.split(';').map((cookie) => cookie.replace(/^[^=]*=/, '')) : [];
  return [value.replace(/^(Bearer|Basic|Token) /i, ''), ...cookies.filter((cookie) => cookie.length >= 12)];
}

export function secretsInUse(use: Use): string[] {
  const { contextOptions, launchOptions, connectOptions } = use;
  const proxies = [use.proxy, contextOptions?.proxy, launchOptions?.proxy];
  const headers = [use.extraHTTPHeaders, contextOptions?.extraHTTPHeaders, connectOptions?.headers];
  const urls = [use.baseURL, connectOptions?.wsEndpoint, ...proxies.map((proxy) => proxy?.server)];
  return [
    ...[httpCredentialsIn(use), contextOptions?.httpCredentials, ...proxies].flat().map((each) => each?.password),
    ...[use.clientCertificates, contextOptions?.clientCertificates].flat(2).map((each) => each?.passphrase),
    ...headers.flatMap((each) => Object.entries(each ?? {})).flatMap(secretsInHeader),
    ...urls.flatMap((url) => credentialsIn(url ?? '')),
  ].flatMap((secret) => secret || []);
}
