import { onTestFinished, vi } from 'vitest';
import { Budget } from '../../src/agent/budget';
import { ModelClient } from '../../src/agent/client';
import type { ParityOptions } from '../../src/model/config';
import { workspace } from './counted';
import { modelServer, type Script } from './model-server';

/** The real client, on a server that follows the script for the length of one test. */
export async function scripted(script: Script, options: Partial<ParityOptions> = {}) {
  const server = await modelServer(script);
  for (const [name, value] of Object.entries(server.env)) vi.stubEnv(name, value);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await server.close();
  });
  const { config, at } = workspace({}, options);
  const another = () => new ModelClient(config.model, new Budget(at('tokens.json'), config.model.budget));
  return { ...server, config, at, another, client: another() };
}
