import { spawn } from 'node:child_process';

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Has a command run if this process is killed outright, when no handler of its own can. Returns what calls that off. */
export function ifKilled(...command: string[]): () => void {
  if (process.platform === 'win32') return () => undefined;
  // The pipe closes when this process ends, however it does.
  const watchdog = spawn('sh', ['-c', 'read _ || "$@"', 'sh', ...command], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.on('error', () => undefined).stdin.on('error', () => undefined);
  return () => void (watchdog.stdin.writableEnded || watchdog.stdin.end('\n'));
}
