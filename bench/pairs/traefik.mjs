// Traefik's dashboard, from Vue with Quasar (3.0) to React (3.7). Both builds are conda-forge's, so it needs `micromamba`.
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { onLoopback, serve } from './processes.mjs';

export { labels } from './traefik-labels.mjs';

const [OLD, NEW] = ['3.0.0', '3.7.1'];

// No request is ever routed, so nothing is sent to these servers.
const servers = (...ports) => ({ loadBalancer: { servers: ports.map((port) => ({ url: `http://127.0.0.1:${port}` })) } });
const DYNAMIC = {
  http: {
    routers: {
      shop: { rule: 'Host(`shop.example.test`)', service: 'shop', middlewares: ['compress', 'limit'], entryPoints: ['web'] },
      billing: { rule: 'PathPrefix(`/billing`)', service: 'billing', middlewares: ['strip'], entryPoints: ['web'], priority: 40 },
      legacy: { rule: 'Host(`old.example.test`)', service: 'retired', entryPoints: ['web'] },
    },
    services: { shop: servers(9001, 9002), billing: servers(9003) },
    middlewares: {
      compress: { compress: {} },
      limit: { rateLimit: { average: 100, burst: 50 } },
      strip: { stripPrefix: { prefixes: ['/billing'] } },
    },
  },
  tcp: {
    routers: { database: { rule: 'HostSNI(`db.example.test`)', service: 'database', entryPoints: ['web'], tls: { passthrough: true } } },
    services: { database: { loadBalancer: { servers: [{ address: '127.0.0.1:9004' }] } } },
  },
};

export async function open(folder, { cache, port }) {
  const dynamic = path.join(folder, 'dynamic.yml');
  writeFileSync(dynamic, stringify(DYNAMIC));
  const start = async (version, at) => {
    const home = path.join(cache, version);
    if (!existsSync(home)) execFileSync('micromamba', ['create', '-y', '-q', '-p', home, '-c', 'conda-forge', `traefik=${version}`]);
    const url = await serve(at, path.join(home, 'bin/traefik'), [
      '--global.checknewversion=false',
      '--global.sendanonymoususage=false',
      '--api.insecure',
      '--api.disabledashboardad=true',
      `--entrypoints.traefik.address=127.0.0.1:${at}`,
      // The dashboards show this address, so both listen on the same one.
      `--entrypoints.web.address=127.0.0.1:${port + 2}`,
      '--entrypoints.web.reuseport=true',
      `--providers.file.filename=${dynamic}`,
    ]);
    return { url: `${url}/dashboard/` };
  };
  const [reference, candidate] = await Promise.all([start(OLD, port), start(NEW, port + 1)]);
  // The new dashboard fetches from its makers' site as it loads.
  return `export default ${JSON.stringify({ reference, candidate, browser: { executablePath: onLoopback(folder) } })};\n`;
}
