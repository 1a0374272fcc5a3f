import path from 'node:path';
import { writeAtomic } from '../../src/base/files';
import type { Report } from '../../src/schema/report';
import { renderPage } from './components/page';
import { copyImages, removeUnusedImages } from './images';

/** Writes the report as a folder that opens from disk, and returns the path of its page. */
export function writeHtmlReport(report: Report, { outDir }: { outDir: string }): string {
  const folder = path.join(outDir, 'report');
  const page = path.join(folder, 'index.html');
  // In this order, the page on disk has its images at every moment.
  const images = copyImages(report, outDir, folder);
  writeAtomic(page, renderPage(report, images));
  removeUnusedImages(images, folder);
  return page;
}
