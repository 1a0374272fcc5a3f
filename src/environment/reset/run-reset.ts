import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { commandFor, portOf } from '../../config/commands';
import { resetOf } from '../../config/disposable';
import { redactorOf } from '../../config/logins';
import { knock } from '../../driver/tab/knock';
import type { ParityConfig } from '../../model/config';
import { firstLine, Halt } from '../../model/errors';
import type { Side } from '../../model/finding';
import type { Reset } from '../../model/reset';
import { within } from '../../system/deadline';
import { lastLinesOf, signalGroup } from '../../system/processes';

const RETRY_MS = 200;

/** Runs one app's reset, and waits until the app answers again. Throws a `Halt` that says why, if either does not happen in time. */
export async function runReset(config: ParityConfig, side: Side): Promise<void> {
  const reset = resetOf(config, side);
  if (reset === undefined) return;
  const fault =
    (await (typeof reset === 'string' ? runCommand(reset, config, side) : runFunction(reset, config, side))) ??
    (await waitForApp(config, side));
  if (fault === undefined) return;
  const name =
    typeof reset === 'string' ? `The reset command "${commandFor(reset, config, side).command}"` : 'The reset function';
  throw new Halt(
    redactorOf(config).log(`${name} ${fault}`),
    'No further write was sent, and the data may not be as it was seeded. Mend the reset, or raise timeouts.reset, and run again.',
  );
}

const tooSlow = ({ timeouts }: ParityConfig): string => `did not end within ${timeouts.reset / 1000} s.`;

function runFunction(reset: Reset, config: ParityConfig, side: Side): Promise<string | undefined> {
  const { url } = config[side];
  const context = { side, url, port: portOf(new URL(url)), worker: config.worker ?? 0 };
  const attempt = (async () => reset(context))().then(
    // `() => fetch(…)` resolves whatever the server says.
    (result) => (result instanceof Response && !result.ok ? `was answered with ${result.status}.` : undefined),
    (error: unknown) => `failed: ${firstLine(error)}`,
  );
  return within(config.timeouts.reset, attempt, tooSlow(config));
}

async function runCommand(given: string, config: ParityConfig, side: Side): Promise<string | undefined> {
  const { command, env } = commandFor(given, config, side);
  // Its output goes to a file, since a server that it restarts would outlive a pipe.
  const folder = mkdtempSync(path.join(tmpdir(), 'parity-reset-'));
  const log = path.join(folder, 'output.log');
  const output = openSync(log, 'w');
  try {
    // In a group of its own, Ctrl-C does not cut it off halfway.
    const child = spawn(command, {
      cwd: config.root,
      env,
      shell: true,
      detached: process.platform !== 'win32',
      stdio: ['ignore', output, output],
    });
    const ended = await within(config.timeouts.reset, once(child, 'exit'), undefined);
    if (child.exitCode === 0) return undefined;
    signalGroup(child.pid, 'SIGKILL');
    const what = ended ? `ended with code ${child.exitCode ?? child.signalCode}.` : tooSlow(config);
    return [what, ...lastLinesOf(readFileSync(log, 'utf8'))].join('\n');
  } finally {
    closeSync(output);
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A reset may restart the server. */
async function waitForApp(config: ParityConfig, side: Side): Promise<string | undefined> {
  const { url } = config[side];
  for (const deadline = Date.now() + config.timeouts.reset; ; await pause(RETRY_MS)) {
    const { isDown, says } = await knock(url, config, config.timeouts.load);
    if (!isDown) return undefined;
    if (Date.now() > deadline) return `ended, and after it ${url} ${says}.`;
  }
}
