import path from 'node:path';
import { writeJson } from '../src/base/files';
import { scrub } from '../src/base/secrets';
import type { Report } from '../src/schema/report';
import { painterFor, summaryOf } from './terminal';

/** Writes the report as HTML and JSON, prints its summary, and returns the HTML file. */
export async function publish(report: Report, outDir: string, stream: NodeJS.WriteStream): Promise<string> {
  // Test workers load this module with the package, and never draw a report.
  const { writeHtmlReport } = await import('./html/index.js');
  const file = writeHtmlReport(report, outDir);
  writeJson(path.join(path.dirname(file), 'report.json'), report);
  stream.write(scrub(summaryOf(report, file, painterFor(stream))));
  return file;
}
