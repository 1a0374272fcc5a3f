import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Download as Transfer, FileChooser, Page } from '@playwright/test';
import { sha256 } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import type { Download } from '../../model/trial';
import { within } from '../../system/deadline';
import type { Tab } from '../tab/tab';

const SIGNATURES: [type: string, start: RegExp][] = [
  ['pdf', /^%PDF/],
  ['png', /^.PNG/],
  ['jpeg', /^\xff\xd8\xff/],
  ['html', /^\s*<(!doctype html|html)/i],
];
const CHOOSER_WAIT_MS = 5000;
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const SAMPLE_FILES = [
  { accepts: /image|png|jpe?g/, extension: 'png', mimeType: 'image/png', buffer: Buffer.from(PIXEL, 'base64') },
  { accepts: /csv/, extension: 'csv', mimeType: 'text/csv', buffer: Buffer.from('name\nSample\n') },
  { accepts: /json/, extension: 'json', mimeType: 'application/json', buffer: Buffer.from('{}') },
  { accepts: /pdf/, extension: 'pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n%%EOF\n') },
];

/** A small file of a kind that an upload's `accept` allows. Its name needs escaping in a URL, as real ones do. */
export function sampleFile(accept = ''): { name: string; mimeType: string; buffer: Buffer } {
  const plain = { extension: 'txt', mimeType: 'text/plain', buffer: Buffer.from('Sample\n') };
  const { extension, mimeType, buffer } =
    (/text\/plain|\.txt/.test(accept) ? plain : SAMPLE_FILES.find(({ accepts }) => accepts.test(accept))) ?? plain;
  return { name: `sample 100%.${extension}`, mimeType, buffer };
}

/** What leaves or enters a page past its document: downloads, new windows and chosen files. */
export class Transfers {
  private readonly transfers: Transfer[] = [];
  private readonly windows: Page[] = [];
  private choosing: Promise<unknown> | undefined;

  constructor(private readonly tab: Tab) {
    const watch = (page: Page): Page => page.on('download', (transfer) => this.transfers.push(transfer));
    watch(tab.page).on('filechooser', (chooser) => (this.choosing = answer(chooser).catch(() => undefined)));
    tab.page.context().on('page', (page) => this.windows.push(watch(page)));
  }

  /** Waits until a file chooser that has opened has its file. True if there was one. A file field is sure to open one, however late. */
  async fileChosen(isExpected = false): Promise<boolean> {
    if (isExpected && !this.choosing)
      await this.tab.page.waitForEvent('filechooser', { timeout: CHOOSER_WAIT_MS }).catch(() => undefined);
    const { choosing } = this;
    this.choosing = undefined;
    await choosing;
    return choosing !== undefined;
  }

  /** The browser fetches a link's file by itself, so no request shows that one is on its way. */
  async awaitDownload(timeout: number): Promise<void> {
    if (this.transfers.length + this.windows.length > 0) return;
    await this.tab.page.waitForEvent('download', { timeout }).catch(() => undefined);
  }

  async take(): Promise<{ downloads: Download[]; opened: string[] }> {
    const timeout = this.tab.app.config.timeouts.load;
    const opened: string[] = [];
    for (const page of this.windows.splice(0)) {
      await page.waitForURL(/^https?:/, { waitUntil: 'commit', timeout: 3000 }).catch(() => undefined);
      const place = page.url().startsWith('http') ? this.tab.address.pathOf(page.url()) : 'a window';
      if (this.transfers.length === 0) opened.push(`open ${place}`);
      await page.close();
    }
    const downloads = await Promise.all(this.transfers.splice(0).map((transfer) => downloadOf(transfer, timeout)));
    return { downloads, opened };
  }
}

async function answer(chooser: FileChooser): Promise<void> {
  await chooser.setFiles(sampleFile((await chooser.element().getAttribute('accept')) ?? ''));
}

async function downloadOf(transfer: Transfer, timeout: number): Promise<Download> {
  const name = transfer.suggestedFilename();
  const file = await within(
    timeout,
    transfer.path().catch(() => ''),
    undefined,
  );
  if (file === undefined) throw new Error(`the download of ${name} did not end in ${timeout / 1000} s`);
  if (file === '') return { name, type: 'failed', size: 0 };
  const content = await readFile(file);
  const head = content.subarray(0, 64).toString('latin1');
  const type = SIGNATURES.find(([, start]) => start.test(head))?.[0] ?? path.extname(name).slice(1).toLowerCase();
  const isText = ['csv', 'tsv', 'json'].includes(type) && content.length <= LIMITS.download;
  return { name, type, size: content.length, digest: sha256(content), text: isText ? content.toString('utf8') : undefined };
}
