import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { commandFor, portOf } from '../config/commands';
import { redactorOf } from '../config/logins';
import { knock, type Knock } from '../driver/tab/knock';
import { noteServing } from '../driver/tab/outage';
import type { ParityConfig } from '../model/config';
import { ParityError } from '../model/errors';
import { SIDES, type Both, type Side } from '../model/finding';
import { awaitBoth } from '../model/sides';
import { writeAtomic } from '../system/files';
import { ifKilled, lastLinesOf, signalGroup } from '../system/processes';

export interface Servers {
  /** This run started the server, so it runs the source as it is now. */
  started: Both<boolean>;
  stop(): Promise<void>;
}

const CONNECT_TIMEOUT_MS = 5000;
const POLL_MS = 100;
const RETRY_MS = 500;
const GRACE_MS = 3000;

function isListening(address: string): Promise<boolean> {
  const url = new URL(address);
  return new Promise((resolve) => {
    const socket = net.connect({ host: url.hostname.replace(/^\[|\]$/g, ''), port: portOf(url), timeout: CONNECT_TIMEOUT_MS });
    const end = (listening: boolean) => (): void => {
      socket.destroy();
      resolve(listening);
    };
    socket.once('connect', end(true)).once('error', end(false)).once('timeout', end(false));
  });
}

/** Starts the apps that have a `start` command, and makes sure that the others are up. */
export async function startServers(
  config: ParityConfig,
  vault: string,
  say: (line: string) => void,
  sides: readonly Side[] = SIDES,
): Promise<Servers> {
  const listening = await awaitBoth(async (side) => sides.includes(side) && isListening(config[side].url));
  const toStart = sides.filter((side) => config[side].start !== undefined && !(listening[side] && config[side].reuse));
  const busy = toStart.find((side) => listening[side]);
  if (busy) {
    throw new ParityError(
      `Port ${portOf(new URL(config[busy].url))} is already in use, so the ${busy} cannot be started there.`,
      `Stop what is using it, change ${busy}.url, or set ${busy}.reuse to test the server that is running.`,
    );
  }

  const children: ChildProcess[] = [];
  const watchdogs: (() => void)[] = [];
  const kill = (): void => {
    for (const child of children) signalGroup(child.pid, 'SIGKILL');
    for (const callOff of watchdogs) callOff();
    for (const side of toStart) keepLog(config, side, vault);
  };
  process.prependOnceListener('exit', kill);
  const stop = async (): Promise<void> => {
    await Promise.all(children.map(terminate));
    process.off('exit', kill);
    kill();
  };
  try {
    const starting = toStart.map((side) => {
      say(`Starting the ${side}: ${commandFor(config[side].start ?? '', config, side).command}`);
      const child = launch(config, side, vault);
      children.push(child);
      if (child.pid) watchdogs.push(ifKilled('kill-group', child.pid));
      return waitUntilUp(config, side, child, vault);
    });
    await Promise.all(starting);
    for (const side of sides.filter((each) => !toStart.includes(each))) await demandAnswer(config, side);
    for (const side of sides) noteServing(config[side].url);
  } catch (error) {
    await stop();
    throw error;
  }
  return { started: { reference: toStart.includes('reference'), candidate: toStart.includes('candidate') }, stop };
}

/** As with Playwright's `webServer`: a server that is still building opens its port first, and then answers 404 or 503. */
async function readiness(config: ParityConfig, url: string, deadline: number): Promise<Knock & { isReady: boolean }> {
  const ask = (at: string): Promise<Knock> => knock(at, config, Math.max(GRACE_MS, deadline - Date.now()));
  const answer = await ask(url);
  const { status = 0 } =
    answer.status === 404 && new URL(url).pathname === '/' ? await ask(new URL('/index.html', url).href) : answer;
  return { ...answer, isReady: status >= 200 && status < 404 };
}

/** Someone else's server may be restarting, and gets as long as a page does. An error page of its own is for the checks to judge. */
async function demandAnswer(config: ParityConfig, side: Side): Promise<void> {
  const { url } = config[side];
  const nextStep = 'Start that app, or correct the URL.';
  if (!(await isListening(url))) throw new ParityError(`Nothing is listening at ${url}, the ${side}'s URL.`, nextStep);
  for (const deadline = Date.now() + config.timeouts.load; ; await pause(RETRY_MS)) {
    const { isDown, says } = await knock(url, config, config.timeouts.load);
    if (!isDown) return;
    if (Date.now() > deadline) throw new ParityError(`${url}, the ${side}'s URL, ${says}.`, nextStep);
  }
}

/** Copies a server's output to the output folder, without its secrets. Returns that file. */
function keepLog(config: ParityConfig, side: Side, vault: string): string {
  const [raw, log] = [path.join(vault, `${side}.log`), path.join(config.outDir, 'logs', `${side}.log`)];
  writeAtomic(log, existsSync(raw) ? redactorOf(config).log(readFileSync(raw, 'utf8')) : '');
  return log;
}

function launch(config: ParityConfig, side: Side, vault: string): ChildProcess {
  const output = openSync(path.join(vault, `${side}.log`), 'w');
  // A group of its own, so that stopping it also stops what its shell started.
  const { command, env } = commandFor(config[side].start ?? '', config, side);
  const child = spawn(command, {
    env,
    cwd: config.root,
    shell: true,
    detached: process.platform !== 'win32',
    stdio: ['ignore', output, output],
  });
  closeSync(output);
  child.on('error', () => undefined);
  return child;
}

async function waitUntilUp(config: ParityConfig, side: Side, child: ChildProcess, vault: string): Promise<void> {
  const { url, start } = config[side];
  const deadline = Date.now() + config.timeouts.start;
  for (;;) {
    const answer = (await isListening(url)) ? await readiness(config, url, deadline) : undefined;
    if (answer?.isReady) return;
    // A command that exits with 0 may have left its server running, as `docker compose up -d` does.
    const failed = child.signalCode !== null || (child.exitCode !== null && child.exitCode !== 0);
    if (failed || Date.now() > deadline) {
      const what = failed
        ? `ended with code ${child.exitCode ?? child.signalCode}`
        : `did not serve ${url} within ${config.timeouts.start / 1000} s${answer ? `: it ${answer.says}` : ''}`;
      const log = keepLog(config, side, vault);
      throw new ParityError(
        [`The ${side}'s command "${start}" ${what}.`, ...lastLinesOf(readFileSync(log, 'utf8'))].join('\n'),
        `Its whole output is in ${log}.`,
      );
    }
    await pause(answer ? RETRY_MS : POLL_MS);
  }
}

async function terminate(child: ChildProcess): Promise<void> {
  signalGroup(child.pid, 'SIGTERM');
  const deadline = Date.now() + GRACE_MS;
  while (signalGroup(child.pid, 0) && Date.now() < deadline) await pause(POLL_MS / 5);
  signalGroup(child.pid, 'SIGKILL');
}
