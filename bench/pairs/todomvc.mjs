// TodoMVC, from AngularJS to React and to Knockout. Its state is in local storage.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync } from 'node:fs';
import path from 'node:path';
import { serve } from './processes.mjs';

const pair = (rewrite, labels) => ({
  labels,
  units: ['home'],
  async open(folder, { cache, self, port }) {
    if (!existsSync(path.join(cache, 'package'))) {
      execFileSync('npm', ['pack', '--silent', 'todomvc@0.1.1'], { cwd: cache });
      execFileSync('tar', ['xzf', 'todomvc-0.1.1.tgz'], { cwd: cache });
    }
    const examples = path.join(cache, 'package/examples');
    cpSync(path.join(examples, 'angularjs'), path.join(examples, 'copy'), { recursive: true });
    appendFileSync(path.join(examples, 'copy/index.html'), '<!-- copy -->');
    const url = await serve(port, 'python3', ['-m', 'http.server', String(port), '-b', '127.0.0.1', '-d', path.join(cache, 'package')]);
    const app = (name) => ({ url: `${url}/examples/${name}/` });
    return `export default ${JSON.stringify({ reference: app('angularjs'), candidate: app(self ? 'copy' : rewrite), ignore: { regions: ['aside.learn', '#info'] } })};\n`;
  },
});

const harmless = [{ name: 'AngularJS probes /api, and React loads its source by XHR', is: /GET \S*(\/api|\.jsx)/ }];
export const toReact = pair('react', { harmless, listed: [{ name: 'toggle-all has no name', is: /mark-all.*(name|label)/ }] });
// Escape seems to keep an edit only when the key comes up in the instant that it went down, so that is not listed.
export const toKnockout = pair('knockoutjs', { harmless });
