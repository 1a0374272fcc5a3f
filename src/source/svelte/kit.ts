// SvelteKit's routes: folders with a page, inside layouts, behind the `load` functions and the server's hook.
import path from 'node:path';
import { CURRENT_ROUTE, type Machine } from '../evaluate/machine';
import { exported } from '../evaluate/modules';
import { spreadInto } from '../evaluate/operands';
import { admissionOf } from '../evaluate/refusals';
import {
  constant,
  field,
  native,
  NOTHING,
  spellingsOf,
  type Struct,
  structOf,
  unknown,
  type Value,
  withRest,
} from '../evaluate/values';
import type { Formula } from '../gates/formula';
import type { Project } from '../project/project';
import { onServer } from '../requests';
import { pathOfFile, routeFiles } from '../routes/file-routes';
import { shapeOf } from '../routes/paths';
import type { RouteRecord } from '../routes/records';
import { htmlElement } from '../server/templates';
import { elementFor } from '../view/create-element';
import { PAGE_DATA, RUN_ACTION } from './component';

interface KitFile {
  file: string;
  folder: string;
  /** `+page`, `+layout.server` and so on, and `.svelte` after the name of a component. */
  role: string;
}

export function kitFiles(project: Project): KitFile[] {
  const hooks = project.files
    .filter((file) => /^(src\/)?hooks\.server\.[jt]s$/.test(file))
    .map((file) => ({ file, folder: '.', role: 'hooks' }));
  const files = routeFiles(
    project,
    'routes',
    /(?<=(^|\/)\+(page|layout)[^/]*)(?<=\.svelte)$|(?<=(^|\/)\+(page|layout)[^/]*)\.[jt]s$/,
  ).map(({ file, below }) => ({
    file,
    folder: path.posix.dirname(below),
    role: path.posix.basename(below).replace(/@[^.]*/, ''),
  }));
  return files.some(({ role }) => role === '+page.svelte') ? [...files, ...hooks] : [];
}

const foldersDownTo = (folder: string): string[] =>
  folder === '.' ? [folder] : [...foldersDownTo(path.posix.dirname(folder)), folder];

class Kit {
  constructor(
    private readonly machine: Machine,
    private readonly files: KitFile[],
  ) {}

  private fileIn(folder: string, role: string): string | undefined {
    return this.files.find((each) => each.folder === folder && each.role === role)?.file;
  }

  private exportOf(folder: string, role: string, name: string): Value | undefined {
    const file = this.fileIn(folder, role);
    return file === undefined ? undefined : exported(this.machine, file, name);
  }

  private eventOf(folder: string, data: Struct): Struct {
    return withRest({
      locals: unknown('locals', { key: 'locals', origin: 'session', library: 'kit' }),
      url: withRest({ pathname: field(this.machine.recall(CURRENT_ROUTE), 'path') ?? unknown('pathname') }),
      route: structOf({ id: constant(path.posix.join('/', folder)) }),
      fetch: unknown('fetch', { library: 'global' }),
      parent: native(() => data),
      data,
    });
  }

  /** Runs all that loads before a page or a layout is drawn. What its outer layouts fetch is theirs. */
  private load(folder: string, kind: string): { data: Struct; gate: Formula } {
    const { machine } = this;
    const data: Struct = { kind: 'struct', props: new Map(), rest: (key) => unknown(key, { key: `data.${key}` }) };
    const event = this.eventOf(folder, data);
    const loadIn = (place: string, role: string): void => {
      onServer(machine, () =>
        spreadInto(machine, data.props, machine.invoke(this.exportOf(place, `${role}.server`, 'load') ?? NOTHING, [event])),
      );
      spreadInto(machine, data.props, machine.invoke(this.exportOf(place, role, 'load') ?? NOTHING, [event]));
    };
    const { gate } = admissionOf(machine, () => {
      const asked = machine.facts.endpoints.length;
      machine.invoke(this.exportOf('.', 'hooks', 'handle') ?? NOTHING, [structOf({ event, resolve: unknown('resolve') })]);
      for (const outer of foldersDownTo(folder).slice(0, kind === '+page' ? undefined : -1)) loadIn(outer, '+layout');
      machine.facts.endpoints.length = asked;
      loadIn(folder, kind);
    });
    return { data, gate };
  }

  /** `?/save` is an action of this page, and `/login?/send` one of that. */
  private runAction(folder: string, address: Value): Value {
    const spelled =
      address.kind === 'unknown'
        ? ''
        : (spellingsOf(address)[0] ?? []).map((part) => (typeof part === 'string' ? part : ':id')).join('');
    const [page = '', name = 'default'] = spelled.split(/\?\/(\w+)/);
    const other = this.files.find((each) => page !== '' && shapeOf(pathOfFile(each.folder)) === page)?.folder;
    const action = field(this.exportOf(other ?? folder, '+page.server', 'actions'), name) ?? NOTHING;
    return onServer(this.machine, () => this.machine.invoke(action, [this.eventOf(folder, structOf({}))]));
  }

  private record(file: string, folder: string, children?: RouteRecord[]): RouteRecord {
    const { machine } = this;
    const place = { file, line: 1 };
    let gate: Formula = true;
    const view = (): Value => {
      const loaded = this.load(folder, children ? '+layout' : '+page');
      gate = loaded.gate;
      machine.keep(PAGE_DATA, loaded.data);
      machine.keep(
        RUN_ACTION,
        native(([address = NOTHING]) => this.runAction(folder, address)),
      );
      const element = elementFor(() => exported(machine, file, 'default') ?? NOTHING, place);
      element.props.set('data', () => loaded.data);
      if (children) element.props.set('children', () => native(() => htmlElement('outlet', {}, place)));
      return element;
    };
    return {
      path: pathOfFile(folder),
      place,
      when: true,
      view,
      source: structOf({}),
      guard: children ? undefined : () => gate,
      children: () => children ?? [],
      onlyLayout: true,
    };
  }

  records(folder = '.'): RouteRecord[] {
    const inner = new Set(
      this.files
        .flatMap((each) => foldersDownTo(each.folder))
        .filter((each) => each !== '.' && path.posix.dirname(each) === folder),
    );
    const [page, layout] = [this.fileIn(folder, '+page.svelte'), this.fileIn(folder, '+layout.svelte')];
    const records = [...(page ? [this.record(page, folder)] : []), ...[...inner].flatMap((next) => this.records(next))];
    return layout && records.length > 0 ? [this.record(layout, folder, records)] : records;
  }
}

export const kitRecords = (machine: Machine): RouteRecord[] => new Kit(machine, kitFiles(machine.project)).records();
