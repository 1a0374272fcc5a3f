// Starts each app of the gym on a port, and says how to log in to it.
import path from 'node:path';
import { seed } from '../pairs/jhipster.mjs';
import { root, serve } from '../pairs/processes.mjs';

const jhipster = (client) => async (port, cache) => {
  const cwd = path.join(cache, 'jhipster/vue/server', `run-${client}`);
  const url = await serve(port, process.execPath, ['dist/main.js'], { cwd, env: { BACKEND_ENV: 'test', NODE_SERVER_PORT: port } });
  await seed(url);
  return { url, login: 'admin', password: 'admin', expected: 'jhipster' };
};

export const APPS = {
  async demo(port) {
    const url = await serve(port, process.execPath, [path.join(root, 'reference-app/server.mjs')], { env: { PORT: port } });
    return { url, login: 'admin', password: 'demo-admin-7431', expected: 'demo' };
  },
  jhipster: jhipster('vue'),
  'jhipster-react': jhipster('react'),
};
