import { sha256 } from '../model/ids';
import type { Inventory } from '../model/inventory';
import type { SourceOptions } from '../model/source-options';
import { angular } from './angular';
import { angularJs } from './angularjs';
import type { MenuRow } from './backend/menus';
import { django } from './django';
import { newMachine } from './evaluate';
import { evaluate } from './evaluate/expressions';
import type { Machine } from './evaluate/machine';
import { scopeAround } from './evaluate/modules';
import { watchNavigation } from './evaluate/refusals';
import { field } from './evaluate/values';
import { addFacts, emptyFacts, type Facts } from './facts';
import { flask } from './flask';
import { assembleInventory } from './inventory';
import { SCRIPT } from './project/files';
import type { MarkKind } from './project/marks';
import { Project } from './project/project';
import { catalogueFiles, Translations } from './project/translations';
import { rails } from './rails';
import { react } from './react';
import type { Framework } from './reader';
import { watchRequests } from './requests';
import { reachGlobbedViews } from './routes/globbed';
import { withFrameInShell } from './server/frame';
import { MAY_ASK, watchJqueryRules } from './server/scripts';
import { spring } from './spring';
import { svelte } from './svelte';
import { runTask } from './tasks';
import { traceOf } from './trace';
import { watchSchemas } from './validation/schemas';
import { tableElements } from './view/expand';
import { schemaIn, schemaFields } from './view/schema-fields';
import { vue } from './vue';

const CLIENTS: Framework[] = [vue, angular, angularJs, svelte, react];
const SERVERS: Framework[] = [django, flask, spring, rails];

/** Follows the app's imports, and tells which readers it needs. */
function frameworksOf(project: Project, entries: string[]): Framework[] {
  const servers = SERVERS.filter((framework) => framework.uses(project));
  const isServed = servers.length > 0 && project.filesSaying(SCRIPT, 'angular.module').length === 0;
  project.reach(
    entries.length > 0
      ? entries
      : isServed
        ? project.filesSaying(SCRIPT, ...MAY_ASK)
        : project.files.filter((file) => SCRIPT.test(file)),
  );
  project.globbed = reachGlobbedViews(project);
  const used = CLIENTS.filter((framework) => framework.uses(project));
  const hasRouter =
    ROUTERS.some((kind) => project.filesMarked(kind).length > 0) || project.filesMarked('injectable', 'config').length > 0;
  // React that is only imported beside another framework's app is a widget, and so is any app without routes on a server's pages.
  const clients = used.filter(
    (framework) => framework !== react || used.length === 1 || project.filesMarked('react-root').length > 0,
  );
  return [...(servers.length === 0 || hasRouter ? clients : []), ...servers];
}

const ROUTERS: MarkKind[] = ['router', 'angular-router', 'route-table', 'route-element'];

/** The requests that a file could make, whether or not a screen was seen to lead to them. */
function declaredRequests(machine: Machine, file: string): Facts {
  return runTask(machine, `requests ${file}`, { file, line: 1 }, () => {
    for (const mark of machine.project.parse(file).marks) {
      if (mark.kind === 'request') evaluate(machine, mark.node, scopeAround(machine, file, mark));
    }
    const { endpoints, senders } = machine.facts;
    machine.task.facts = { ...emptyFacts(), senders, endpoints: endpoints.map((endpoint) => ({ ...endpoint, called: false })) };
    return [];
  });
}

function watchLibraries(machine: Machine): void {
  machine.watchers.push((callee, args, site) => {
    watchRequests(machine, callee, args, site);
    watchSchemas(machine, callee, args, site);
    watchNavigation(machine, callee, args);
    watchJqueryRules(machine, callee, args);
    const schema = /^use\w*Form$/.test(callee.name) ? schemaIn(args[0]) : undefined;
    if (schema) machine.opened.push(schemaFields(schema, site.place));
    const columns = /^use\w*Table$/.test(callee.name) ? field(args[0], 'columns') : undefined;
    if (columns) machine.opened.push(tableElements('column', columns, site.place));
  });
}

export async function readApp(folder: string, menus: MenuRow[], options: SourceOptions, cacheDir?: string): Promise<Inventory> {
  const project = new Project(folder, options.ignore, cacheDir);
  const mounted = project.entries();
  const implied = CLIENTS.flatMap((framework) => framework.entries?.(project, menus) ?? []);
  const frameworks = frameworksOf(project, [...mounted, ...implied]);
  const machine = newMachine(
    project,
    await Promise.all(frameworks.map(async (framework) => framework.dialect())),
    options.gateHelpers ?? [],
  );
  const catalogues = catalogueFiles(project, options.locale);
  machine.translations = new Translations(machine, catalogues);
  machine.setting = sha256(
    JSON.stringify([project.layout(), menus, options, catalogues.map(({ file }) => project.content(file).hash)]),
  ).slice(0, 16);
  watchLibraries(machine);

  const facts = emptyFacts();
  for (const framework of frameworks) {
    const own = runTask(machine, framework.name, { file: mounted[0] ?? '.', line: 1 }, () => framework.read(machine, menus));
    addFacts(facts, framework.isServer ? withFrameInShell(own) : own);
  }
  for (const file of frameworks.length > 0 ? project.filesMarked('request') : [])
    addFacts(facts, declaredRequests(machine, file));
  project.cache.save();
  const names = frameworks.map(({ name }) => name);
  const inventory = assembleInventory(
    project,
    names,
    facts,
    frameworks.flatMap((framework) => framework.views?.(project) ?? []),
  );
  return { ...inventory, trace: traceOf(project, [...mounted, ...implied], facts, inventory.routes) };
}
