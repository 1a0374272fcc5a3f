import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser } from '@playwright/test';
import { z } from 'zod';
import { writeJson } from '../base/files';
import { sha256, slug } from '../base/identity';
import { runProbe, type Probe } from '../browser/acting/probes';
import { parseJson } from '../browser/json';
import { logIn } from '../browser/login';
import type { Renames } from '../browser/match-evidence';
import { record, type Recording } from '../browser/probe';
import type { Session } from '../browser/session';
import type { App } from '../browser/tab';
import { writeEvidence } from '../results/evidence';
import type { ParityConfig } from '../schema/config';
import type { Both, Side } from '../schema/finding';
import { observationSchema, type Observation, type ViewportName } from '../schema/observation';
import { evidenceFileSchema, type EvidenceFile } from '../schema/result';
import type { RunContext } from './context';

/** Which screen of which app is meant. */
export interface Place {
  unit: string;
  side: Side;
  path: string;
  /** 0 for the first time. A load that is rerun also opens the menus. */
  rerun: number;
}

export interface Stored<T> {
  seen: T;
  files: EvidenceFile[];
  /** When it began and ended, in milliseconds since 1970. */
  from: number;
  to: number;
}

const OBSERVATION = 'observation.json';
const manifestSchema = z.object({
  schemaVersion: z.literal(1),
  files: z.array(evidenceFileSchema),
  from: z.number(),
  to: z.number(),
});

/** One run's page loads and trials. Each is made once and kept on disk, because Playwright replaces a worker after every failure. */
export class Recordings {
  private readonly sessions: Partial<Both<Promise<Session>>> = {};
  private readonly underWay = new Map<string, Promise<Stored<unknown>>>();

  constructor(
    private readonly config: ParityConfig,
    private readonly run: RunContext,
    private readonly browser: () => Promise<Browser>,
    /** Without evidence, a recording is neither stored nor read back. */
    private readonly evidence = true,
  ) {}

  load(place: Place, viewport: ViewportName): Promise<Stored<Observation>> {
    const { locale, login } = this.config;
    const handle = { path: place.path, viewport, locale, login: login?.username, openMenus: place.rerun > 0 };
    return this.once(place, viewport, observationSchema, async (app) => {
      const { observation, files } = await record(app, handle);
      return { seen: observation, files };
    });
  }

  trial<T>(place: Place, probe: Probe<T>, renames: Renames, guide?: T): Promise<Stored<T>> {
    const name = `${slug(probe.name).slice(0, 40)}-${sha256(probe.name).slice(0, 6)}`;
    return this.once(place, name, probe.schema, (app) =>
      runProbe(probe, { app, path: place.path, renames }, { guide, evidence: this.evidence }),
    );
  }

  /** Waits for what was started ahead of its check, so that closing the browser spoils nothing. */
  async drain(): Promise<void> {
    while (this.underWay.size > 0) await Promise.allSettled(this.underWay.values());
  }

  private async once<T>(
    { unit, side, rerun }: Place,
    name: string,
    schema: z.ZodType<T>,
    make: (app: App) => Promise<{ seen: T; files: Recording['files'] }>,
  ): Promise<Stored<T>> {
    const { config } = this;
    const folder = `evidence/${this.run.id}/${unit}/${side}/${name}${rerun > 0 ? `-rerun-${rerun}` : ''}`;
    const file = (own: string): string => path.join(config.outDir, folder, own);
    const read = (own: string): unknown => (existsSync(file(own)) ? parseJson(readFileSync(file(own), 'utf8')) : undefined);
    const readOrMake = async (): Promise<Stored<T>> => {
      const manifest = manifestSchema.safeParse(read('manifest.json')).data;
      const stored = manifest && schema.safeParse(read(OBSERVATION));
      if (manifest && stored?.success) return { ...manifest, seen: stored.data };

      const browser = await this.browser();
      const session = this.run.sessions?.[side] ?? (await (this.sessions[side] ??= logIn(browser, config, side)));
      const from = Date.now();
      const { seen, files } = await make({ browser, config, side, session });
      const times = { from, to: Date.now() };
      if (!this.evidence) return { seen, files: [], ...times };
      const written = writeEvidence(config.outDir, folder, { ...files, [OBSERVATION]: JSON.stringify(seen) });
      writeJson(file('manifest.json'), { schemaVersion: 1, files: written, ...times });
      return { seen, files: written, ...times };
    };
    if (!this.underWay.has(folder))
      this.underWay.set(
        folder,
        readOrMake().finally(() => this.underWay.delete(folder)),
      );
    // One folder always holds the result of one probe.
    return this.underWay.get(folder) as Promise<Stored<T>>;
  }
}
