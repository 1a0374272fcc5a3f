import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { configOf, filesUnder, PLAYWRIGHT_CONFIG, project } from '../support/project';
import { freePort } from '../support/site';

const SECRETS = {
  password: 'pass w0rd&"7',
  basic: 'basic-s3cret-1',
  header: 'header-s3cret-2',
  cookie: 'cookie-s3cret-3',
  query: 'query-s3cret-4',
  body: 'body-s3cret-5',
  console: 'TICKET-660066',
};

// Each app sends every secret, then logs and shows it under no name, plain and encoded. Only the new one's line is a finding.
const SERVER = `const [app, port] = process.argv.slice(2);
const secrets = JSON.parse(process.env.SECRETS);
require('node:http').createServer((request, response) => {
  if (request.headers.authorization !== 'Basic ' + btoa('gate:' + secrets.basic)) return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
  if (request.headers['x-tenant'] !== secrets.header) return response.writeHead(400).end();
  console.log(request.url, request.headers.cookie, request.headers.authorization);
  if (request.url === '/login') return response.writeHead(302, { location: '/', 'set-cookie': 'sid=' + secrets.cookie }).end();
  if (request.url.startsWith('/api')) return response.writeHead(200, { 'content-type': 'application/json' }).end('{}');
  response.writeHead(200, { 'content-type': 'text/html' }).end(!request.headers.cookie
    ? '<h1>Sign in</h1><form method="post" action="/login"><input name="user" aria-label="User"><input type="password" name="p" aria-label="Password"><button>Sign in</button></form>'
    : '<main><h1>Orders</h1><p id="out"></p></main><script>const app = "' + app + '", secrets = ' + process.env.SECRETS + ';' +
      'const all = Object.values(secrets).flatMap((each) => each === secrets.console ? each : [each, encodeURIComponent(each), btoa(each), btoa("a" + each)]).join(" ");' +
      'out.textContent = all; console.error(app + " says " + all);' +
      'fetch("/api/find?api_key=" + secrets.query, { method: "POST", body: JSON.stringify({ auth: { clientSecret: secrets.body }, echo: all }) });</script>');
}).listen(port, '127.0.0.1');`;

/** Playwright's HTML report holds its steps and errors as a ZIP file in Base64. */
function unzipped(html: string) {
  const zip = Buffer.from(/data:application\/zip;base64,([\w+/=]+)/.exec(html)![1]!, 'base64');
  const starts = [...zip.toString('latin1').matchAll(new RegExp(`PK${String.fromCharCode(3, 4)}`, 'g'))].map(
    ({ index }) => index,
  );
  return starts.map((at) => inflateRawSync(zip.subarray(at + 30 + zip.readUInt16LE(at + 26) + zip.readUInt16LE(at + 28)))).join();
}

test('a secret in a password, header, cookie, query, body or console line is in no file and no printed line', async () => {
  const app = async (name: string) => {
    const port = await freePort();
    return { url: `http://127.0.0.1:${port}`, start: `node server.cjs ${name} ${port}` };
  };
  const shop = project({
    'server.cjs': SERVER,
    'playwright.config.ts': PLAYWRIGHT_CONFIG,
    'parity.config.ts': configOf({
      reference: await app('old'),
      candidate: await app('new'),
      login: { username: 'ops' },
      use: { httpCredentials: { username: 'gate', password: SECRETS.basic }, extraHTTPHeaders: { 'x-tenant': SECRETS.header } },
      reads: ['/api/find'],
      redact: ['TICKET-\\d+'],
    }),
  });
  const env = { SECRETS: JSON.stringify(SECRETS), PARITY_PASSWORD: SECRETS.password };
  const printed = [
    await shop.parity(['plan'], env),
    await shop.playwright(['--project=unit:home', '-g', 'console|network'], env),
    await shop.parity(['report', '--json'], env),
  ];
  expect(JSON.parse(printed[2]!.stdout).findings[0].message).toContain('new says [redacted]');

  const files = Object.assign(
    {},
    ...['.parity', 'parity', 'generated-specs', 'playwright-report', 'test-results'].map((folder) => filesUnder(shop.at(folder))),
  );
  const spellings = Object.values(SECRETS).flatMap((secret) => [
    secret,
    JSON.stringify(secret).slice(1, -1),
    encodeURIComponent(secret),
    btoa(secret).slice(0, 14),
    btoa(`a${secret}`).slice(2, 16),
  ]);
  const texts = { ...files, printed: JSON.stringify(printed), steps: unzipped(files['index.html']) } as Record<string, string>;
  expect(Object.keys(texts)).toEqual(expect.arrayContaining(['logs/candidate.log', expect.stringMatching(/network\.har$/)]));
  expect(
    Object.entries(texts).flatMap(([name, text]) =>
      spellings.filter((each) => text.includes(each)).map((each) => `${each} in ${name}`),
    ),
  ).toEqual([]);
});
