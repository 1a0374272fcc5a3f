import { relativePosix } from '../system/files';
import { count } from '../text/words';
import { loadConfig } from '../config/load';
import { readPlan } from '../plan/plan-files';
import { writeSpecs } from '../playwright/spec-files';
import { EXIT, print, printJson } from './output';

export async function specs(flags: { config?: string; json?: boolean }): Promise<number> {
  const config = await loadConfig(flags.config);
  const changed = writeSpecs(config, readPlan(config).units).map((file) => relativePosix(config.root, file));
  if (flags.json) printJson({ schemaVersion: 1, changed });
  else print([...changed, `${count(changed.length, 'spec')} changed.`]);
  return EXIT.ready;
}
