import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { replaceFile } from '../../src/system/files';
import { sha256 } from '../../src/model/ids';
import { SIDES } from '../../src/model/finding';
import type { Report } from '../../src/model/report';
import type { Image, PageData } from './data';

const FOLDER = 'images';
const PNG_SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const PNG_HEADER_BYTES = 24;

function screenshotsOf({ findings, notes, units }: Report): Set<string> {
  const files = SIDES.flatMap((side) => [
    ...[...findings, ...notes].flatMap((finding) => [finding[side].screenshot, finding[side].before?.screenshot]),
    ...units.map((unit) => unit.screenshots?.[side]),
  ]);
  return new Set(files.filter((file) => file !== undefined));
}

function headerOf(file: string): Buffer {
  const header = Buffer.alloc(PNG_HEADER_BYTES);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, header);
    return header;
  } finally {
    closeSync(descriptor);
  }
}

/** A copy is named after the state of its original, so that one which is already there costs no reading. */
function copyImage(file: string, reportDir: string): Image | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  const header = stats?.isFile() && stats.size > PNG_HEADER_BYTES ? headerOf(file) : undefined;
  if (!stats || !header?.subarray(0, 8).equals(PNG_SIGNATURE)) return undefined;
  // With no digits in it, a name cannot spell a PIN and be scrubbed.
  const name = sha256(`${file} ${stats.size} ${stats.mtimeMs}`)
    .slice(0, 20)
    .replace(/\d/g, (digit) => 'ghijklmnop'.charAt(Number(digit)));
  const src = `${FOLDER}/${name}.png`;
  if (!existsSync(path.join(reportDir, src))) replaceFile(path.join(reportDir, src), readFileSync(file));
  return { src, width: header.readUInt32BE(16), height: header.readUInt32BE(20) };
}

export function copyImages(report: Report, outDir: string, reportDir: string): PageData['images'] {
  return Object.fromEntries(
    [...screenshotsOf(report)].flatMap((file) => {
      const image = copyImage(path.join(outDir, file), reportDir);
      return image ? [[file, image]] : [];
    }),
  );
}

export function removeUnusedImages(images: PageData['images'], reportDir: string): void {
  const folder = path.join(reportDir, FOLDER);
  if (!existsSync(folder)) return;
  const used = new Set(Object.values(images).map((image) => path.posix.basename(image.src)));
  for (const name of readdirSync(folder)) {
    if (name.endsWith('.png') && !used.has(name)) rmSync(path.join(folder, name), { force: true });
  }
}
