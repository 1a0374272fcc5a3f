// The demo's and JHipster's candidates, each built once with every edit in it.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { seed } from '../pairs/jhipster.mjs';
import { root, serve } from '../pairs/processes.mjs';
import { patchedCopy } from '../patched-copy.mjs';
import { withEdits } from './edits.mjs';

// Edited source passes neither the app's linter nor its type checker, and need not be minified.
const WITHOUT_CHECKS = `module.exports = async () => {
  const config = await require('./webpack.prod.js')();
  const plugins = config.plugins.filter((plugin) => !/ESLint|ForkTs/.test(plugin.constructor.name));
  return { ...config, plugins, optimization: { ...config.optimization, minimize: false } };
};
`;

function editAll(folder, patterns) {
  const edits = [];
  for (const file of globSync(patterns, { cwd: folder, ignore: '**/*.spec.tsx' }).sort())
    writeFileSync(path.join(folder, file), withEdits(file, readFileSync(path.join(folder, file), 'utf8'), edits));
  return edits;
}

export async function demo({ port }) {
  const copy = patchedCopy(path.join(root, '.parity/mutations/candidate-app'), []);
  const edits = editAll(copy, ['src/features/**/*.tsx', 'src/shell/Frame.tsx']);
  const reference = await serve(port, process.execPath, [path.join(root, 'reference-app/server.mjs')], { env: { PORT: port } });
  const candidate = await serve(port + 1, process.execPath, [path.join(copy, 'server.mjs')], { env: { PORT: port + 1, API_URL: reference } });
  const screens = ['/customers', '/customers/dashboard', '/customers/12', '/customers/12/files', '/customers/12/notes', '/settings/users', '/settings/roles', '/settings/modules'];
  return {
    edits,
    options: { reference: { url: reference }, candidate: { url: candidate }, login: { username: 'admin', password: 'demo-admin-7431' } },
    screens: [...screens.map((each) => [each, each]), ['/settings/locations', '/settings/sites']],
  };
}

export async function jhipster({ port, cache }) {
  execFileSync(path.join(root, 'bench/pairs/jhipster-build.sh'), [cache], { stdio: ['ignore', 2, 2] });
  const [copy, run] = [path.join(cache, 'edited'), path.join(cache, 'vue/server/run-edited')];
  for (const folder of [copy, run]) rmSync(folder, { recursive: true, force: true });
  mkdirSync(copy);
  cpSync(path.join(cache, 'react/client'), path.join(copy, 'client'), { recursive: true, verbatimSymlinks: true });
  symlinkSync(path.join(cache, 'react/node_modules'), path.join(copy, 'node_modules'));
  const edits = editAll(path.join(copy, 'client'), ['src/app/entities/**/*.tsx', 'src/app/modules/administration/user-management/*.tsx']);
  writeFileSync(path.join(copy, 'client/webpack/edited.js'), WITHOUT_CHECKS);
  execFileSync(path.join(copy, 'node_modules/.bin/webpack'), ['--config', 'webpack/edited.js', '--stats', 'errors-only'], { cwd: path.join(copy, 'client'), stdio: ['ignore', 2, 2] });
  cpSync(path.join(cache, 'vue/server/dist'), path.join(run, 'dist'), { recursive: true, filter: (file) => path.basename(file) !== 'static' });
  cpSync(path.join(copy, 'server/dist/static'), path.join(run, 'dist/static'), { recursive: true });

  const start = async (cwd, at) => {
    const url = await serve(at, process.execPath, ['dist/main.js'], { cwd, env: { BACKEND_ENV: 'test', NODE_SERVER_PORT: at } });
    await seed(url);
    return { url };
  };
  const [reference, candidate] = await Promise.all([start(path.join(cache, 'vue/server/run-vue'), port), start(run, port + 1)]);
  const lists = ['/product', '/category', '/review', '/admin/user-management'];
  const records = ['/product/1', '/category/1', '/review/1', '/admin/user-management/admin'];
  return {
    edits,
    options: { reference, candidate, login: { username: 'admin', password: 'admin' } },
    screens: [...lists.map((each) => [each, each]), ...records.map((each) => [`${each}/view`, each])],
  };
}
