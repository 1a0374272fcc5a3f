import { unique } from '../text/collections';
import { record } from '../driver/probes/load';
import { kindOfScreen } from '../match/screen-kind';
import type { Sessions } from '../environment/logins/sessions';
import { candidateLogins, mainLogin, NOBODY } from '../config/logins';
import type { ParityConfig } from '../model/config';
import type { Side } from '../model/finding';
import { nameOfLogin } from '../model/login';
import type { Observation } from '../model/observation';
import { ok, problem, warning, type Answer } from './diagnosis';

/** Every login of the config, the main one first. With none, that is nobody. */
export const loginsOf = (config: ParityConfig): string[] =>
  unique([mainLogin(config), ...[...candidateLogins(config), config.access.login ?? []].flat().map(nameOfLogin)]);

/** Logs in, and opens the start page in that session. */
export async function tryLogin(sessions: Sessions, side: Side, login: string): Promise<{ answer: Answer; seen?: Observation }> {
  const app = await sessions.app(side, login);
  const { url } = app.config[side];
  const slow = 'Raise timeouts.load, or put a request that never ends in ignore.requests.';
  if (app.session.timedOut) return { answer: problem(`It timed out ${app.session.timedOut}.`, slow) };
  const handle = { path: '/', viewport: 'desktop' as const, locale: app.config.locale, openMenus: false };
  const { observation: seen } = await record(app, handle, { evidence: false });
  if (seen.load.outcome !== 'settled') {
    const mend = seen.load.outcome === 'timed-out' ? slow : `Check ${side}.url, and "use" in the config.`;
    return { answer: problem(`${url} did not load: ${seen.load.reason}.`, mend) };
  }
  return { answer: answerFor(seen, side, url, login), seen };
}

function answerFor(seen: Observation, side: Side, url: string, login: string): Answer {
  const kind = kindOfScreen(seen);
  const opens = `${url} opens${login === NOBODY ? ' with no login' : ` as ${login}`}`;
  if (kind === 'login-wall')
    return login === NOBODY
      ? problem(`${url} asks for a login.`, 'Add "login" to the config: see docs/logins.md.')
      : problem(
          `${url} still asks for a login, in the session of ${login}.`,
          'A stored session may have expired: see docs/logins.md.',
        );
  const failed = seen.calls.find(({ kind: of, status }) => of === 'data' && (status ?? 0) >= 500);
  if (failed) return problem(`${opens}, but ${failed.method} ${failed.path} answers ${failed.status}.`, 'Start the back end.');
  if (kind === 'content') return ok(`${opens}.`);
  // A login with few rights may well be refused there, and an app may have no screen at its root.
  return (kind === 'refused' || kind === 'not-found' ? warning : problem)(
    `${opens}, but shows no screen (${kind}).`,
    `Open it in a browser. Check ${side}.url with its path prefix, and that the back end is up.`,
  );
}
