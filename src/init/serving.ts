import path from 'node:path';
import type { Both } from '../model/finding';
import { relativePosix } from '../system/files';
import type { FrontEnd } from './front-ends';
import { filesBelow, holds, manifestIn } from './manifests';
import { managerOf, runProgram, runScript } from './package-manager';
import { portInCode, portInEnv, portInScript } from './ports';

interface Serving {
  port: number;
  /** Absent when no script serves the app. */
  start?: string;
  /** What a person has to check about the two. */
  doubt?: string;
}

interface Server {
  command: RegExp;
  port: number;
  /** It serves what `build` made. */
  isBuilt?: boolean;
  /** It takes no --port. */
  isFixed?: boolean;
  /** The file, and the key in it, that may name another port. */
  setting?: [pattern: string, key: string];
}

const SERVERS: Server[] = [
  { command: /\bvite preview\b/, port: 4173, isBuilt: true, setting: ['vite.config.*', 'preview'] },
  { command: /\bvite(?: (?:dev|serve)\b| -|$)/, port: 5173, setting: ['vite.config.*', 'server'] },
  { command: /\bnext start\b/, port: 3000, isBuilt: true },
  { command: /\bnext(?: dev\b| -|$)/, port: 3000 },
  { command: /\bnux[ti](?: dev\b| -|$)/, port: 3000, setting: ['nuxt.config.*', 'devServer'] },
  { command: /\bng serve\b/, port: 4200 },
  { command: /\bvue-cli-service serve\b/, port: 8080, setting: ['vue.config.*', 'devServer'] },
  { command: /\bwebpack(?:-dev-server| serve)\b/, port: 8080, setting: ['webpack*.{js,cjs,mjs,ts}', 'devServer'] },
  { command: /\brsbuild(?: dev\b| -|$)/, port: 3000, setting: ['rsbuild.config.*', 'server'] },
  { command: /\bparcel (?!build|watch)/, port: 1234 },
  { command: /\bember s(?:erve)?\b/, port: 4200 },
  { command: /\b(?:react-scripts|craco|react-app-rewired) start\b/, port: 3000, isFixed: true },
];
const SCRIPTS = ['start', 'dev', 'serve', 'preview'];
const GUESSED_PORT = 3000;

/** How one app is served. `on` gives its command, which can serve on another port unless it is fixed. */
interface Way extends Omit<Serving, 'start'> {
  isFixed: boolean;
  on(port: number): string | undefined;
}

function wayOf(root: string, { folder, workspace, server: own }: FrontEnd): Way {
  const manager = managerOf(folder);
  // Both sh and cmd.exe understand this.
  const inFolder = (place: string, ...commands: string[]): string => {
    const name = relativePosix(root, place);
    return [...(name === '' ? [] : [`cd ${/^[\w./@-]+$/.test(name) ? name : `"${name}"`}`]), ...commands].join(' && ');
  };
  if (own) return { port: own.port, isFixed: false, on: (other) => inFolder(folder, own.command(folder, other)) };
  const { scripts } = manifestIn(folder);
  const served = [...SCRIPTS, ...Object.keys(scripts)].flatMap((name) => {
    const server = SERVERS.find(({ command }) => command.test(scripts[name]?.trim() ?? ''));
    return server ? [{ name, server }] : [];
  });
  // A build loads faster and is what ships. But with settings for each mode, it may call the production back end.
  const mayBuild = 'build' in scripts && !holds(folder, '.env.production', '.env.development');
  const { name = SCRIPTS.find((each) => each in scripts), server } =
    served.find((each) => mayBuild && each.server.isBuilt) ?? served.find((each) => !each.server.isBuilt) ?? {};

  if (workspace && !server) {
    const { program, project, port = 4200 } = workspace;
    const on = (other: number): string =>
      inFolder(workspace.folder, runProgram(manager, program, 'serve', project, '--port', String(other)));
    return { port, isFixed: false, on };
  }
  if (name === undefined)
    return {
      port: GUESSED_PORT,
      isFixed: false,
      on: () => undefined,
      doubt: 'No script serves it: correct "url", and add "start".',
    };

  const script = scripts[name] ?? '';
  const [pattern, key] = server?.setting ?? [];
  // A server's own file, or a tool's --config.
  const given = script
    .split(/[\s=]+/)
    .filter((word) => /\.[cm]?[jt]s$/.test(word))
    .map((file) => path.join(folder, file));
  const files = given.length === 0 && pattern ? filesBelow(folder, pattern, 0) : given;
  const named =
    portInScript(script) ??
    (!server || server.isFixed ? portInEnv(folder) : undefined) ??
    files.map((file) => portInCode(file, key)).find(Boolean) ??
    workspace?.port ??
    server?.port;
  const port = named ?? GUESSED_PORT;
  const build = server?.isBuilt || (!server && name !== 'dev' && 'build' in scripts) ? [runScript(manager, 'build')] : [];
  return {
    port,
    // Given twice, the flag is an error to some servers.
    isFixed: !server || server.isFixed === true || portInScript(script) !== undefined,
    doubt: named === undefined ? `The port is a guess, since "${script}" names none.` : undefined,
    on: (other) => inFolder(folder, ...build, runScript(manager, name, other === port ? [] : ['--port', String(other)])),
  };
}

/** A command and a port for each app. Where both would take one port, one moves to the next. */
export function servingOf(root: string, apps: Both<FrontEnd>): Both<Serving> {
  const [reference, candidate] = [wayOf(root, apps.reference), wayOf(root, apps.candidate)];
  const isShared = reference.port === candidate.port;
  const moved = !isShared ? undefined : candidate.isFixed && !reference.isFixed ? reference : candidate;
  const serve = (way: Way): Serving => {
    const port = way.port + Number(way === moved);
    if (way !== moved || !way.isFixed) return { port, start: way.on(port), doubt: way.doubt };
    return { port, start: way.on(way.port), doubt: `Both apps would take port ${way.port}. Make this one serve on ${port}.` };
  };
  return { reference: serve(reference), candidate: serve(candidate) };
}
