import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { writeAtomic } from '../../src/base/files';
import { sha256 } from '../../src/base/identity';
import { SIDES } from '../../src/schema/finding';
import type { Report } from '../../src/schema/report';

export interface Image {
  /** Relative to the report's page. */
  src: string;
  width: number;
  height: number;
}

/** By the path that the report gives. A screenshot that is gone, or is not a PNG, has no entry. */
export type Images = ReadonlyMap<string, Image>;

const FOLDER = 'images';
const PNG_SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const PNG_HEADER_BYTES = 24;

function screenshotsOf({ findings, notes, units }: Report): Set<string> {
  const files = SIDES.flatMap((side) => [
    ...[...findings, ...notes].map((finding) => finding[side].screenshot),
    ...units.map((unit) => unit.screenshots?.[side]),
  ]);
  return new Set(files.filter((file) => file !== undefined));
}

function readPng(file: string): Buffer | undefined {
  if (!existsSync(file) || !statSync(file).isFile()) return undefined;
  const content = readFileSync(file);
  return content.length > PNG_HEADER_BYTES && content.subarray(0, 8).equals(PNG_SIGNATURE) ? content : undefined;
}

export function copyImages(report: Report, outDir: string, reportDir: string): Images {
  const images = new Map<string, Image>();
  for (const file of screenshotsOf(report)) {
    const png = readPng(path.join(outDir, file));
    if (!png) continue;
    const src = `${FOLDER}/${sha256(png).slice(0, 20)}.png`;
    if (!existsSync(path.join(reportDir, src))) writeAtomic(path.join(reportDir, src), png);
    images.set(file, { src, width: png.readUInt32BE(16), height: png.readUInt32BE(20) });
  }
  return images;
}

export function removeUnusedImages(images: Images, reportDir: string): void {
  const folder = path.join(reportDir, FOLDER);
  if (!existsSync(folder)) return;
  const used = new Set([...images.values()].map((image) => path.posix.basename(image.src)));
  for (const name of readdirSync(folder)) {
    if (name.endsWith('.png') && !used.has(name)) rmSync(path.join(folder, name), { force: true });
  }
}
