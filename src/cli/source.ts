import path from 'node:path';
import { sarifOf } from '../../reporters/sarif';
import { formatSourceReport, gapsOf } from '../../reporters/source-terminal';
import { findConfig, loadConfig } from '../config/load';
import { ParityError } from '../model/errors';
import { forBoth } from '../model/sides';
import { analyseSource } from '../source';
import { writeJson } from '../system/files';
import { EXIT } from './output';

interface SourceFlags {
  reference?: string;
  candidate?: string;
  backend?: string[];
  config?: string;
  json?: boolean;
  sarif?: string;
}

export async function source(flags: SourceFlags): Promise<number> {
  const needsConfig = flags.config !== undefined || ((!flags.reference || !flags.candidate) && findConfig() !== undefined);
  const config = needsConfig ? await loadConfig(flags.config) : undefined;
  const folderOf = (side: 'reference' | 'candidate'): string => {
    const folder = flags[side] ?? config?.[side].source ?? (config?.source.inventory?.[side] && config.root);
    if (folder) return path.resolve(folder);
    throw new ParityError(
      `The ${side}'s source folder is not known.`,
      `Pass --${side} DIR, or set ${side}.source in parity.config.ts.`,
    );
  };
  const report = await analyseSource({
    reference: folderOf('reference'),
    candidate: folderOf('candidate'),
    backend: flags.backend?.length ? flags.backend.map((folder) => path.resolve(folder)) : config?.backend,
    options: config?.source,
    root: config?.root,
    cacheDir: config && path.join(config.outDir, 'cache'),
    renamedRoutes: config?.renamedRoutes,
  });
  if (flags.sarif !== undefined) {
    const findings = report.findings.filter(({ severity }) => severity !== 'info');
    writeJson(path.resolve(flags.sarif), sarifOf(findings, forBoth(folderOf), config?.root ?? process.cwd(), gapsOf(report)));
  }
  process.stdout.write(`${flags.json ? JSON.stringify(report, null, 2) : formatSourceReport(report, process.stdout.isTTY)}\n`);
  const hasError = report.findings.some(({ severity }) => severity === 'error');
  return hasError || report.uncompared.length > 0 ? EXIT.notReady : EXIT.ready;
}
