// One run of `parity map`: the explorer, its two consumers, and what follows once it has ended.
import type { ModelClient } from '../agent/client';
import { NoAnswer } from '../agent/no-answer';
import { readLinkSources, writeLinkSources } from '../config/link-sources';
import { isLoginRoute } from '../match/screen-kind';
import { ParityError } from '../model/errors';
import type { Flow, MapReport } from '../model/map';
import { hideUrlCredentials } from '../secrets/url-credentials';
import { groupBy, unique } from '../text/collections';
import { count, listOf, quote } from '../text/words';
import { EventLog } from './events';
import { CrawlState } from './explore/crawl-state';
import { Frontier } from './explore/frontier';
import { MapPolicy } from './explore/policy';
import { Steering, type Order } from './explore/steering';
import { changeFlows, readFlows, type Folders } from './files';
import { loginNames } from './mapped-app';
import type { Candidate } from './outline/candidate';
import { pairUp } from './outline/identity';
import { adviceOn } from './outline/model';
import { withOtherWays } from './outline/other-ways';
import { Outline } from './outline/outline';
import { reconcile, type Found } from './outline/reconcile';
import { takeLifecycles } from './outline/writing';
import { leftRecords } from './play/marked-record';
import { replay, type MappedApp } from './play/replay';
import { forgetProgress, saveProgress, type Progress } from './progress';
import { WorldModel } from './world';

const SAVE_EVERY_MS = 2000;

interface MappingOptions {
  url: string;
  folders: Folders;
  workers: number;
  minutes: number;
  write?: boolean;
  /** The titles of a test plan's rows. */
  planned?: string[];
  resumed?: Progress;
  client?: ModelClient;
  onFlow: (flow: Candidate) => void;
}

export class Mapping {
  private readonly startedAt = Date.now();
  private savedAt = 0;
  private readonly logins: string[];
  private readonly stored: Flow[];
  private readonly log: EventLog;
  private readonly passed: Set<string>;
  private readonly crawl: CrawlState;
  private readonly explorer: MapPolicy;
  private readonly outline: Outline;
  private readonly model: WorldModel;

  constructor(
    private readonly mapped: MappedApp,
    private readonly options: MappingOptions,
  ) {
    const { url, folders, workers, resumed, planned, onFlow } = options;
    const logins = (this.logins = loginNames(mapped.config));
    const stored = (this.stored = readFlows(folders)?.flows ?? []);
    readLinkSources(folders.kept);
    const steering = new Steering(resumed?.topics, planned);
    const frontier = new Frontier(logins, steering, resumed?.frontier);
    const { pathname, search, hash } = new URL(url);
    for (const login of resumed ? [] : logins)
      frontier.add({ do: 'visit', login, path: hideUrlCredentials(pathname + search + hash), words: '', isBreadth: true });
    this.log = new EventLog(resumed?.events);
    this.passed = new Set(resumed?.passed);
    this.crawl = new CrawlState(frontier, steering, this.log, resumed?.memory);
    this.explorer = new MapPolicy(mapped, this.crawl, () => Date.now() - this.savedAt > SAVE_EVERY_MS && this.save());
    this.model = new WorldModel(logins);

    this.outline = new Outline({
      ...{ stored, logins, workers, passed: this.passed },
      replay: (script) => replay(mapped, script),
      onFlow: (flow) => this.isRejected(flow) || onFlow(flow),
    });
  }

  get routes(): string[] {
    return this.model.world.pages.map(({ route }) => route);
  }

  /** Returns the answer. */
  follow(order: Order): string {
    const { steering, frontier } = this.crawl;
    if ('topic' in order) steering.follow(order.do, order.topic);
    if (order.do === 'stop') this.explorer.stop('stopped');
    this.explorer.wake();
    if ('topic' in order)
      return `${{ focus: 'Focusing on', skip: 'Skipping', include: 'Including' }[order.do]} ${quote(order.topic)}.`;
    const counts = `${count(this.routes.length, 'page')}, ${count(this.outline.flows.length, 'flow')}, ${count(frontier.open.length, 'task')} to go`;
    return `${order.do === 'stop' ? 'Stopping at' : 'So far:'} ${counts}.`;
  }

  save(): void {
    const { frontier, steering, memory } = this.crawl;
    const { logins, log, seconds } = this;
    this.savedAt = Date.now();
    writeLinkSources(this.options.folders.kept);
    saveProgress(this.options.folders, {
      ...{ url: this.options.url, logins, seconds, memory, events: log.events },
      ...{ topics: steering.topics, frontier: frontier.state, passed: [...this.passed] },
    });
  }

