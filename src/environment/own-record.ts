import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { APIResponse } from '@playwright/test';
import { z } from 'zod';
import { sampleFile } from '../driver/input/transfers';
import type { Tab } from '../driver/tab/tab';
import type { RecordKind, RecordRequest } from '../model/config';
import { newMark } from '../model/marks';
import { renamedPath, segmentsOf } from '../model/route-patterns';
import { kindOf } from '../network/calls';
import type { PageRequest } from '../network/request';
import { signsOfAddress } from '../network/writes/links';
import { writeJson } from '../system/files';
import { isRecord, parseJson } from '../text/json';

const entrySchema = z.object({ schemaVersion: z.literal(1), url: z.string(), kind: z.string(), id: z.string().optional() });
const CREDENTIAL_HEADER = /^(authorization|x-.*|.*[cx]srf.*)$/i;

/** A record that one lane makes for one trial. It is journalled before it exists, so that the run after a crash removes it. */
export class OwnRecord {
  id: string | undefined;
  /** Its `id`, which the config need not go by. */
  private serial: string | undefined;
  private readonly kind: RecordKind;
  /** Where the API is, and the headers that the app itself sends there. */
  private readonly api: { base: string; headers: Record<string, string> };

  /** `tab` has loaded a screen of the app. */
  constructor(
    private readonly tab: Tab,
    private readonly name: string,
    readonly mark = newMark(),
  ) {
    const kind = tab.app.config.records[name];
    if (!kind) throw new Error(`the config has no records.${name}`);
    this.kind = kind;
    const [first] = segmentsOf(this.own(kind.path));
    const asked = tab.traffic.exchanges.filter(
      (exchange) => kindOf(exchange) === 'data' && !tab.address.isThirdParty(exchange.url),
    );
    const model = asked.findLast(({ url }) => segmentsOf(tab.address.withoutPrefix(url.pathname))[0] === first);
    const prefix = model?.url.pathname.slice(0, -tab.address.withoutPrefix(model.url.pathname).length) ?? '';
    const headers = Object.entries(model?.request.headers() ?? {}).filter(([header]) => CREDENTIAL_HEADER.test(header));
    this.api = { base: (model?.url.origin ?? tab.address.origin) + prefix, headers: Object.fromEntries(headers) };
  }

  /** Removes what a run that was killed left in this app. No other trial may be writing. */
  static async sweep(tab: Tab): Promise<void> {
    const { config, side } = tab.app;
    const folder = journalOf(tab);
    for (const file of existsSync(folder) ? readdirSync(folder) : []) {
      const entry = entrySchema.safeParse(parseJson(readFileSync(path.join(folder, file), 'utf8'))).data;
      if (entry?.url !== config[side].url || !config.records[entry.kind]) continue;
      const record = Object.assign(new OwnRecord(tab, entry.kind, path.basename(file, '.json')), { id: entry.id });
      // The server may have been reset since, and have given that id to another record.
      if (!(await record.bearsMark())) record.id = undefined;
      await record.remove();
    }
  }

  async create(): Promise<void> {
    this.journal();
    this.takeId(await this.send({ method: 'POST', path: this.kind.path, body: this.kind.body }));
    for (const request of this.kind.then) await this.send(request);
  }

  /** A write to this record or below it, one to its list that names it, or the one that creates it with its mark. */
  isMeantBy(request: PageRequest): boolean {
    const { origin, pathname } = new URL(request.url());
    const asked = (origin + pathname).replace(/\/$/, '');
    const isToList = asked === this.urlOf(this.kind.path);
    if (this.id === undefined) return request.method() === 'POST' && isToList && (request.postData() ?? '').includes(this.mark);
    return isToList ? this.isNamedBy(request) : `${asked}/`.startsWith(`${this.urlOf(`${this.kind.path}/{id}`)}/`);
  }

  /** The server may go by the configured key or by `id`, so both must be this record's. A PUT without either may replace the list. */
  private isNamedBy(request: PageRequest): boolean {
    const body = parseJson(request.postData() ?? '');
    if (!['PUT', 'PATCH'].includes(request.method()) || new URL(request.url()).search !== '' || !isRecord(body)) return false;
    return String(body[this.key]) === this.id && (!isId(body.id) || [this.id, this.serial].includes(String(body.id)));
  }

  private get key(): string {
    return this.kind.id.split('.').at(-1) ?? '';
  }

  admits(request: PageRequest): boolean {
    if (!this.isMeantBy(request)) return false;
    if (this.id !== undefined) return true;
    this.journal();
    this.creations.push(answerTo(request));
    return true;
  }

  get url(): string | undefined {
    return this.id === undefined ? undefined : this.urlOf(`${this.kind.path}/{id}`);
  }

  /** What the server says in each place where a write to `url` could show: the list, the record, and each address below it. */
  async readBack(url: string): Promise<string[]> {
    const list = this.urlOf(this.kind.path);
    const below = (url.split('?')[0] ?? '').slice(list.length).split('/');
    // An address that ends in a verb may change data even by GET.
    const places = below
      .map((_, at) => list + below.slice(0, at + 1).join('/'))
      .filter((place) => signsOfAddress(place.slice(list.length)).intent === undefined);
    return Promise.all(places.map((place) => this.read(place)));
  }

