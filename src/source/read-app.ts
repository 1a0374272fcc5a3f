import { sha256 } from '../model/ids';
import type { Inventory } from '../model/inventory';
import type { SourceOptions } from '../model/source-options';
import { angular } from './angular';
import type { MenuRow } from './backend/menus';
import { newMachine } from './evaluate';
import { evaluate } from './evaluate/expressions';
import type { Machine } from './evaluate/machine';
import { scopeAround } from './evaluate/modules';
import { field } from './evaluate/values';
import { addFacts, emptyFacts, type Facts } from './facts';
import { assembleInventory } from './inventory';
import { SCRIPT } from './project/files';
import { Project } from './project/project';
import { catalogueFiles, Translations } from './project/translations';
import { react } from './react';
import type { Framework } from './reader';
import { watchRequests } from './requests';
import { runTask } from './tasks';
import { traceOf } from './trace';
import { watchSchemas } from './validation/schemas';
import { tableElements } from './view/expand';
import { vue } from './vue';

const FRAMEWORKS: Framework[] = [vue, angular, react];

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
    const columns = /^use\w*Table$/.test(callee.name) ? field(args[0], 'columns') : undefined;
    if (columns) machine.opened.push(tableElements('column', columns, site.place));
  });
}

export async function readApp(folder: string, menus: MenuRow[], options: SourceOptions, cacheDir?: string): Promise<Inventory> {
  const project = new Project(folder, options.ignore, cacheDir);
  const mounted = project.entries();
  const implied = FRAMEWORKS.flatMap((framework) => framework.entries?.(project, menus) ?? []);
  project.reach(
    mounted.length + implied.length > 0 ? [...mounted, ...implied] : project.files.filter((file) => SCRIPT.test(file)),
  );
  const used = FRAMEWORKS.filter((framework) => framework.uses(project));
  // React that is only imported, beside another framework's app, is a widget and not a second app.
  const frameworks = used.filter(
    (framework) => framework !== react || used.length === 1 || project.filesMarked('react-root').length > 0,
  );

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
    addFacts(
      facts,
      runTask(machine, framework.name, { file: mounted[0] ?? '.', line: 1 }, () => framework.read(machine, menus)),
    );
  }
  for (const file of frameworks.length > 0 ? project.filesMarked('request') : [])
    addFacts(facts, declaredRequests(machine, file));
  project.cache.save();
  const names = frameworks.map(({ name }) => name);
  const inventory = assembleInventory(project, names, facts);
  return { ...inventory, trace: traceOf(project, [...mounted, ...implied], facts, inventory.routes) };
}
