// The process that `ifKilled` starts. Its stdin closes when its parent ends, however that does. Any text on it calls it off.
import { rmSync } from 'node:fs';
import { signalGroup, type Cleanup } from './processes';

const [cleanup, target = ''] = process.argv.slice(2);

const CLEANUPS: Record<Cleanup, () => unknown> = {
  remove: () => rmSync(target, { recursive: true, force: true }),
  'kill-group': () => signalGroup(Number(target), 'SIGKILL'),
  interrupt: () => process.kill(Number(target), 'SIGINT'),
};

process.stdin
  .once('data', () => process.exit())
  .on('error', () => undefined)
  .once('close', CLEANUPS[cleanup as Cleanup]);
