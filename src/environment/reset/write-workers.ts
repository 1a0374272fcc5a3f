// Copies of both apps, each with a back end of its own, so that checks write side by side and beside the reads.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import type { Browser } from '@playwright/test';
import pLimit from 'p-limit';
import type { ParityConfig } from '../../model/config';
import { Halt, ParityError } from '../../model/errors';
import { awaitBoth, forBoth } from '../../model/sides';
import { makeFolder } from '../../system/files';
import { getOrMake } from '../../text/collections';
import { lowerFirst } from '../../text/words';
import { Sessions } from '../logins/sessions';
import { startServers, type Servers } from '../servers';
import { backEndOf } from './back-end';

/** Both apps, and the logins that have been made in them. */
export interface Deployment {
  config: ParityConfig;
  sessions: Sessions;
}

async function withFreePort(address: string): Promise<{ url: string; server: net.Server }> {
  const server = net.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = new URL(address);
  url.port = String((server.address() as net.AddressInfo).port);
  return { url: url.href, server };
}

export class WriteWorkers {
  private readonly started = new Map<number, Promise<Deployment>>();
  private readonly idle: number[];
  private readonly inTurn;
  private readonly servers: Servers[] = [];

  constructor(
    private readonly config: ParityConfig,
    private readonly browser: Browser,
    private readonly vault: string,
    private readonly say: (line: string) => void,
  ) {
    this.idle = Array.from({ length: config.writeWorkers }, (_, at) => at + 1);
    this.inTurn = pLimit(config.writeWorkers);
  }

  /** Does the work on a copy that nothing else uses. A copy is started when it is first needed. */
  using<T>(work: (copy: Deployment) => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      const index = this.idle.shift() ?? 1;
      try {
        return await work(await getOrMake(this.started, index, () => this.start(index)));
      } finally {
        this.idle.unshift(index);
      }
    });
  }

  async stop(): Promise<void> {
    this.inTurn.clearQueue();
    await Promise.allSettled(this.started.values());
    await Promise.all(this.servers.map((servers) => servers.stop()));
  }

  private async start(worker: number): Promise<Deployment> {
    const [outDir, vault] = [path.join(this.config.outDir, 'workers', String(worker)), path.join(this.vault, `worker-${worker}`)];
    // Its journals of rights name ports that are gone, and its reset undoes all that they hold.
    rmSync(path.join(outDir, 'access'), { recursive: true, force: true });
    makeFolder(vault);
    const ports = await awaitBoth((side) => withFreePort(this.config[side].url));
    await awaitBoth((side) => once(ports[side].server.close(), 'close'));
    const config = { ...this.config, ...forBoth((side) => ({ ...this.config[side], url: ports[side].url })), outDir, worker };
    const say = (line: string): void => this.say(`Worker ${worker}: ${lowerFirst(line)}`);
    try {
      this.servers.push(await startServers(config, vault, say));
    } catch (error) {
      if (!(error instanceof ParityError)) throw error;
      throw new Halt(
        `Worker ${worker} did not start. ${error.problem}`,
        `${error.nextStep} With "writeWorkers", each "start" has to serve at {port}, with a back end for its {worker}.`,
      );
    }
    const sessions = new Sessions(config, async () => this.browser);
    await backEndOf(config, sessions)?.start(say);
    return { config, sessions };
  }
}
