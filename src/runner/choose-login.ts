import pLimit from 'p-limit';
import { candidateLogins, mainLogin, NOBODY } from '../config/logins';
import type { Sessions } from '../environment/logins/sessions';
import { profileFrom, type Sightings } from '../explore/profile';
import type { Visit } from '../explore/profile/visit';
import { ProfileWalk } from '../explore/profile/walk';
import type { ParityConfig } from '../model/config';
import { ParityError } from '../model/errors';
import { nameOfLogin } from '../model/login';
import type { Profile } from '../model/profile';
import type { SourceReport } from '../model/source-report';
import { didYouMean } from '../text/nearest';
import { listOf } from '../text/words';

const LOGINS_AT_ONCE = 2;

/** The login that a person insists on, by flag or in the config. */
export function forcedLogin(config: ParityConfig, asked: string | undefined): string | undefined {
  const names = candidateLogins(config).map(nameOfLogin);
  if (asked !== undefined && !names.includes(asked))
    throw new ParityError(
      `The config has no login "${asked}".${didYouMean(asked, names)}`,
      names.length > 0 ? `It has ${listOf(names, 20)}.` : 'Add it to "logins".',
    );
  if (asked !== undefined && config.login && asked !== mainLogin(config))
    throw new ParityError(
      `The config's "login" is ${mainLogin(config)}, so every run uses that.`,
      'Move it into "logins" to choose another.',
    );
  return asked ?? (config.login && mainLogin(config));
}

/** Walks the reference as each login, and ranks them by what it loads. */
export async function chooseLogin(
  config: ParityConfig,
  sessions: Sessions,
  source: SourceReport | undefined,
  forced?: string,
): Promise<{ profile: Profile; sightings: Sightings }> {
  const names = candidateLogins(config).map(nameOfLogin);
  const routes = source?.reference.routes.filter(({ kind }) => kind === 'page').map(({ path }) => path) ?? [];
  const visitAs = async (name: string): Promise<[string, Visit[]]> => [
    name,
    await new ProfileWalk(await sessions.app('reference', name), routes).run(),
  ];
  const sightings: Sightings = new Map(await pLimit(LOGINS_AT_ONCE).map(names.length > 0 ? names : [NOBODY], visitAs));
  return { profile: profileFrom(sightings, forced), sightings };
}
