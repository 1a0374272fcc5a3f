import type { PlaywrightTestConfig, Project, ReporterDescription } from '@playwright/test';
import { portOf } from '../config/commands';
import { redactorOf } from '../config/logins';
import { httpCredentialsIn, secretsInUse } from '../config/use-secrets';
import type { AppConfig, ParityConfig } from '../model/config';
import { forBoth } from '../model/sides';
import { keepSecrets } from '../secrets/known';
import { ownFile } from '../system/own-files';
import { escapeRegExp } from '../text/words';
import { parityProjects, REPORTER } from './projects';
import { generatedSpecs } from './spec-files';

/** A Playwright config with the units' projects, the setup that starts the apps and logs in, and the reporter. */
export function withParity(given: ParityConfig, playwright: PlaywrightTestConfig = {}): PlaywrightTestConfig {
  const { extraHTTPHeaders, ignoreHTTPSErrors, proxy, clientCertificates } = playwright.use ?? {};
  const httpCredentials = httpCredentialsIn(playwright.use ?? {});
  const config: ParityConfig = {
    ...given,
    ...forBoth((side) => besideWebServer(given[side], playwright)),
    use: { httpCredentials, extraHTTPHeaders, ignoreHTTPSErrors, proxy, clientCertificates, ...given.use } as ParityConfig['use'],
  };
  redactorOf(config);
  keepSecrets([playwright, ...(playwright.projects ?? [])].flatMap(({ use = {} }) => secretsInUse(use)));
  // What Playwright does with no projects and no reporter has to be spelled out once ours are added.
  const { projects = [{}] } = playwright;
  const { globalSetup = [], reporter = projects.length === 0 ? [] : process.env.CI ? 'dot' : 'list' } = playwright;
  const reporters: ReporterDescription[] = typeof reporter === 'string' ? [[reporter]] : [...reporter];
  const ours = ownFiles(config);
  const withoutOurs = (project: Project): Project => ({
    ...project,
    testIgnore: [project.testIgnore ?? playwright.testIgnore ?? [], ours].flat(),
  });
  return {
    ...playwright,
    use: { parityConfig: config, ...playwright.use } as PlaywrightTestConfig['use'],
    projects: [...projects.map(withoutOurs), ...parityProjects(config)],
    globalSetup: [...[globalSetup].flat(), ownFile('dist/src/playwright/global-setup.js')],
    reporter: [...reporters, [REPORTER, { besideOwnTests: projects.length > 0 }]],
  };
}

/** Playwright has started its `webServer` before any test, so an app on that port is up already. */
function besideWebServer(app: AppConfig, { webServer = [] }: PlaywrightTestConfig): AppConfig {
  const ports = [webServer].flat().map(({ url, port }) => (url && URL.canParse(url) ? portOf(new URL(url)) : port));
  return ports.includes(portOf(new URL(app.url))) ? { ...app, reuse: true } : app;
}

/** File by file, since the user's own specs may share the folder. */
function ownFiles(config: ParityConfig): RegExp[] {
  const specs = generatedSpecs(config).map((file) => `^${escapeRegExp(file)}$`);
  return [new RegExp([`^${escapeRegExp(config.outDir)}[\\\\/]`, ...specs].join('|'))];
}
