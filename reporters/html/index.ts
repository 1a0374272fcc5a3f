import path from 'node:path';
import { replaceFile } from '../../src/system/files';
import { forBoth } from '../../src/model/sides';
import type { ParityConfig } from '../../src/model/config';
import { CHECKLIST } from '../../src/model/finding';
import type { Report } from '../../src/model/report';
import { controlsOf } from './controls';
import type { PageData } from './data';
import { excerptReader } from './excerpts';
import { flagsOf } from './flags';
import { copyImages, removeUnusedImages } from './images';
import { logReader } from './logs';
import { renderPage } from './page';

function detailsOf({ findings, notes }: Report, config: ParityConfig): PageData['details'] {
  const [excerptOf, logOf] = [excerptReader(config), logReader(config)];
  return Object.fromEntries(
    // Of two with one id, the page shows the graver.
    [...findings, ...notes]
      .reverse()
      .map((finding) => [finding.id, { code: forBoth((side) => excerptOf(side, finding[side])), log: logOf(finding) }]),
  );
}

/** Writes the report as a folder that opens from disk, and returns the path of its page. */
export function writeHtmlReport(report: Report, config: ParityConfig): string {
  const folder = path.join(config.outDir, 'report');
  const page = path.join(folder, 'index.html');
  // In this order, the page on disk has its images at every moment.
  const images = copyImages(report, config.outDir, folder);
  const data: PageData = {
    report,
    items: CHECKLIST.filter((item) => report.units.some(({ checks }) => checks.some(({ check }) => check === item))),
    images,
    details: detailsOf(report, config),
    controls: controlsOf(report, config.outDir),
    flags: flagsOf(report.mode, config),
    home: path.basename(config.outDir),
  };
  replaceFile(page, renderPage(data));
  removeUnusedImages(images, folder);
  return page;
}
