import path from 'node:path';
import { readSpare, writeAtomic, writeJson } from '../../src/system/files';
import { mapReportSchema, type Flow, type MapReport } from '../../src/model/map';
import { mapPage } from './page';

/** Writes the map as JSON and HTML, and returns the path of its page. */
export function publishMap(report: MapReport, folder: string): string {
  const file = path.join(folder, 'index.html');
  writeJson(path.join(folder, 'report.json'), report);
  writeAtomic(file, mapPage(report));
  return file;
}

/** Brings the last map's page up to date with flows that a person has moved. */
export function republishMap(flows: Flow[], folder: string): void {
  const report = readSpare(mapReportSchema, path.join(folder, 'report.json'));
  if (report) publishMap({ ...report, flows }, folder);
}
