// The world model: pages, what is on them, who may do what, and how they connect.
import { unique } from '../text/collections';
import { byText } from '../text/words';
import type { MappedPage, World } from '../model/map';
import type { EventLog, MapEvent } from './events';

export class WorldModel {
  readonly gaps: string[] = [];
  private readonly pages = new Map<string, MappedPage>();
  private readonly links = new Map<string, World['links'][number]>();

  constructor(private readonly logins: readonly string[]) {}

  async consume(log: EventLog): Promise<void> {
    for await (const event of log) this.take(event);
  }

  get world(): World {
    const pages = [...this.pages.values()].map((page) => ({
      ...page,
      who: this.inOrder(page.who),
      actions: page.actions.map((action) => ({ ...action, who: this.inOrder(action.who) })).sort((a, b) => byText(a.id, b.id)),
    }));
    const links = [...this.links].sort(([a], [b]) => byText(a, b)).map(([, link]) => link);
    // The page that the map started at stays first.
    return {
      pages: [...pages.slice(0, 1), ...pages.slice(1).sort((a, b) => byText(a.route, b.route))],
      links: links.filter(({ from, to }) => from !== to && this.pages.has(from) && this.pages.has(to)),
    };
  }

  whoMay(route: string, id: string): string[] {
    return this.inOrder(this.pages.get(route)?.actions.find((action) => action.id === id)?.who ?? []);
  }

  private inOrder(who: readonly string[]): string[] {
    return this.logins.filter((login) => who.includes(login));
  }

  private take(event: MapEvent): void {
    if (event.type === 'gap') this.gaps.push(event.text);
    if (event.type === 'link') {
      const { from, to, label } = event;
      this.links.set(`${from} ${to}`, this.links.get(`${from} ${to}`) ?? { from, to, label });
    }
    if (event.type === 'page') {
      const { route, path, title, kind, objects, login } = event;
      const isOpen = kind === 'content' || kind === 'login-wall';
      const known = this.pages.get(route);
      const page =
        known && (known.who.length > 0 || !isOpen) ? known : { route, path, title, kind, objects, who: [], actions: [] };
      // A wall in the place of a page lets nobody in.
      this.pages.set(route, { ...page, who: kind === page.kind && isOpen ? unique([...page.who, login]) : page.who });
    }
    if (event.type === 'actions') {
      const actions = this.pages.get(event.page)?.actions ?? [];
      for (const { id, title } of event.actions) {
        const known = actions.find((action) => action.id === id);
        if (known) known.who = unique([...known.who, event.login]);
        else actions.push({ id, title, who: [event.login] });
      }
    }
    if (event.type === 'operated') {
      const action = this.pages.get(event.page)?.actions.find(({ id }) => id === event.action);
      if (action) action.target ??= event.target;
    }
  }
}
