import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser } from '@playwright/test';
import { z } from 'zod';
import { writeJson } from '../base/files';
import { parseJson } from '../browser/json';
import { logIn } from '../browser/login';
import { record } from '../browser/probe';
import type { Session } from '../browser/session';
import { writeEvidence } from '../results/evidence';
import type { ParityConfig } from '../schema/config';
import type { Both, Side } from '../schema/finding';
import { observationSchema, type Observation, type ViewportName } from '../schema/observation';
import { evidenceFileSchema, type EvidenceFile } from '../schema/result';
import type { RunContext } from './context';

/** Which page load is meant. */
export interface Load {
  unit: string;
  side: Side;
  path: string;
  viewport: ViewportName;
  /** 0 for the first load. Reruns also open the menus. */
  rerun: number;
}

export interface StoredRecording {
  observation: Observation;
  files: EvidenceFile[];
}

const OBSERVATION = 'observation.json';
const manifestSchema = z.object({ schemaVersion: z.literal(1), files: z.array(evidenceFileSchema) });

/** One run's page loads. Each is made once and kept on disk, because Playwright replaces a worker after every failure. */
export class Recordings {
  private readonly sessions: Partial<Both<Promise<Session>>> = {};
  private readonly recent = new Map<string, Promise<StoredRecording>>();

  constructor(
    private readonly config: ParityConfig,
    private readonly run: RunContext,
    private readonly browser: () => Promise<Browser>,
  ) {}

  get(load: Load): Promise<StoredRecording> {
    const unitFolder = `evidence/${this.run.id}/${load.unit}/`;
    const folder = `${unitFolder}${load.side}/${load.viewport}${load.rerun > 0 ? `-rerun-${load.rerun}` : ''}`;
    for (const other of this.recent.keys()) if (!other.startsWith(unitFolder)) this.recent.delete(other);
    const recording = this.recent.get(folder) ?? this.readOrRecord(folder, load);
    this.recent.set(folder, recording);
    return recording;
  }

  private async readOrRecord(folder: string, { side, path: screen, viewport, rerun }: Load): Promise<StoredRecording> {
    const { config } = this;
    const file = (name: string): string => path.join(config.outDir, folder, name);
    const read = (name: string): unknown => (existsSync(file(name)) ? parseJson(readFileSync(file(name), 'utf8')) : undefined);
    const manifest = manifestSchema.safeParse(read('manifest.json')).data;
    const stored = observationSchema.safeParse(read(OBSERVATION)).data;
    if (manifest && stored) return { observation: stored, files: manifest.files };

    const browser = await this.browser();
    const session = this.run.sessions?.[side] ?? (await (this.sessions[side] ??= logIn(browser, config, side)));
    const handle = { path: screen, viewport, locale: config.locale, login: config.login?.username, openMenus: rerun > 0 };
    const { observation, files } = await record({ browser, config, side, session }, handle);
    const written = writeEvidence(config.outDir, folder, { ...files, [OBSERVATION]: JSON.stringify(observation) });
    writeJson(file('manifest.json'), { schemaVersion: 1, files: written });
    return { observation, files: written };
  }
}
