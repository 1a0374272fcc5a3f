import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { writeAtomic } from '../base/files';
import { sha256 } from '../base/identity';
import { routeShape } from '../base/route-patterns';
import { parseJson } from '../browser/json';
import type { ParityConfig } from '../schema/config';
import type { Unit } from '../schema/plan';
import { sourceReportSchema, type SourceReport } from '../schema/source-report';
import type { Snapshot } from './versions';

const cacheSchema = z.object({ schemaVersion: z.literal(1), key: z.string(), report: sourceReportSchema });

/** What both apps' source says now, read once for each state of it. Absent when the config names no source. */
export async function sourceReportFor(
  config: ParityConfig,
  snapshot: Snapshot,
  units: readonly Unit[],
): Promise<SourceReport | undefined> {
  const { reference, candidate, backend, source: options, root, outDir } = config;
  if (reference.source === undefined || candidate.source === undefined) return undefined;
  const paired = units.filter((unit) => routeShape(unit.reference.route) !== routeShape(unit.candidate.route));
  const renamedRoutes = {
    ...Object.fromEntries(paired.map((unit) => [unit.reference.route, unit.candidate.route])),
    ...config.renamedRoutes,
  };
  const key = sha256(JSON.stringify([snapshot.hash, renamedRoutes]));
  const file = path.join(outDir, 'cache', 'source-report.json');
  const cached = existsSync(file) ? cacheSchema.safeParse(parseJson(readFileSync(file, 'utf8'))).data : undefined;
  if (cached?.key === key) return cached.report;

  // The parsers are slow to load, and test workers rarely need them.
  const { analyseSource } = await import('../source/index.js');
  const cacheDir = path.join(outDir, 'cache');
  const report = await analyseSource({
    reference: reference.source,
    candidate: candidate.source,
    backend,
    options,
    root,
    cacheDir,
    renamedRoutes,
  });
  writeAtomic(file, JSON.stringify({ schemaVersion: 1, key, report }));
  return report;
}
