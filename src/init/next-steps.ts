import { readFileSync } from 'node:fs';
import path from 'node:path';
import { SIDES } from '../model/finding';
import { relativePosix } from '../system/files';
import { listOf } from '../text/words';
import type { Detected } from './detect';
import { filesBelow } from './manifests';
import { managerOf, runProgram } from './package-manager';

export interface NextStep {
  text: string;
  /** What to type, or to add to `file`. */
  lines: string[];
  file?: string;
}

export function nextSteps(root: string, config: string, detected: Detected | undefined): NextStep[] {
  const manager = managerOf(root);
  const run = (text: string, ...commands: string[]): NextStep => ({
    text,
    lines: commands.map((command) => runProgram(manager, 'parity', command)),
  });
  const doubts = SIDES.flatMap((side) => (detected?.[side].doubt ? [`${side}: ${detected[side].doubt}`] : []));
  const backend = detected && detected.backend.length > 0 ? ` (${listOf(detected.backend)})` : '';
  return [
    {
      text: `Look over ${config}, and add "login" if the apps ask for one. If a command puts your test data back, add it as "reset".`,
      lines: doubts,
    },
    run(`Start the back end${backend}, if the apps' commands do not, and try the config:`, 'doctor'),
    run('Plan once, and commit parity/ and generated-specs/. Then run as often as you like:', 'plan', 'run', 'report'),
    ...wrapping(root),
  ];
}

/** The lines that bring the units into an existing Playwright config. */
function wrapping(root: string): NextStep[] {
  const [file] = filesBelow(root, 'playwright.config.{ts,mts,cts,js,mjs,cjs}', 2).sort((a, b) => a.length - b.length);
  const text = file && readFileSync(file, 'utf8');
  if (file === undefined || text === undefined || text.includes('playwright-parity')) return [];
  const [name, up] = [relativePosix(root, file), relativePosix(path.dirname(file), root)];
  const config = `${up || '.'}/parity.config`;
  const wrapped = 'defineConfig(withParity(parity, { /* your config, as it is */ }));';
  const lines = text.includes('module.exports')
    ? [
        "const { withParity } = require('playwright-parity');",
        `const parity = require('${config}').default;`,
        `module.exports = ${wrapped}`,
      ]
    : ["import { withParity } from 'playwright-parity';", `import parity from '${config}';`, `export default ${wrapped}`];
  return [{ text: `To run the units with your own Playwright tests too, wrap the config in ${name}:`, lines, file: name }];
}
