import type { Browser } from '@playwright/test';
import { loginNamed, mainLogin, NOBODY, passwordOf } from '../../config/logins';
import { Tab } from '../../driver/tab/tab';
import type { ParityConfig } from '../../model/config';
import { firstLine, LoginError } from '../../model/errors';
import type { Side } from '../../model/finding';
import type { Login, SignIn } from '../../model/login';
import { sessionFromFile, sessionOn, type Session } from '../../network/session';
import { within } from '../../system/deadline';
import { borrowSession } from './attach';
import { logInByForm } from './login-form';

/** Long enough for someone to confirm a second factor. */
const SIGN_IN_TIMEOUT_MS = 120_000;

/** Logs in to one app as the config says. With no login in the config, the session is empty. */
export async function logIn(browser: Browser, config: ParityConfig, side: Side, name = mainLogin(config)): Promise<Session> {
  if (name === NOBODY) return {};
  const login = loginNamed(config, name);
  if (!login) throw new LoginError(`The config has no login "${name}".`, 'Add it to "logins", or run "parity plan".');
  const { storageState, attach, signIn } = login;
  if (storageState !== undefined) return { ...sessionFromFile(storageState), login: name };
  if (attach !== undefined) return { ...(await borrowSession(attach, config, side)), login: name };
  return Tab.using({ browser, config, side, session: {}, isolated: true }, 'desktop', async (tab) => {
    tab.blocker.signsIn = true;
    const session = await (signIn ? logInByFunction(tab, login, signIn, name) : logInByForm(tab, login));
    return { ...session, authorization: authorizationOf(tab), login: name };
  });
}

const authorizationOf = ({ traffic, address }: Tab): string | undefined =>
  traffic.exchanges
    .filter(({ url }) => !address.isOtherSite(url))
    .flatMap(({ request }) => request.headers().authorization ?? [])
    .at(-1);

async function logInByFunction(tab: Tab, login: Login, signIn: SignIn, name: string): Promise<Session> {
  const { page, app, redactor } = tab;
  const { side, config } = app;
  // The function is the user's own, and so is whatever it sends.
  tab.blocker.admits = () => true;
  page.setDefaultTimeout(config.timeouts.load);
  const context = { page, side, url: config[side].url, username: login.username, password: passwordOf(login) };
  const attempt = (async () => void (await signIn(context)))().catch((error: unknown) => redactor.log(firstLine(error)));
  const fault = await within(SIGN_IN_TIMEOUT_MS, attempt, `it did not return in ${SIGN_IN_TIMEOUT_MS / 1000} s`);
  if (fault !== undefined)
    throw new LoginError(
      `The signIn function of the login "${name}" failed in the ${side}: ${fault}`,
      'Correct it in the config.',
    );
  if (page.url().startsWith('http')) await tab.settle();
  return sessionOn(page);
}
