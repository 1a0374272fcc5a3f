// The package as users get it: packed, and installed beside the oldest Playwright that it allows.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import net, { type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { findBrowser } from '../../src/config/find-browser';
import { configOf, PLAYWRIGHT_CONFIG, ROOT } from '../support/project';
import { serve } from '../support/site';

const run = promisify(execFile);

test(
  'plans and runs with the oldest Playwright, and reaches both apps only through the proxy',
  { timeout: 600_000 },
  async () => {
    const folder = mkdtempSync(path.join(tmpdir(), 'parity-installed-'));
    const page = (more: string) => `<main><h1>Orders</h1><button onclick="this.after('Saved')">Save</button>${more}</main>`;
    const sites = [
      await serve({ '/': page('<button onclick="print()">Export</button>') }, 'old'),
      await serve({ '/': page('') }, 'new'),
    ];
    const passedOn: string[] = [];
    const proxy = http.createServer((request, response) => {
      if (!sites.some(({ url }) => request.url?.startsWith(`${url}/`))) return void response.writeHead(403).end();
      passedOn.push(request.url!);
      const onward = http.request(request.url!, { method: request.method, headers: request.headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
      );
      request.pipe(onward.on('error', () => response.destroy()));
    });
    // Playwright's own requests come through a tunnel.
    proxy.on('connect', ({ url }, socket) => {
      if (!sites.some((site) => site.url === `http://${url}`)) return void socket.destroy();
      const onward = net.connect(Number(url!.split(':')[1]), '127.0.0.1').on('error', () => socket.destroy());
      socket
        .on('data', (bytes) => passedOn.push(...(bytes.toString().match(/^GET \S+/gm) ?? [])))
        .on('error', () => onward.destroy());
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(onward).pipe(socket);
    });
    await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve));
    onTestFinished(async () => {
      proxy.close().closeAllConnections();
      await Promise.all(sites.map((site) => site.close()));
      rmSync(folder, { recursive: true, force: true });
    });

    const oldest = JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8')).peerDependencies['@playwright/test'].slice(
      1,
    );
    const packed = await run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder], { cwd: ROOT });
    writeFileSync(path.join(folder, 'package.json'), '{}');
    const tarball = `./${packed.stdout.trim().split('\n').at(-1)}`;
    await run('npm', ['install', '--prefer-offline', '--no-audit', tarball, `@playwright/test@${oldest}`], { cwd: folder });
    const [reference, candidate] = sites.map(({ url }) => ({ url }));
    const use = { proxy: { server: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` } };
    writeFileSync(
      path.join(folder, 'parity.config.ts'),
      configOf({ reference, candidate, use, browser: { executablePath: findBrowser() } }),
    );
    writeFileSync(path.join(folder, 'playwright.config.ts'), PLAYWRIGHT_CONFIG);
    const npx = (...args: string[]) => run('npx', ['--no', '--', ...args], { cwd: folder }).catch((error) => error);

    expect((await npx('playwright', '--version')).stdout).toContain(oldest);
    expect((await npx('parity', 'plan')).message).toBeUndefined();
    const { findings } = JSON.parse((await npx('parity', 'run', '--json')).stdout);
    expect(findings).toMatchObject([{ kind: 'control-missing', message: expect.stringContaining('Export') }]);
    expect(await npx('playwright', 'test', '--project=unit:*', '--grep=completeness')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('"Export" is missing'),
    });
    expect(passedOn.length).toBe(sites.flatMap(({ requests }) => requests).length);
  },
);
