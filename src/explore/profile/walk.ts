import pLimit from 'p-limit';
import { byEndpoint, hasFailed } from '../../checks/network/endpoints';
import { Driver } from '../../driver/driver';
import { callsOn, type App } from '../../driver/tab/app';
import { Tab } from '../../driver/tab/tab';
import { grantsIn } from '../../environment/rights/grants';
import { NO_RENAMES } from '../../match/controls';
import { isErrorRoute, isLoginRoute } from '../../match/screen-kind';
import { isMarked } from '../../model/marks';
import type { Subject } from '../../model/observation';
import { isInApp, matchesPattern } from '../../model/route-patterns';
import { idOf, isRow, listIn, type Row } from '../../network/answers/answers';
import { kindOf, readBodies } from '../../network/calls';
import { riskOfPath } from '../../network/writes/links';
import { groupBy } from '../../text/collections';
import { parseJson } from '../../text/json';
import { Crawler, takeFirst } from '../crawler';
import { leadsToScreen } from '../survey/leads';
import { showsScreen } from '../survey/loads';
import { RouteNames } from '../survey/route-names';
import { vetLink } from '../vetting';
import { worthOfRecord, worthOfRow } from './scores';
import { listHolding, recordIn, stemOf, type Batch, type Visit } from './visit';

const MOST_SCREENS = 30;
const RECORDS_TRIED = 3;
const TABS = 3;

/** Follows the reference's links as one login, and keeps what each screen loaded. Of the records on offer it keeps the best. */
export class ProfileWalk {
  private readonly names: RouteNames;
  private readonly inTurn = pLimit(TABS);

  constructor(
    private readonly app: App,
    private readonly declared: string[],
  ) {
    this.names = new RouteNames(declared);
  }

  async run(): Promise<Visit[]> {
    const named = this.app.config.survey.paths;
    const isPlain = (path: string): boolean => stemOf(this.names.routeOf(path)) === undefined;
    const start = await this.crawl(['/', ...named], isPlain, []);
    const hash = start.some(({ path }) => /^\/#!?\//.test(path)) ? '/#' : '';
    const screens = await this.crawl(
      this.declared.map((route) => hash + route),
      isPlain,
      start,
    );

    const leads = [...named, ...screens.flatMap(({ links }) => links)].flatMap((path) => {
      const route = this.names.routeOf(path);
      return stemOf(route) === undefined ? [] : { route, path };
    });
    const visits = [...screens];
    for (const [stem, group] of groupBy(leads, ({ route }) => stemOf(route) ?? '')) {
      if (visits.length >= MOST_SCREENS) break;
      const forced = group.filter(({ path }) => named.includes(path));
      visits.push(...(await this.bestRecord(stem, forced.length > 0 ? forced.slice(0, 1) : group, screens)));
    }
    return visits;
  }

  /** Ranks the records by their rows, and then the best few by all that their own screens load. */
  private async bestRecord(stem: string, leads: Pick<Visit, 'route' | 'path'>[], screens: Visit[]): Promise<Visit[]> {
    const records = [...groupBy(leads, (lead) => recordIn(lead) ?? '')];
    const rows =
      listHolding(
        records.map(([id]) => id),
        screens,
      )?.rows ?? [];
    const worth = (id: string): number => worthOfRow(rows.find((row) => idOf(row) === id));
    const tried = records.toSorted(([a], [b]) => worth(b) - worth(a)).slice(0, RECORDS_TRIED);
    const trees = await Promise.all(
      tried.map(([id, own]) => {
        const isIts = (path: string): boolean => {
          const route = this.names.routeOf(path);
          return stemOf(route) === stem && recordIn({ route, path }) === id;
        };
        return this.crawl(
          own.map(({ path }) => path),
          isIts,
          [],
        );
      }),
    );
    return trees.toSorted((a, b) => worthOfRecord(b) - worthOfRecord(a))[0] ?? [];
  }

  private async crawl(from: string[], isWanted: (path: string) => boolean, done: Visit[]): Promise<Visit[]> {
    const [queue, visits] = [[...from], [...done]];
    const asked = new Set(done.map(({ route }) => route));
    const isDue = (path: string): boolean => {
      const route = this.names.routeOf(path);
      const isLeftOut =
        riskOfPath(path, this.app) !== undefined ||
        isLoginRoute(route) ||
        isErrorRoute(route) ||
        matchesPattern(this.app.config.ignore.routes, route);
      return isWanted(path) && !isLeftOut && asked.size < MOST_SCREENS && !asked.has(route) && Boolean(asked.add(route));
    };
    await new Crawler<string, Visit | undefined>({
      next: () => takeFirst(queue, isDue),
      visit: (path) => this.inTurn(() => this.visit(path)),
      learn(_path, visit) {
        if (!visit) return;
        if (!visits.some(({ route }) => route === visit.route)) visits.push(visit);
        asked.add(visit.route);
        queue.push(...visit.links);
      },
    }).run();
    return visits;
  }

  private visit(path: string): Promise<Visit | undefined> {
    const work = async (tab: Tab): Promise<Visit | undefined> => {
      const view = await new Driver(tab, path, NO_RENAMES).open();
      if (!showsScreen(view) || !isInApp(view.landed)) return undefined;
      this.names.learnFrom(view.subjects);
      const route = this.names.routeOf(view.landed);
      const links: Subject[] = [];
      for (const link of [...view.subjects, ...view.unseen].filter(leadsToScreen))
        if (!(await vetLink(this.app, path, link))) links.push(link);
      const visit: Visit = {
        route,
        path: route === this.names.routeOf(path) ? path : view.landed,
        batches: [],
        grants: new Map(),
        links: links.flatMap(({ instances }) => instances.map(({ destination }) => destination)),
      };
      const { traffic } = tab;
      for (const [exchange, body] of await readBodies(
        traffic.exchanges.filter((each) => kindOf(each) === 'data' && !traffic.isIgnored(each)),
      )) {
        const calls = callsOn(tab, [exchange]);
        const [[endpoint, [call]] = ['', []]] = byEndpoint({ ...view, calls }, route);
        if (!call || call.write || call.thirdParty || hasFailed(call)) continue;
        const answer = parseJson(body);
        const counted = Number(exchange.response?.headers()['x-total-count']);
        visit.batches.push(...batchIn(endpoint, answer, Number.isNaN(counted) ? undefined : counted));
        if (grantsIn(answer).length > 0) visit.grants.set(call.path, grantsIn(answer));
      }
      return visit;
    };
    return Tab.using(this.app, 'desktop', work);
  }
}

function batchIn(endpoint: string, answer: unknown, counted?: number): Batch[] {
  const list = listIn(answer);
  const record = [answer, isRow(answer) && answer.data].find((value): value is Row => isRow(value) && idOf(value) !== undefined);
  if (!list) return record ? [{ endpoint, rows: [record], isList: false }] : [];
  const rows = list.rows.filter((row) => !isMarked(JSON.stringify(row)));
  const total = list.total ?? counted;
  return [{ endpoint, rows, isList: true, total: total && total - (list.rows.length - rows.length) }];
}
