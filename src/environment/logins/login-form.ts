import { passwordOf } from '../../config/logins';
import { typeSecret } from '../../driver/input/perform';
import { isOpener } from '../../driver/probes/menus';
import { elementOf } from '../../driver/read/enumerate';
import type { Tab } from '../../driver/tab/tab';
import { familyOf, spokenName } from '../../match/labels';
import { isLoginRoute, showsLoginForm, SIGN_IN } from '../../match/screen-kind';
import { subjectsOf } from '../../match/subjects';
import { LoginError, ParityError } from '../../model/errors';
import type { Login } from '../../model/login';
import type { Control } from '../../model/observation';
import { sessionOn, type Session } from '../../network/session';

const USUAL_PATHS = ['/login', '/signin', '/#/login'];
const USERNAME = /user|e-?mail|login|account|name|benutzer|identifiant|usuario|账号|用户/i;
const GOES_ON = /^(next|continue|submit|weiter|suivant|go|enter)\b/i;
export const LOGIN_ENDPOINT = /auth|log-?in|sign-?in|token|session|sso|saml|oidc/i;

export async function logInByForm(tab: Tab, login: Login): Promise<Session> {
  const { username = '', path } = login;
  const { config, side } = tab.app;
  const password = passwordOf(login);
  if (password === '')
    throw new LoginError(`There is no password for "${username}".`, 'Set PARITY_PASSWORD, or login.password in the config.');

  const where = `the ${side} at ${config[side].url}`;
  const load = await tab.load(path ?? '/');
  if (load.outcome === 'timed-out') return { timedOut: `on the way to the login, ${load.reason}` };
  if (load.outcome === 'unreachable')
    throw new ParityError(
      `Nothing loads from ${where}: ${load.reason}.`,
      /ERR_CERT/.test(load.reason)
        ? 'For a self-signed certificate, set use.ignoreHTTPSErrors in the config.'
        : 'Check that the app is up at that URL.',
    );
  if (tab.status === 401 && (await tab.read()).controls.length === 0)
    throw new ParityError(
      `The ${side} at ${config[side].url} asks for HTTP authentication.`,
      'Give use.httpCredentials in the config.',
    );
  if (!(await findForm(tab, path === undefined ? USUAL_PATHS : []))) {
    throw new LoginError(
      `No login form was found in ${where}.`,
      'Name its page as login.path in the config, or log in by hand and pass --storage-state.',
    );
  }
  const textBefore = (await tab.read()).screen.text.split('\n');
  await fillAndSubmit(tab, username, password);
  const after = await tab.read();
  const refused = tab.traffic.exchanges.some(
    ({ request, response }) => request.method() === 'POST' && [400, 401, 403].includes(response?.status() ?? 0),
  );
  if (
    passwordField(after.controls) &&
    (refused || isLoginRoute(tab.path) || showsLoginForm(after.controls, after.screen.headings.join()))
  ) {
    const said = after.screen.text
      .split('\n')
      .filter((line) => !textBefore.includes(line))
      .join(' ')
      .slice(0, 160);
    throw new LoginError(
      `Logging in as "${username}" failed in ${where}.${said ? ` It says: "${tab.redactor.text(said)}"` : ''}`,
      `Check the username and ${login.password === undefined ? 'PARITY_PASSWORD' : 'login.password'}.`,
    );
  }
  return sessionOn(tab.page);
}

const usable = (controls: Control[]): Control[] =>
  controls.filter(({ presence, state }) => presence === 'shown' && !state.disabled);
const passwordField = (controls: Control[]): Control | undefined => usable(controls).find(({ type }) => type === 'password');
const signInControl = (controls: Control[]): Control | undefined =>
  usable(controls).find(
    (control) => familyOf(control) === 'action' && SIGN_IN.test(spokenName(control)) && !/\bwith\b/i.test(control.name),
  );

/** The text field nearest before the password; on a form that asks in two steps, the one named like a username. */
function usernameField(controls: Control[]): Control | undefined {
  const fields = usable(controls).filter((control) => control.role === 'textbox');
  const passwordAt = fields.findIndex(({ type }) => type === 'password');
  const before = passwordAt < 0 ? fields : fields.slice(0, passwordAt);
  const named = before.findLast(
    (field) => field.type === 'email' || USERNAME.test([field.name, field.field, ...field.aliases].join(' ')),
  );
  return named ?? (passwordAt < 0 ? undefined : before.at(-1));
}

/** Looks on the page that is open, behind its sign-in control and in its menus, and then on the other paths. */
async function findForm(tab: Tab, otherPaths: string[]): Promise<boolean> {
  const showsForm = async (): Promise<boolean> => {
    const { controls, screen } = await tab.read();
    const asksName =
      usernameField(controls) !== undefined && (isLoginRoute(tab.path) || SIGN_IN.test(screen.headings.join('\n')));
    return passwordField(controls) !== undefined || asksName;
  };
  const pressSignIn = async (): Promise<boolean> => {
    const control = signInControl((await tab.read()).controls);
    return control !== undefined && (await tab.press(control)) && showsForm();
  };
  for (const path of [undefined, ...otherPaths]) {
    if ((path !== undefined && (await tab.load(path)).outcome !== 'settled') || !tab.page.url().startsWith('http')) continue;
    if ((await showsForm()) || (await pressSignIn())) return true;
    for (const opener of subjectsOf((await tab.read()).controls, new Set())
      .filter(isOpener)
      .slice(0, 6)) {
      if ((await tab.press(opener)) && ((await showsForm()) || (await pressSignIn()))) return true;
    }
  }
  return false;
}

async function fillAndSubmit(tab: Tab, username: string, password: string): Promise<void> {
  let { controls } = await tab.read();
  const name = usernameField(controls);
  if (name) await type(tab, name, username);
  if (name && !passwordField(controls)) {
    await submit(tab, name, [username]);
    ({ controls } = await tab.read());
  }
  const secret = passwordField(controls);
  if (!secret)
    throw new LoginError(
      `The login form did not ask for a password after "${username}".`,
      'Check the username, or log in by hand and pass --storage-state.',
    );
  await type(tab, secret, password);
  await submit(tab, secret, [password]);
}

async function type(tab: Tab, field: Control, text: string): Promise<void> {
  const input = await elementOf(tab.page, field);
  if (input) await typeSecret(input, text);
}

async function submit(tab: Tab, field: Control, sent: string[]): Promise<void> {
  // The login is what carries the credentials or goes to an endpoint named for it. Other writes stay held.
  let admitted = false;
  tab.blocker.admits = (request): boolean => {
    const body = request.postData() ?? '';
    const carries = sent.some((text) =>
      [text, JSON.stringify(text), new URLSearchParams({ v: text }).toString().slice(2)].some((form) => body.includes(form)),
    );
    const isLogin =
      request.method() === 'POST' && ((carries && !admitted) || LOGIN_ENDPOINT.test(new URL(request.url()).pathname));
    admitted ||= isLogin;
    return isLogin;
  };
  await tab.settle();
  const { controls } = await tab.read();
  const after = usable(controls.slice(controls.findIndex(({ ref }) => ref.join() === field.ref.join()) + 1)).filter(
    ({ role }) => role === 'button',
  );
  const button = signInControl(after) ?? after.find((control) => control.type === 'submit' || GOES_ON.test(control.name));
  if (button && (await tab.press(button))) return;
  await (await elementOf(tab.page, field))?.press('Enter');
  await tab.settle();
}
