// Locks between the processes of a run. One whose holder was killed lapses by itself.
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { makeFolder } from './files';
import { isAlive } from './processes';

const POLL_MS = 30;

/** Waits only for another holder. The library's own retries would also wait for ever on a full disk. */
async function take(file: string): Promise<() => Promise<void>> {
  for (; ; await pause(POLL_MS * (1 + Math.random()))) {
    try {
      return await lock(file, { realpath: false, stale: 15_000, onCompromised: () => undefined });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
  }
}

export async function locked<T>(file: string, work: () => Promise<T>): Promise<T> {
  makeFolder(path.dirname(file));
  const release = await take(file);
  try {
    return await work();
  } finally {
    await release().catch(() => undefined);
  }
}

let claims = 0;

/** Any number may share it, or one may have it alone. */
export class SharedLock {
  constructor(private readonly folder: string) {}

  async shared<T>(work: () => Promise<T>): Promise<T> {
    for (;;) {
      // Claiming before looking means that of two who come at once, at least one sees the other.
      const done = await this.claiming('shared', async () => (this.isClaimed('alone') ? undefined : { result: await work() }));
      if (done) return done.result;
      while (this.isClaimed('alone')) await pause(POLL_MS);
    }
  }

  /** Shares it with the others, but not with another who asks for this. */
  beside<T>(work: () => Promise<T>): Promise<T> {
    return this.shared(() => locked(path.join(this.folder, 'side'), () => this.claiming('beside', work)));
  }

  get isTakenBeside(): boolean {
    return this.isClaimed('beside');
  }

  alone<T>(work: () => Promise<T>): Promise<T> {
    return this.claiming('alone', () =>
      locked(path.join(this.folder, 'turn'), async () => {
        while (this.isClaimed('shared')) await pause(POLL_MS);
        return work();
      }),
    );
  }

  private async claiming<T>(kind: string, work: () => Promise<T>): Promise<T> {
    const claim = path.join(this.folder, `${kind}-${process.pid}-${claims++}`);
    makeFolder(this.folder);
    writeFileSync(claim, '');
    try {
      return await work();
    } finally {
      rmSync(claim, { force: true });
    }
  }

  private isClaimed(kind: string): boolean {
    const names = existsSync(this.folder) ? readdirSync(this.folder).filter((name) => name.startsWith(`${kind}-`)) : [];
    const dead = names.filter((name) => !isAlive(Number(name.split('-')[1])));
    for (const name of dead) rmSync(path.join(this.folder, name), { force: true });
    return names.length > dead.length;
  }
}
