import type { ParityConfig } from '../model/config';
import type { Side } from '../model/finding';
import { forBoth } from '../model/sides';

// The config's shell commands may name the worker and the ports that they are run for.
const PLACEHOLDER = /(?<!\$)\{(worker|port|(?:reference|candidate)\.port)\}/g;

export const portOf = (url: URL): number => Number(url.port || (url.protocol === 'https:' ? 443 : 80));

/** A command with its placeholders filled in, and the environment that has the same values. */
export function commandFor(given: string, config: ParityConfig, side: Side): { command: string; env: NodeJS.ProcessEnv } {
  const ports = forBoth((each) => portOf(new URL(config[each].url)));
  const values: Record<string, number> = {
    worker: config.worker ?? 0,
    port: ports[side],
    'reference.port': ports.reference,
    'candidate.port': ports.candidate,
  };
  const variables = Object.entries(values).map(([name, value]) => [
    `PARITY_${name.replace('.', '_').toUpperCase()}`,
    String(value),
  ]);
  return {
    command: given.replace(PLACEHOLDER, (_, name: string) => String(values[name])),
    env: { ...process.env, ...Object.fromEntries(variables) },
  };
}
