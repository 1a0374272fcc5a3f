import path from 'node:path';
import { z } from 'zod';
import { readSpare, writeAtomic } from '../system/files';
import { sha256 } from '../model/ids';
import { buildId } from '../system/own-files';
import { routeShape } from '../model/route-patterns';
import { forBoth } from '../model/sides';
import { routePairsOf } from '../checks/scene';
import type { ParityConfig } from '../model/config';
import type { Unit } from '../model/plan';
import { sourceReportSchema, type SourceReport } from '../model/source-report';
import { takeSnapshot, type Snapshot } from './snapshot';

const cacheSchema = z.object({ schemaVersion: z.literal(1), key: z.string(), report: sourceReportSchema });

export interface SourceState {
  snapshot: Snapshot;
  /** Absent when the config names no source. */
  source: SourceReport | undefined;
}

/** What both apps' source is and says now. It is read once for each state of it. */
export async function readSource(config: ParityConfig, units: readonly Unit[]): Promise<SourceState> {
  const { reference, candidate, backend, source: options, root, outDir } = config;
  if (reference.source === undefined || candidate.source === undefined)
    return { snapshot: takeSnapshot(config), source: undefined };
  const paired = Object.entries(routePairsOf(units)).filter(([old, now]) => routeShape(old) !== routeShape(now));
  const renamedRoutes = { ...config.renamedRoutes, ...Object.fromEntries(paired) };
  const screens = forBoth((side) =>
    units.map((unit) => ({
      route: unit[side].route,
      checks: Object.values(unit.known).flatMap((each) => Object.entries(each ?? {}).flat()),
    })),
  );
  const snapshotFor = (report?: SourceReport): Snapshot => takeSnapshot(config, report && forBoth((side) => report[side].trace));
  const keyOf = ({ files }: Snapshot, report?: SourceReport): string => {
    const needsSurvey = [report?.reference, report?.candidate].some((app) => app?.routes.some(({ unaddressed }) => unaddressed));
    return sha256(JSON.stringify([buildId(), files, options, renamedRoutes, needsSurvey && screens]));
  };
  const cacheDir = path.join(outDir, 'cache');
  const file = path.join(cacheDir, 'source-report.json');
  const cached = readSpare(cacheSchema, file);
  const before = snapshotFor(cached?.report);
  if (cached?.key === keyOf(before, cached?.report)) return { snapshot: before, source: cached.report };

  // The parsers are slow to load, and test workers rarely need them.
  const { analyseSource } = await import('../source/index.js');
  const apps = { reference: reference.source, candidate: candidate.source };
  const source = await analyseSource({ ...apps, backend, options, root, cacheDir, renamedRoutes, screens });
  // A file that changed while it was being read must not be taken for read.
  if (keyOf(snapshotFor(cached?.report)) !== keyOf(before)) return readSource(config, units);
  const snapshot = snapshotFor(source);
  writeAtomic(file, JSON.stringify({ schemaVersion: 1, key: keyOf(snapshot, source), report: source }));
  return { snapshot, source };
}
