import type { ParityConfig } from '../model/config';
import { ParityError } from '../model/errors';
import { SIDES, type Side } from '../model/finding';

// What the config says about a back end whose data may be changed, since `reset` puts it back.
const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

export const resetOf = (config: ParityConfig, side: Side): ParityConfig['reset'] => config[side].reset ?? config.reset;

export const isDisposable = (config: ParityConfig): boolean => resetOf(config, 'reference') !== undefined;

/** Whether a write to this address may go through. A host that is named without a port stands for all of its ports. */
export function isDisposableHost(config: ParityConfig, { host, hostname }: URL): boolean {
  const isOwnLocal = hostname.endsWith('.localhost') && SIDES.some((side) => new URL(config[side].url).hostname === hostname);
  const named = config.disposable.map((entry) => entry.toLowerCase().replace(/^\w+:\/\/|\/.*$/g, ''));
  return LOOPBACK.test(hostname) || isOwnLocal || named.includes(host) || named.includes(hostname);
}

/** Throws unless `reset` and the keys that rest on it fit together. `where` names the config. */
export function checkDisposable(config: ParityConfig, where: string): void {
  const without = SIDES.filter((side) => resetOf(config, side) === undefined);
  if (without.length === 1)
    throw new ParityError(
      `${where}: the ${without[0]} has no "reset", and the other app has one.`,
      'Give each app its own, or give one at the top of the config for both.',
    );
  if (config.writeWorkers > 0 && (without.length > 0 || SIDES.some((side) => config[side].start === undefined)))
    throw new ParityError(
      `${where}: "writeWorkers" starts copies of both apps, so it needs "reset" and a "start" command for each app.`,
      'Add those, or remove "writeWorkers". See docs/reset.md.',
    );
  const remote = SIDES.map((side) => new URL(config[side].url)).find((url) => !isDisposableHost(config, url));
  if (remote && without.length === 0)
    throw new ParityError(
      `${where}: ${remote.hostname} is not a local host, and with a reset, writes to it would go through.`,
      `If the reset restores its data, add "${remote.hostname}" to "disposable" in the config, or pass it with --disposable.`,
    );
}
