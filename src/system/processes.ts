import { spawn, spawnSync } from 'node:child_process';
import { ownFile } from './own-files';

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Signals a process that leads a group, and all that it started. Returns whether any of them was still there. */
export function signalGroup(pid: number | undefined, name: NodeJS.Signals | 0): boolean {
  if (pid === undefined) return false;
  if (process.platform === 'win32') return name !== 0 && spawnSync('taskkill', ['/pid', String(pid), '/T', '/F']).status === 0;
  try {
    return process.kill(-pid, name);
  } catch {
    return false;
  }
}

export type Cleanup = 'remove' | 'kill-group' | 'interrupt';

/** Has this done to a folder or a process if ours is killed outright, when no handler of its own can. Returns what calls it off. */
export function ifKilled(cleanup: Cleanup, target: string | number): () => void {
  const watchdog = spawn(process.execPath, [ownFile('dist/src/system/watchdog.js'), cleanup, String(target)], {
    detached: true,
    windowsHide: true,
    env: { ...process.env, NODE_OPTIONS: undefined },
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.on('error', () => undefined).stdin.on('error', () => undefined);
  return () => void (watchdog.stdin.writableEnded || watchdog.stdin.end('\n'));
}

/** The end of a command's output without its stack traces, indented for a message. */
export const lastLinesOf = (output: string): string[] =>
  output
    .split('\n')
    .filter((line) => line.trim() && !/^\s+at /.test(line))
    .slice(-4)
    .map((line) => `  ${line.slice(0, 300)}`);
