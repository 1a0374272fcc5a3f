import type { Browser } from '@playwright/test';
import { mainLogin, NOBODY } from '../config/logins';
import { launchBrowser } from '../driver/tab/launch';
import { Sessions } from '../environment/logins/sessions';
import { backEndOf } from '../environment/reset/back-end';
import { rightsSwitcherOf } from '../environment/rights/switcher';
import { startServers, type Servers } from '../environment/servers';
import { makeVault } from '../environment/vault';
import type { ParityConfig } from '../model/config';
import { SIDES, type Both, type Side } from '../model/finding';
import type { Session } from '../network/session';
import { takeSnapshot, type Snapshot } from '../store/snapshot';
import { tryAdapter } from './adapter';
import { tryBinding } from './binding';
import { Examination, ok, problem, skipped, type Answer, type Diagnosis } from './diagnosis';
import { examinePlan, examineSource } from './files';
import { loginsOf, tryLogin } from './logins';
import { tryReset } from './reset';

export type { Diagnosis } from './diagnosis';

/** Tries each assumption of a config. One that fails holds back only those that rest on it. */
export class Doctor {
  private readonly examination: Examination;
  private readonly servers: Partial<Both<Servers>> = {};
  private readonly builds: Partial<Both<string>> = {};
  private browser: Browser | undefined;

  constructor(
    private readonly config: ParityConfig,
    onAnswer: (diagnosis: Diagnosis) => void,
    private readonly say: (line: string) => void,
  ) {
    this.examination = new Examination(onAnswer);
  }

  async examine(): Promise<Diagnosis[]> {
    const { config, examination, servers } = this;
    const vault = makeVault();
    try {
      await examination.try('browser', async () => {
        this.browser = await launchBrowser(config.browser.executablePath);
        return ok(`Version ${this.browser.version()} starts.`);
      });
      await examineSource(config, examination);
      await examinePlan(config, examination);
      // Why there is none has been said, under "source".
      const snapshot = await (async () => takeSnapshot(config))().catch(() => undefined);
      // One command may serve both apps.
      for (const side of SIDES.toSorted((a, b) => Number(!config[a].start) - Number(!config[b].start)))
        await examination.try(`server/${side}`, () => this.tryServer(side, vault.folder));
      const { browser } = this;
      const sessions = browser && servers.reference && servers.candidate && new Sessions(config, async () => browser);
      const backEnd = sessions && backEndOf(config, sessions);
      const isReset = backEnd && (await examination.try('reset', () => backEnd.start(this.say).then(() => ok('It ran.'))));
      for (const side of SIDES) await this.examineApp(side, snapshot);
      if (backEnd && isReset) await examination.try('reset/proof', () => tryReset(config, sessions, backEnd));
      const { reference, candidate } = this.builds;
      if (reference && candidate)
        await examination.try('builds', () =>
          reference === candidate
            ? problem('Both URLs serve the same build.', 'Point reference.url at the old app and candidate.url at the new one.')
            : ok('The two URLs serve different builds.'),
        );
      return examination.diagnoses;
    } finally {
      await Promise.allSettled([this.browser?.close(), servers.reference?.stop(), servers.candidate?.stop()]);
      vault.remove();
    }
  }

  private async tryServer(side: Side, vault: string): Promise<Answer> {
    const { started } = (this.servers[side] = await startServers(this.config, vault, this.say, [side]));
    return ok(`${this.config[side].url} ${started[side] ? 'came up by its command' : 'was up already'}.`);
  }

  private async examineApp(side: Side, snapshot: Snapshot | undefined): Promise<void> {
    const { config, examination, browser } = this;
    const server = this.servers[side];
    const sessions = server && browser && new Sessions(config, async () => browser);
    const needs = (what: string): Answer => skipped(`It needs ${server ? what : 'the server'}.`);
    let session: Session | undefined;
    for (const login of loginsOf(config))
      await examination.try(`login/${side}${login === NOBODY ? '' : `/${login}`}`, async () => {
        if (!sessions) return needs('the browser');
        const { answer, seen } = await tryLogin(sessions, side, login);
        if (login !== mainLogin(config) || answer.status === 'problem') return answer;
        ({ session } = await sessions.app(side));
        this.builds[side] = seen?.build;
        return answer;
      });
    if (config.access.adapter)
      await examination.try(
        `adapter/${side}`,
        () =>
          sessions && session ? tryAdapter(config, rightsSwitcherOf(config, sessions), side, this.say) : needs('the main login'),
        'Correct access.adapter in the config: see docs/permissions.md.',
      );
    await examination.try(`binding/${side}`, () =>
      server && snapshot && config[side].source !== undefined
        ? tryBinding(config, side, snapshot, server.started[side], session ?? {})
        : needs('the source'),
    );
  }
}
