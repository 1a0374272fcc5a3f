import path from 'node:path';
import { z } from 'zod';
import { unique } from '../text/collections';
import { readSpare } from '../system/files';
import { filesBelow, holds, manifestIn, upFrom } from './manifests';
import { type ServerApp, serverAppAt, serverFolders } from './server-apps';

export interface FrontEnd {
  folder: string;
  framework?: string;
  /** The framework's major version. */
  major?: number;
  /** Its own server draws its pages. */
  server?: ServerApp;
  /** It is one project of an Angular or Nx workspace, which serves it. */
  workspace?: { folder: string; program: 'ng' | 'nx'; project: string; port?: number };
}

/** By package, and the first wins: an app may embed a widget of a later one. */
const FRAMEWORKS = {
  '@angular/core': 'Angular',
  nuxt: 'Nuxt',
  vue: 'Vue',
  next: 'Next.js',
  svelte: 'Svelte',
  'solid-js': 'Solid',
  'ember-source': 'Ember',
  angular: 'AngularJS',
  'react-dom': 'React',
  react: 'React',
  preact: 'Preact',
  knockout: 'Knockout',
  backbone: 'Backbone',
  jquery: 'jQuery',
};
/** For an app whose dependencies are declared above it, beside another app's. */
const TELLTALES = {
  '*.vue': 'vue',
  '{*.component.ts,app.config.ts}': '@angular/core',
  '*.svelte': 'svelte',
  '*.{jsx,tsx}': 'react',
};
const PAGES = ['', 'public/', 'src/', 'app/', 'src/main/webapp/'].map((folder) => `${folder}index.html`);

const portSchema = z.object({ serve: z.object({ options: z.object({ port: z.number() }) }) });
const projectSchema = z.looseObject({
  name: z.string().optional(),
  root: z.string().default(''),
  projectType: z.string().optional(),
});
const bowerSchema = z.object({ dependencies: z.record(z.string(), z.string()) });
const angularSchema = z.object({ projects: z.record(z.string(), projectSchema) });
const portIn = ({ architect, targets }: z.infer<typeof projectSchema>): number | undefined =>
  portSchema.safeParse(architect ?? targets).data?.serve.options.port;

function frameworkIn(folder: string): Pick<FrontEnd, 'framework' | 'major'> {
  const own = { ...readSpare(bowerSchema, path.join(folder, 'bower.json'))?.dependencies, ...manifestIn(folder).dependencies };
  const name =
    Object.keys(FRAMEWORKS).find((each) => each in own) ??
    Object.entries(TELLTALES).find(([pattern]) => filesBelow(folder, pattern, 4).length > 0)?.[1];
  if (name === undefined) return {};
  const range = upFrom(folder).flatMap((place) => manifestIn(place).dependencies[name] ?? [])[0];
  const major = /^\D{0,2}(\d+)/.exec(range ?? '')?.[1];
  return { framework: FRAMEWORKS[name as keyof typeof FRAMEWORKS], major: major === undefined ? undefined : Number(major) };
}

function projectsOf(folder: string): FrontEnd[] {
  const projects = Object.entries(readSpare(angularSchema, path.join(folder, 'angular.json'))?.projects ?? {});
  return projects
    .filter(([, { projectType }]) => projectType === 'application')
    .map(([project, given]) => ({
      folder: path.resolve(folder, given.root),
      workspace: { folder, program: 'ng', project, port: portIn(given) },
    }));
}

/** Whatever is in a folder, as far as it can be told. */
export function frontEndAt(folder: string): FrontEnd {
  const ofAngular = upFrom(folder)
    .flatMap(projectsOf)
    .find((app) => app.folder === folder)?.workspace;
  const project = readSpare(projectSchema, path.join(folder, 'project.json'));
  const top = project && upFrom(folder).find((place) => holds(place, 'nx.json'));
  const ofNx = top && {
    folder: top,
    program: 'nx' as const,
    project: project.name ?? path.basename(folder),
    port: portIn(project),
  };
  const server = isApp(folder) ? undefined : serverAppAt(folder);
  if (server) return { folder, framework: server.framework, server };
  return { folder, ...frameworkIn(folder), workspace: ofAngular ?? (ofNx || undefined) };
}

/** A library of components has a framework too, but no page. */
function isApp(folder: string): boolean {
  const { dependencies, scripts } = manifestIn(folder);
  const drawsPages = ['next', 'nuxt', '@sveltejs/kit', '@react-router/dev'].some((name) => name in dependencies);
  const hasPages = holds(folder, 'app', 'pages', 'src/app', 'src/pages', 'src/routes', 'app.vue');
  const isConfigured = filesBelow(folder, '{next,nuxt}.config.*', 0).length > 0;
  const isBundled = Object.values(scripts).some((script) => /\bwebpack(-dev-server| serve)\b/.test(script));
  return holds(folder, ...PAGES) || ((drawsPages || isConfigured) && hasPages) || isBundled;
}

/** The front ends in a folder and below it. */
export function findFrontEnds(root: string, depth?: number): FrontEnd[] {
  const folders = unique(filesBelow(root, '{package,project,angular,bower}.json', depth).map((file) => path.dirname(file)));
  return unique([
    ...folders.filter(isApp),
    ...serverFolders(root, depth),
    ...folders.flatMap(projectsOf).map(({ folder }) => folder),
  ])
    .sort()
    .map(frontEndAt)
    .filter(({ framework }) => framework !== undefined);
}