  /** Learns the id of the record that a request made, if it made one. */
  adoptFrom(answer: string): void {
    if (this.id === undefined) this.takeId(answer);
  }

  private readonly creations: Promise<Creation>[] = [];

  /** Learns the id of the record that the app's own form created. */
  async adopt(): Promise<void> {
    for (const { isMade, answer } of await Promise.all(this.creations.splice(0))) {
      if (!isMade) continue;
      // A form that is sent twice makes two.
      if (this.id !== undefined) await this.remove();
      if (answer === undefined) await this.findInList();
      else this.takeId(answer);
    }
  }

  private async findInList(): Promise<void> {
    const idIn = (value: unknown): unknown =>
      !isRecord(value)
        ? undefined
        : Object.values(value).some((field) => typeof field === 'string' && field.includes(this.mark))
          ? value[this.key]
          : Object.values(value).map(idIn).find(isId);
    const id = idIn(parseJson(await this.read(this.urlOf(this.kind.path))));
    if (!isId(id))
      throw new Error(`the record ${this.mark} was made, and GET ${this.kind.path} does not list it. Remove it by hand.`);
    this.id = String(id);
    this.journal();
  }

  async remove(): Promise<void> {
    try {
      if (this.id !== undefined && this.kind.remove) await this.send(this.kind.remove, [404, 410]);
    } catch (error) {
      // The action may have deleted it, and some servers fail on a record that is gone.
      if (!(await this.isGone())) throw error;
    }
    rmSync(this.entry, { force: true });
  }

  private async bearsMark(): Promise<boolean> {
    if (this.id === undefined) return false;
    const read = (template: string): Promise<string> => this.read(this.urlOf(template));
    return (await read(`${this.kind.path}/{id}`)).includes(this.mark) || (await read(this.kind.path)).includes(this.mark);
  }

  private async isGone(): Promise<boolean> {
    const [list, own] = [await this.get(this.urlOf(this.kind.path)), await this.get(this.urlOf(`${this.kind.path}/{id}`))];
    const shows = async (answer: APIResponse): Promise<boolean> => answer.ok() && (await answer.text()).includes(this.mark);
    return list.ok() && !(await shows(list)) && !(await shows(own));
  }

  private async read(url: string): Promise<string> {
    return (await this.get(url)).text();
  }

  private get(url: string): Promise<APIResponse> {
    return this.tab.page.request.get(url, { headers: this.api.headers, maxRedirects: 0 });
  }

  private takeId(answer: string): void {
    const fieldOf = (value: unknown, key: string): unknown => (isRecord(value) ? value[key] : undefined);
    const made = this.kind.id.split('.').slice(0, -1).reduce(fieldOf, parseJson(answer));
    const [id, serial] = [fieldOf(made, this.key), fieldOf(made, 'id')];
    this.serial = isId(serial) ? String(serial) : undefined;
    if (!isId(id))
      throw new Error(
        `the answer to POST ${this.kind.path} has no "${this.kind.id}". Set records.${this.name}.id in the config.`,
      );
    this.id = String(id);
    this.journal();
  }

  private async send({ method, path: template, body, upload }: RecordRequest, tolerated: number[] = []): Promise<string> {
    const { page, app } = this.tab;
    const token = (await page.context().cookies(this.api.base)).find(({ name }) => /^[cx]srf-?token$/i.test(name));
    const filled = JSON.stringify(body ?? null)
      .replaceAll('{mark}', this.mark)
      .replaceAll('{id}', this.id ?? '');
    const response = await page.request.fetch(this.urlOf(template), {
      method,
      maxRedirects: 0,
      timeout: app.config.timeouts.load,
      headers: { ...(token && { [`x-${token.name}`]: decodeURIComponent(token.value) }), ...this.api.headers },
      ...(upload === undefined
        ? { data: body === undefined ? undefined : parseJson(filled) }
        : { multipart: { [upload]: sampleFile() } }),
    });
    const text = await response.text();
    if (response.ok() || tolerated.includes(response.status())) return text;
    const said = this.tab.redactor.text(text.replace(/\s+/g, ' ').slice(0, 160));
    throw new Error(
      `the ${app.side} answered ${method} ${template} with ${response.status()} (${said}). Check records.${this.name} in the config.`,
    );
  }

  private own(template: string): string {
    const { side, config } = this.tab.app;
    return side === 'candidate' ? renamedPath(config.renamedEndpoints, template) : template;
  }

  private urlOf(template: string): string {
    return this.api.base + this.own(template).replaceAll('{id}', encodeURIComponent(this.id ?? ''));
  }

  private get entry(): string {
    return path.join(journalOf(this.tab), `${this.mark}.json`);
  }

  journal(): void {
    const { config, side } = this.tab.app;
    writeJson(this.entry, { schemaVersion: 1, url: config[side].url, kind: this.name, id: this.id });
  }
}

const journalOf = ({ app }: Tab): string => path.join(app.config.outDir, 'own-records');

const isId = (value: unknown): boolean => typeof value === 'number' || (typeof value === 'string' && value !== '');

interface Creation {
  isMade: boolean;
  answer?: string;
}

/** Read at once, and still lost when the page leaves first, as a form may do on success. */
async function answerTo(request: PageRequest): Promise<Creation> {
  const response = await request.response().catch(() => null);
  return response?.ok() ? { isMade: true, answer: await response.text().catch(() => undefined) } : { isMade: false };
}