  async run(): Promise<Omit<MapReport, 'tokens' | 'plan'>> {
    const { url, folders, write } = this.options;
    const ended = await this.explore();
    this.demandPages();
    const isWhole = ended === 'complete';
    const isWanted = (key: string): boolean => !this.stored.some(({ identity }) => identity.key === key);
    const gaps = [...this.model.gaps, ...this.skippedLines()];
    const names = isWhole ? await this.consultModel(gaps) : new Map<string, string>();
    if (write && isWhole) gaps.push(...(await takeLifecycles(this.mapped, this.outline, this.log.events, isWanted)));
    const found = (await withOtherWays(this.outline, this.stored)).map((flow) =>
      this.finished(flow, names.get(flow.identity.key)),
    );
    const rechecked = isWhole ? await this.recheck(found, gaps) : new Map<string, undefined>();
    gaps.push(
      ...leftRecords(this.mapped.config).map(
        ({ mark, collection }) => `The record marked ${mark} may still be under ${collection}. --write tries to remove it.`,
      ),
    );

    const at = new Date().toISOString();
    const { flows } = await changeFlows(folders, (now) => ({
      ...{ schemaVersion: 1, url: new URL(url).origin },
      flows: reconcile(now?.flows ?? [], found, rechecked, at),
    }));
    writeLinkSources(folders.kept);
    if (isWhole) forgetProgress(folders);
    else this.save();
    const changed = flows.filter(
      ({ status, history }) => status === 'published' && history.some((each) => each.at === at && each.event === 'changed'),
    );
    const replayed = found.filter((flow) => !this.isRejected(flow)).length;
    return {
      schemaVersion: 1,
      url,
      ended,
      seconds: this.seconds,
      replayed,
      flows,
      changed: changed.map(({ id }) => id),
      dropped: this.outline.dropped,
      gaps,
      ...this.model.world,
    };
  }

  private get seconds(): number {
    return Math.round((this.options.resumed?.seconds ?? 0) + (Date.now() - this.startedAt) / 1000);
  }

  private isRejected(flow: Candidate): boolean {
    return pairUp(this.stored, [flow]).get(flow)?.status === 'rejected';
  }

  private async explore(): Promise<MapReport['ended']> {
    const { workers, minutes } = this.options;
    // A wrong password is said once, and at once.
    for (const login of this.logins) await this.mapped.sessions.app('candidate', login);
    const timer = setTimeout(() => this.explorer.stop('out-of-time'), Math.min(minutes * 60_000, 2 ** 31 - 1));
    const exploring = this.explorer.run(workers).finally(() => {
      clearTimeout(timer);
      this.log.close();
    });
    const [ended] = await Promise.all([exploring, this.model.consume(this.log), this.outline.consume(this.log)]);
    return ended;
  }

  /** An app that shows nothing is no evidence that its flows are gone. */
  private demandPages(): void {
    const { pages } = this.model.world;
    const isAnonymous = this.logins.length === 1;
    const open = pages.filter(
      ({ kind, route, who }) => kind === 'content' && (isAnonymous ? !isLoginRoute(route) : who.some(Boolean)),
    );
    if (open.length > 0) return;
    const [first] = pages;
    const isWall = first?.kind === 'login-wall' || first?.kind === 'content';
    forgetProgress(this.options.folders);
    throw new ParityError(
      `${this.options.url} gave no page to explore. ${this.model.gaps[0] ?? this.skippedLines()[0] ?? (isWall ? 'It asks for a login.' : `It is of the kind ${first?.kind}.`)}`,
      isWall
        ? 'Give --login USER with PARITY_PASSWORD, or --storage-state FILE.'
        : 'Check that the app runs at that URL. No flow was changed.',
    );
  }

  private skippedLines(): string[] {
    return [...groupBy(this.crawl.frontier.skipped, ({ topic }) => topic)].map(
      ([topic, tasks]) => `${quote(topic)} was skipped: ${listOf(unique(tasks.map(({ path }) => path)))}.`,
    );
  }

  private finished(flow: Candidate, name: string | undefined): Found {
    const seen = this.model.whoMay(flow.page, flow.action);
    const before = this.stored.find(({ identity }) => identity.key === flow.identity.key);
    const isRenamed = name !== undefined && before?.namedBy === undefined;
    return { ...flow, who: seen.length > 0 ? seen : (before?.who ?? [flow.login]), ...(isRenamed && { name, namedBy: 'model' }) };
  }

  private async consultModel(gaps: string[]): Promise<Map<string, string>> {
    const { client } = this.options;
    if (!client || this.outline.flows.length === 0) return new Map();
    try {
      const { names, longer } = await adviceOn(
        client,
        this.outline.flows.filter((flow) => !this.isRejected(flow)),
      );
      await Promise.all(longer.map((flow) => this.outline.propose(flow)));
      return names;
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      gaps.push(`The model added nothing. ${error.message}`);
      return new Map();
    }
  }

  /** A stored flow that was not found is missing only if its own steps fail, twice. */
  private async recheck(found: Found[], gaps: string[]): Promise<Map<string, string | undefined>> {
    const paired = new Set(pairUp(this.stored, found).values());
    const { steering } = this.crawl;
    const isDue = (flow: Flow): boolean =>
      !paired.has(flow) &&
      flow.status !== 'rejected' &&
      this.logins.includes(flow.login) &&
      (flow.creates === undefined || this.options.write === true) &&
      steering.skips(`${flow.page} ${flow.folder} ${flow.identity.label}`) === undefined;
    const rechecked = new Map<string, string | undefined>();
    const check = async (flow: Flow): Promise<void> => {
      const first = await this.outline.replay(flow);
      const result = first.verdict === 'fail' ? await this.outline.replay(flow) : first;
      if (result.verdict === 'unobserved') gaps.push(`${quote(flow.name)} could not be tried: ${result.reason}.`);
      else rechecked.set(flow.id, result.verdict === 'pass' ? undefined : result.reason);
    };
    await Promise.all(this.stored.filter(isDue).map(check));
    return rechecked;
  }
}
