// Serves the pair that build.sh made, seeds both alike, and writes a config for it. Runs until it is stopped.
// Usage: node bench/jhipster/serve.mjs DIR
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const PORTS = { vue: 18701, react: 18702 };
const folder = path.resolve(process.argv[2] ?? '');
const urlOf = (client) => `http://127.0.0.1:${PORTS[client]}`;

const servers = Object.entries(PORTS).map(([client, port]) =>
  spawn(process.execPath, ['dist/main.js'], {
    cwd: path.join(folder, 'vue/server', `run-${client}`),
    env: { ...process.env, BACKEND_ENV: 'test', NODE_SERVER_PORT: String(port) },
    stdio: 'ignore',
  }).on('error', () => {
    console.error(`${folder} holds no built pair. Run bench/jhipster/build.sh on it first.`);
    process.exit(2);
  }),
);
process.on('exit', () => servers.forEach((server) => server.kill()));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

async function post(url, body, token) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`POST ${url} was answered with ${response.status}: ${await response.text()}`);
  return response.json();
}

async function seed(url) {
  let token;
  for (let tries = 0; !token; tries++) {
    try {
      token = (await post(`${url}/api/authenticate`, { username: 'admin', password: 'admin' })).id_token;
    } catch (error) {
      if (tries > 120) throw error;
      await pause(500);
    }
  }
  const category = await post(`${url}/api/categories`, { name: 'Tools', description: 'Hand tools' }, token);
  const products = [];
  for (const [index, name] of ['Hammer', 'Chisel', 'Wrench', 'Mallet', 'Pliers'].entries()) {
    const product = {
      name,
      sku: `TOO-10${index}`,
      price: 12.5 + index,
      stock: 10 * (index + 1),
      status: 'ACTIVE',
      released: '2024-03-01',
      featured: index === 0,
      category,
    };
    products.push(await post(`${url}/api/products`, product, token));
  }
  await post(
    `${url}/api/reviews`,
    { title: 'Well balanced', rating: 5, postedAt: '2024-04-02T10:00:00Z', product: products[0] },
    token,
  );
}

await Promise.all(Object.keys(PORTS).map((client) => seed(urlOf(client))));
writeFileSync(
  path.join(folder, 'parity.config.ts'),
  `import { defineParity } from 'playwright-parity';

export default defineParity({
  reference: { url: '${urlOf('vue')}', source: 'vue/client' },
  candidate: { url: '${urlOf('react')}', source: 'react/client' },
  login: { username: 'admin', password: 'admin' },
});
`,
);
console.log(`Vue is at ${urlOf('vue')} and React at ${urlOf('react')}. The config is ${path.join(folder, 'parity.config.ts')}.`);
