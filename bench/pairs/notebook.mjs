// Jupyter Notebook's list of files, from jQuery (6.5) to JupyterLab's components (7.4). Both are conda-forge's, so it needs `micromamba`.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { onLoopback, serve } from './processes.mjs';

export { labels } from './notebook-labels.mjs';

const [OLD, NEW] = ['6.5.7', '7.4.7'];
const FILES = { 'notes.txt': 'Order more paper.\n', 'prices.csv': 'item,price\npaper,4.5\nink,17\n', 'reports/march.txt': 'All is well.\n' };

export async function open(folder, { cache, port }) {
  const work = path.join(folder, 'work');
  mkdirSync(path.join(work, 'reports'), { recursive: true });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(path.join(work, name), text);
  for (const name of [...Object.keys(FILES), 'reports']) utimesSync(path.join(work, name), new Date(2024, 2, 1), new Date(2024, 2, 1));
  const start = async (version, at, app) => {
    const home = path.join(cache, version);
    if (!existsSync(home)) execFileSync('micromamba', ['create', '-y', '-q', '-p', home, '-c', 'conda-forge', 'python=3.11', `notebook=${version}`]);
    const flags = ['--no-browser', '--allow-root', '--ip=127.0.0.1', `--port=${at}`, `--${app}.token=`, `--${app}.terminals_enabled=False`];
    const env = { HOME: path.join(folder, `home-${at}`) };
    return { url: await serve(at, path.join(home, 'bin/jupyter-notebook'), flags, { cwd: work, env }) };
  };
  const [reference, candidate] = await Promise.all([start(OLD, port, 'NotebookApp'), start(NEW, port + 1, 'ServerApp')]);
  // That leaves the list of files, without the editor.
  const ignore = { routes: ['/edit/*'] };
  return `export default ${JSON.stringify({ reference, candidate, ignore, browser: { executablePath: onLoopback(folder) } })};\n`;
}
