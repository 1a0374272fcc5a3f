import { mainLogin, NOBODY, switchedLogin } from '../../config/logins';
import { meansOf } from '../../config/means';
import { Driver } from '../../driver/driver';
import type { ProbeTarget } from '../../driver/probes/probe';
import { sessionsOf, type App } from '../../driver/tab/app';
import { Tab } from '../../driver/tab/tab';
import { isWall } from '../../match/screen-kind';
import type { ParityConfig } from '../../model/config';
import type { Denial } from '../../model/permissions';
import { bestRoute } from '../../model/route-patterns';
import { tabsIn, withoutTabs, withTabs } from '../../model/tabs';
import { readBodies } from '../../network/calls';
import { parseJson } from '../../text/json';
import { listOf } from '../../text/words';
import { grantsIn, keepsOf, spellGrant } from './grants';
import { RightsRewriter, tellsRights } from './rewriting';
import { NotArranged, rightsSwitcherOf } from './switcher';

/** The login that has what the denial lacks. */
export const permittedLogin = (denial: Denial, config: ParityConfig): string =>
  meansOf(denial, config) === 'adapter' ? switchedLogin(config) : mainLogin(config);

type Work<T> = (driver: Driver) => Promise<T>;

type Screen = Omit<ProbeTarget, 'files'>;

function drive<T>({ session }: App, { app, path, renames }: Screen, work: Work<T>): Promise<T> {
  return Tab.using({ ...app, session }, 'desktop', (tab) => work(new Driver(tab, path, renames)));
}

/** Does the work on the same screen, in a page of another login. */
export async function asLogin<T>(login: string, from: Screen, work: Work<T>): Promise<T> {
  const { app } = from;
  const { result, wall } = await sessionsOf(app).using(app.side, login, (other) =>
    drive(other, from, async (driver) => {
      const own = await work(driver);
      // An app may answer a forbidden screen with its login form. A dead session gets that everywhere.
      const isWalled = login !== NOBODY && driver.first !== undefined && isWall(driver.first);
      return { result: own, wall: isWalled && isWall(await driver.open('/')) };
    }),
  );
  if (wall) throw new NotArranged(`The ${app.side} asks "${login}" to log in, also after the session was renewed.`);
  return result;
}

/** Does the work on the same screen, as someone with fewer rights. Throws `NotArranged` unless the app is shown to know of that. */
export async function asDenied<T>(denial: Denial, from: Screen, work: Work<T>): Promise<T> {
  const { app } = from;
  const { config, side } = app;
  const keeps = keepsOf(denial, config, side);
  const means = meansOf(denial, config);
  if (means === 'login' || means === 'signed-out') return asLogin(denial.login ?? NOBODY, from, work);
  if (means === 'rewrite')
    return asLogin(mainLogin(config), from, async (driver) => {
      const rewriter = new RightsRewriter(app, keeps);
      driver.tab.network.route((route) =>
        rewriter.isMeant(route.request) ? route.alter((text) => rewriter.rewrite(text)) : undefined,
      );
      const result = await work(driver);
      if (rewriter.hasFired || driver.first?.load.outcome !== 'settled') return result;
      throw new NotArranged(
        `The ${side} was not told these rights in an answer that could be rewritten. Give access.adapter or more logins in the config.`,
      );
    });

  const proven: Work<T> = async (driver) => {
    const result = await work(driver);
    const left = (await grantsToldTo(driver.tab)).filter((grant) => !keeps(grant) && denial.without !== undefined);
    if (left.length === 0) return result;
    throw new NotArranged(
      `access.adapter reported success, but the ${side} is still told ${listOf(left.map(spellGrant))}. If rights are fixed at login, set access.relogin.`,
    );
  };
  const sessions = sessionsOf(app);
  const login = switchedLogin(config);
  // The session must not be made while its rights are cut.
  await sessions.app(side, login);
  return rightsSwitcherOf(config, sessions).keeping(side, keeps, async () =>
    config.access.relogin ? drive(await sessions.fresh(side, login), from, proven) : asLogin(login, from, proven),
  );
}

async function grantsToldTo({ traffic, app }: Tab): Promise<string[]> {
  const bodies = await readBodies(traffic.exchanges.filter(({ url }) => tellsRights(app, url)).slice(-1), { code: false });
  return [...bodies.values()].flatMap((body) => grantsIn(parseJson(body)));
}

/** The path of another record on the same route. The first parameter is the record's. */
export function withRecord(route: string, path: string, id: string): string {
  const at = (bestRoute([route], path) ?? '').split('/').findIndex((segment) => segment.startsWith(':'));
  const [, start = '', rest = ''] = /^(\/#!?(?=\/))?(.*)$/.exec(withoutTabs(path)) ?? [];
  return at < 0 ? path : withTabs(start + rest.split('/').with(at, id).join('/'), tabsIn(path));
}
