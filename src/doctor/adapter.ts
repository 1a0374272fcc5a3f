import { mainLogin, switchedLogin } from '../config/logins';
import { spellGrant } from '../environment/rights/grants';
import type { RightsSwitcher } from '../environment/rights/switcher';
import type { ParityConfig } from '../model/config';
import type { Side } from '../model/finding';
import { count } from '../text/words';
import { ok, problem, warning, type Answer } from './diagnosis';

/** Takes one right away and gives it back, as a run does: journalled, and read back both times. */
export function tryAdapter(
  config: ParityConfig,
  switcher: RightsSwitcher,
  side: Side,
  say: (line: string) => void,
): Promise<Answer> {
  const login = switchedLogin(config);
  return switcher.alone(async () => {
    const held = await switcher.held(side);
    const last = held.at(-1);
    if (last === undefined)
      return problem(
        `access.adapter.read says that "${login}" has no rights.`,
        'Give that login every right, or mend the adapter.',
      );
    // The main login may lose the right that it needs to put its rights back.
    const isMain = login === mainLogin(config);
    await switcher.keeping(
      side,
      (grant) => isMain || grant !== last,
      async () => undefined,
    );
    return isMain
      ? warning(
          `Wrote the ${count(held.length, 'right')} of "${login}" back as they were. None was taken away, since it is the main login.`,
          'Give the adapter a login of its own, as access.login.',
        )
      : ok(`Took ${spellGrant(last)} from "${login}", and gave it back.`);
  }, say);
}
