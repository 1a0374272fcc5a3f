import path from 'node:path';
import { writeAtomic, writeJson } from '../src/system/files';
import { scrub } from '../src/secrets/known';
import { withChanges } from '../src/store/history';
import type { ParityConfig } from '../src/model/config';
import type { Report } from '../src/model/report';
import { writeHtmlReport } from './html';
import { markdownOf } from './markdown';
import { sarifOf } from './sarif';
import { isPartial, scopeSentence } from './scope';
import { painterFor, summaryOf } from './terminal';

/** Writes the report in each of its formats, and prints its summary. Returns the HTML file. */
export async function publish(
  composed: Report,
  config: ParityConfig,
  stream: NodeJS.WriteStream,
): Promise<{ file: string; report: Report }> {
  const report = withChanges(composed, config.outDir);
  const file = writeHtmlReport(report, config);
  const beside = (name: string): string => path.join(path.dirname(file), name);
  writeJson(beside('report.json'), report);
  writeAtomic(beside('summary.md'), markdownOf(report));
  const ofSource = report.findings.filter(({ id }) => id.split('/')[2]?.startsWith('source:'));
  const scope = isPartial(report) ? [scopeSentence(report) ?? ''] : [];
  writeJson(
    beside('source.sarif'),
    sarifOf(ofSource, { reference: config.reference.source, candidate: config.candidate.source }, config.root, scope),
  );
  stream.write(scrub(summaryOf(report, file, painterFor(stream))));
  return { file, report };
}
