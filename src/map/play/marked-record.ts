// A record that a flow creates through the app's own form. It is journalled before it exists.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { Tab } from '../../driver/tab/tab';
import type { ParityConfig } from '../../model/config';
import { newMark } from '../../model/marks';
import { fitsRoute, isRecordId, segmentsOf } from '../../model/route-patterns';
import type { PageRequest } from '../../network/request';
import { readSpare, writeJson } from '../../system/files';
import { unique } from '../../text/collections';
import { isRecord, parseJson } from '../../text/json';
import { partsOfRequest } from './requests';

const entrySchema = z.object({
  schemaVersion: z.literal(1),
  url: z.string(),
  creation: z.string(),
  mark: z.string(),
  /** The URL under which such records are. */
  collection: z.string(),
  id: z.string().optional(),
});
type JournalEntry = z.infer<typeof entrySchema>;

const journalOf = ({ outDir }: ParityConfig): string => path.join(outDir, 'map-records');

/** The records that were created in this app, and not seen to go. */
export function leftRecords(config: ParityConfig): JournalEntry[] {
  const folder = journalOf(config);
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files
    .flatMap((file) => readSpare(entrySchema, path.join(folder, file)) ?? [])
    .filter(({ url }) => url === config.candidate.url);
}

function idIn(value: unknown): string | undefined {
  if (!isRecord(value)) return undefined;
  const id = value.id ?? value._id ?? value.uuid;
  return typeof id === 'number' || (typeof id === 'string' && id !== '') ? String(id) : idIn(value.data);
}

export class MarkedRecord {
  readonly mark: string;
  private created: PageRequest | undefined;

  constructor(
    private readonly tab: Tab,
    private readonly creation: string,
    private entry?: JournalEntry,
  ) {
    this.mark = entry?.mark ?? newMark();
  }

  /** The one request that creates it with its mark, and then those that name it. */
  admits(request: PageRequest): boolean {
    const url = new URL(request.url());
    const body = request.postData() ?? '';
    if (this.tab.address.isThirdParty(url)) return false;
    if (!this.entry) {
      const { method, route } = partsOfRequest(this.creation);
      if (request.method() !== method || !fitsRoute(route, url.pathname) || !body.includes(this.mark)) return false;
      const collection = url.origin + url.pathname.replace(/(\/(new|add|create))?\/?$/, '');
      this.created = request;
      this.journal({
        schemaVersion: 1,
        url: this.tab.app.config.candidate.url,
        creation: this.creation,
        mark: this.mark,
        collection,
      });
      return true;
    }
    const { collection, id } = this.entry;
    const asked = `${url.origin}${url.pathname}/`;
    if (!asked.startsWith(`${collection}/`)) return false;
    const [named] = segmentsOf(asked.slice(collection.length));
    if (named !== undefined) return named === id || named.includes(this.mark);
    // Some APIs take the id in the body.
    const sent = parseJson(body);
    return ['PUT', 'PATCH'].includes(request.method()) && id !== undefined && idIn(sent) === id && body.includes(this.mark);
  }

  /** From the answer to its creation, else from the links of the row that bears its mark. */
  async learnId(): Promise<void> {
    if (!this.entry || this.entry.id !== undefined) return;
    const response = await this.created?.response();
    this.created = undefined;
    if (response && response.status() >= 400 && response.status() < 500) return this.forget();
    const answered = idIn(parseJson((await response?.text().catch(() => '')) ?? ''));
    const id = answered ?? (await this.idInRow(this.entry.collection));
    if (id !== undefined) this.journal({ ...this.entry, id });
  }

  forget(): void {
    rmSync(this.file, { force: true });
  }

  private async idInRow(collection: string): Promise<string | undefined> {
    const links = await this.tab.page
      .locator('tr:not(:has(tr)), li:not(:has(li))')
      .filter({ hasText: this.mark })
      .locator('a[href], form[action]')
      .evaluateAll((all) =>
        all.map((each) => new URL(each.getAttribute('href') ?? each.getAttribute('action') ?? '', location.href).href),
      )
      .catch(() => []);
    const below = links.filter((link) => link.startsWith(`${collection}/`));
    const ids = unique(below.flatMap((link) => segmentsOf(link.slice(collection.length)).slice(0, 1))).filter(isRecordId);
    return ids.length === 1 ? ids[0] : undefined;
  }

  private journal(entry: JournalEntry): void {
    writeJson(this.file, (this.entry = entry));
  }

  private get file(): string {
    return path.join(journalOf(this.tab.app.config), `${this.mark}.json`);
  }
}
