// Plants four defects in a copy of the demo's candidate, then runs and reports as a user would.
// By default it takes the committed plan, and operates the controls of one screen only. With --all it plans and runs everything.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root, setUp } from './set-up.mjs';

const DEFECTS = {
  'clipped-button': 'clipped',
  'dropped-route': 'route-missing',
  'console-error': 'console-error',
  'changed-request': 'request-changed',
};
const ON_LOAD = ['inventory', 'completeness', 'content', 'layout', 'console', 'network'];
const IN_FULL = 'settings-locations';
const folder = path.join(root, '.parity/demo');
const config = path.join(folder, 'parity.config.ts');

function parity(...args) {
  console.error(`\n$ parity ${args.slice(0, 3).join(' ')}${args.length > 3 ? ' …' : ''}`);
  const env = { ...process.env, CANDIDATE_DIR: '.parity/demo/candidate-app' };
  const { status } = spawnSync(process.execPath, ['dist/src/cli/main.js', ...args, '--config', config], {
    cwd: root,
    env,
    stdio: 'inherit',
  });
  if (status !== 0 && status !== 1) process.exit(2);
}

setUp();
const { patchedCopy } = await import('../bench/patched-copy.mjs');
rmSync(folder, { recursive: true, force: true });
console.error(`Planting in a copy of the candidate: ${Object.keys(DEFECTS).join(', ')}`);
await patchedCopy(
  path.join(folder, 'candidate-app'),
  Object.keys(DEFECTS).map((name) => path.join(root, 'bench/defects', `${name}.patch`)),
);
writeFileSync(
  config,
  `import base from '../../parity.config';

export default { ...base, planDir: '.parity/demo/parity', specsDir: '.parity/demo/generated-specs', outDir: '.parity/demo/out' };
`,
);
if (process.argv.includes('--all')) {
  parity('plan');
  parity('run', '--no-model');
} else {
  cpSync(path.join(root, 'parity'), path.join(folder, 'parity'), { recursive: true });
  const specs = path.join(root, 'generated-specs');
  const onLoad = readdirSync(specs).flatMap((spec) =>
    ON_LOAD.filter((check) => readFileSync(path.join(specs, spec), 'utf8').includes(`test.describe('${check}'`)).map(
      (check) => `${path.basename(spec, '.spec.ts')}/${check}`,
    ),
  );
  parity('run', IN_FULL, ...onLoad);
}

const { verdict, findings } = JSON.parse(readFileSync(path.join(folder, 'out/report/report.json'), 'utf8'));
// With every check, the list that lost its order is also seen in the wrong order after each save.
const kindsFound = findings
  .filter(({ check, unit }) => unit !== 'settings-users' || !['consistency', 'behaviour'].includes(check))
  .map(({ kind }) => kind);
const [found, planted] = [kindsFound, Object.values(DEFECTS)].map((kinds) => kinds.sort().join(', '));
if (verdict !== 'not-ready' || found !== planted) {
  console.error(`\nThe demo went wrong. It planted ${planted}, and the run found ${found || 'nothing'}.`);
  process.exit(1);
}
console.log('\nThe run found the four planted defects, and nothing that they did not cause. Open the report above to see them.');
if (!process.argv.includes('--all'))
  console.log('It operated the controls of one screen. "npm run demo -- --all" runs every check.');
