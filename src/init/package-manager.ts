import { holds, manifestIn, upFrom } from './manifests';

const MANAGERS = {
  pnpm: { signs: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'], exec: 'pnpm exec' },
  yarn: { signs: ['yarn.lock'], exec: 'yarn' },
  bun: { signs: ['bun.lock', 'bun.lockb'], exec: 'bunx' },
  npm: { signs: ['package-lock.json'], exec: 'npx' },
};
export type PackageManager = keyof typeof MANAGERS;
const NAMES = Object.keys(MANAGERS) as PackageManager[];

export function managerOf(folder: string): PackageManager {
  const namedIn = (place: string): PackageManager | undefined =>
    NAMES.find((name) => manifestIn(place).packageManager.startsWith(`${name}@`)) ??
    NAMES.find((name) => holds(place, ...MANAGERS[name].signs));
  return upFrom(folder).map(namedIn).find(Boolean) ?? 'npm';
}

export const runScript = (manager: PackageManager, script: string, flags: string[] = []): string =>
  [manager, 'run', script, ...(manager === 'npm' && flags.length > 0 ? ['--'] : []), ...flags].join(' ');

export const runProgram = (manager: PackageManager, ...words: string[]): string => [MANAGERS[manager].exec, ...words].join(' ');
