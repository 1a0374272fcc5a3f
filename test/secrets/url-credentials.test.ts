import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unitIdOf } from '../../src/model/ids';
import { Redactor } from '../../src/secrets/redact';
import { guessRoute } from '../../src/model/route-patterns';
import { noteSecrets, scrub, scrubFile } from '../../src/secrets/known';
import { resolveConfig } from '../../src/config/define';
import { withParity } from '../../src/playwright/with-parity';

const RUNS = { seed: 18, numRuns: 300 };
const bytes = (length: number) =>
  fc.noShrink(fc.noBias(fc.uint8Array({ minLength: length, maxLength: length }))).map((each) => Buffer.from(each));
const token = (length: number) =>
  fc.oneof(...(['hex', 'base64url'] as const).map((form) => bytes(length).map((each) => each.toString(form))));

const PLACES: ((secret: string) => string)[] = [
  ...['key', 'sig', 'auth', 'code', 'api_key', 'subscription-key', 'accessKey', 'hmac', 'ticket', 'x'].map(
    (name) => (secret: string) => `/report?page=2&${name}=${secret}&sort=name`,
  ),
  (secret) => `https://files.test/a.pdf?X-Amz-Expires=300&X-Amz-Signature=${secret}`,
  (secret) => `https://deploy:${secret}@git.test/shop`,
  (secret) => `/callback#state=1&auth=${secret}`,
  (secret) => `/#/report?key=${secret}`,
  (secret) => `/orders;jsessionid=${secret}?page=2`,
  (secret) => `/reset-password/${secret}/step`,
  (secret) => `/login?next=${encodeURIComponent(`/report?sig=${secret}`)}`,
];
const place = fc.constantFrom(...PLACES);

describe('a credential in a URL', () => {
  test('is gone from a line, from JSON and from what a page shows, wherever in the URL it stands', () => {
    const sentence = fc.constantFrom(['', ''], ['It leads to ', '.'], ['- /url: ', '\n'], ['(', ')'], ['<a href="', '">']);
    fc.assert(
      fc.property(place, token(32), sentence, (urlOf, secret, [before, after]) => {
        const text = before + urlOf(secret) + after;
        for (const hidden of [scrub(text), new Redactor().text(text), JSON.parse(scrubFile('a.json', JSON.stringify(text)))]) {
          expect(hidden).not.toContain(secret.slice(4, 16));
          expect(scrub(hidden)).toBe(hidden);
        }
      }),
      RUNS,
    );
  });

  test('leaves the same path and the same unit id, whatever its value', () => {
    const namesOf = (url: string) => [scrub(url), unitIdOf(guessRoute(url))];
    fc.assert(
      fc.property(place, token(32), token(32), (urlOf, one, other) => {
        expect(namesOf(urlOf(one))).toEqual(namesOf(urlOf(other)));
      }),
      RUNS,
    );
  });

  test.each([
    [
      '/a?sv=2022-11-02&se=2031-01-01T00%3A00Z&sp=r&sig=Zk3%2Bq9Lm0w%2F7Tt1x%3D',
      '/a?sv=2022-11-02&se=[redacted]&sp=r&sig=[redacted]',
    ],
    [
      '/a?Expires=1900000000&Signature=Zk3q~9Lm0w-7Tt1x_&Key-Pair-Id=K2JC',
      '/a?Expires=[redacted]&Signature=[redacted]&Key-Pair-Id=[redacted]',
    ],
    ['/a?key=0b1c7a52-91de-4c1f-8a35-6f0e2d94b7c3&otp=482913', '/a?key=[redacted]&otp=[redacted]'],
    ['/orders;jsessionid=9FCEB02D0AE598E95DC9?page=2', '/orders;jsessionid=[redacted]?page=2'],
    ['/hooks/Zk3q9Lm0wX7Tt1xBv8Rr2NcYp4Hs6Jd5Gf/run', '/hooks/[redacted]/run'],
    [`/a?id=AKIA${'Q7'.repeat(8)}`, '/a?id=[redacted]'],
  ])('%s is hidden with what changes along with it', (url, hidden) => expect(new Redactor().text(url)).toBe(hidden));
});

describe('an ordinary URL', () => {
  test('keeps its ids, slugs, sort keys and page numbers', () => {
    const word = fc.constantFrom(
      'order',
      'created',
      'address',
      'line',
      'quarterly',
      'report',
      'straße',
      'name',
      'total',
      'first',
    );
    const words = fc.array(word, { minLength: 1, maxLength: 7 });
    const name = fc.oneof(
      fc.tuple(words, fc.constantFrom('-', '_', '.')).map(([parts, joint]) => encodeURIComponent(parts.join(joint))),
      fc
        .tuple(words, fc.nat(2030))
        .map(([parts, n]) => encodeURIComponent(parts.map((part) => part[0]!.toUpperCase() + part.slice(1)).join('')) + n),
    );
    const id = fc.oneof(
      fc.uuid(),
      fc.nat().map(String),
      bytes(12).map((each) => each.toString('hex')),
    );
    fc.assert(
      fc.property(name, id, fc.nat(), token(32), (slug, record, page, cursor) => {
        const url = `https://shop.test/${slug}/${record}?key=${slug}&owner=${record}&page=${page}&cursor=${cursor}&expires=2030-01-01`;
        expect(new Redactor().text(url)).toBe(url);
      }),
      RUNS,
    );
  });

  test.each([
    '/issues?key=PROJ-1234&auth=basic&code=SKU12345678&sig=1',
    '/files?key=reports/2024/a81f03c9d27e55b0.pdf',
    '/commit/9fceb02d0ae598e95dc970b74767f19372d61af8',
    '/users/verify/0b1c7a52-91de-4c1f-8a35-6f0e2d94b7c3',
    '/assets/index-Zk3q9Lm0wX7Tt1xBv8Rr2NcYp4Hs6Jd5Gf.js',
    `/orders?filter=${btoa('{"status":"open","owner":"ada"}')}`,
    'mailto:ada@shop.test',
  ])('%s stays as it is', (url) => expect(new Redactor().text(url)).toBe(url));
});

describe("Playwright's options", () => {
  const apps = { reference: { url: 'http://old.test' }, candidate: { url: 'http://new.test' } };

  test('give up every credential that they carry, however many tokens follow', () => {
    const httpCredentials = ['list-s3cret-1', 'list-s3cret-2'].map((password) => ({ username: 'gate', password }));
    withParity(resolveConfig(apps, '/nowhere', 'The test'), {
      use: {
        httpCredentials: [httpCredentials, { scope: 'test' }] as never,
        proxy: { server: 'http://proxy.test', password: 'proxy-s3cret' },
        extraHTTPHeaders: { cookie: 'theme=dark; sid=cookie-s3cret-3' },
      },
      projects: [{ use: { clientCertificates: [{ origin: 'https://new.test', passphrase: 'phrase-s3cret' }] } }],
    });
    noteSecrets(Array.from({ length: 200 }, (_, at) => `minted-${at}-token`));
    expect(scrub('list-s3cret-1 list-s3cret-2 proxy-s3cret cookie-s3cret-3 phrase-s3cret dark')).toBe(
      `${'[redacted] '.repeat(5)}dark`,
    );
  });

  test("take a list of httpCredentials in our own config's use", () => {
    resolveConfig(
      { ...apps, use: { httpCredentials: [{ username: 'gate', password: 'own-s3cret-4' }] } },
      '/nowhere',
      'The test',
    );
    expect(scrub('sent own-s3cret-4')).toBe('sent [redacted]');
  });
});
