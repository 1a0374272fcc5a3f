import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { resolveConfig } from '../../src/config/define';
import { writeProfile } from '../../src/config/profile';
import { Sessions } from '../../src/environment/logins/sessions';
import { RightsSwitcher } from '../../src/environment/rights/switcher';
import { profileSchema } from '../../src/model/profile';
import { sharedBrowser } from '../support/judge-pair';
import { serve } from '../support/site';

const SCORES = { volume: 1, usability: 1, variety: 1, configuration: 1, safety: 1 };
const ALL = ['order:close', 'order:view'];

/** Takes a permission away twice. Says whether a read could run beside the second time, and whether one that counted saw the change. */
async function switchTwice({ sharesRole, grant = 'order:close' }: { sharesRole: boolean[]; grant?: string }) {
  const state = { permissions: ALL, modules: ['files'], round: 0 };
  const told = () => (sharesRole[state.round] ? state.permissions : ALL);
  const site = await serve({ '/api/session': (_request, response) => response.end(JSON.stringify({ permissions: told() })) });
  const folder = mkdtempSync(path.join(tmpdir(), 'parity-test-'));
  const adapter = {
    read: async () => ({ permissions: state.permissions, modules: state.modules }),
    write: async (rights: object) => Object.assign(state, rights),
  };
  const login = (username: string) => ({ username, signIn: async () => undefined });
  const app = { url: site.url };
  const config = resolveConfig(
    { reference: app, candidate: app, login: login('chief'), access: { login: login('tester'), adapter } },
    folder,
    'The config',
  );
  writeProfile(
    config,
    profileSchema.parse({
      schemaVersion: 1,
      login: 'chief',
      why: [],
      grantsAt: '/api/session',
      logins: [{ name: 'chief', grants: ALL, rows: 1, scores: SCORES, can: [], cannot: [], records: {} }],
    }),
  );
  const switcher = new RightsSwitcher(config, new Sessions(config, sharedBrowser));
  const take = (work: () => Promise<unknown>) =>
    switcher.switching({ without: [grant], ways: [] }, () => switcher.keeping('reference', (each) => each !== grant, work));
  try {
    await take(async () => undefined);
    state.round++;
    let [ranBeside, isTaken] = [false, false];
    let reading: Promise<string[]> | undefined;
    await take(async () => {
      isTaken = true;
      reading = switcher.unchanged(async () => ((ranBeside ||= isTaken), told()));
      await pause(300);
      isTaken = false;
    });
    return { ranBeside, read: await reading, after: state.permissions };
  } finally {
    await site.close();
    rmSync(folder, { recursive: true });
  }
}

test.concurrent.for([
  ['reads go on beside a change that only the switched login feels', { sharesRole: [false, false] }, true],
  ['they wait for one that the main login was seen to feel', { sharesRole: [true, true] }, false],
  ['and for a module, which is everyone’s', { sharesRole: [false, false], grant: 'files@module' }, false],
  [
    'one that proves to reach the main login after all has the reads beside it made again',
    { sharesRole: [false, true] },
    undefined,
  ],
] as const)('%s', async ([, { sharesRole, ...rest }, ranBeside]) => {
  expect(await switchTwice({ sharesRole: [...sharesRole], ...rest })).toEqual({
    ranBeside: ranBeside ?? expect.any(Boolean),
    read: ALL,
    after: ALL,
  });
});
