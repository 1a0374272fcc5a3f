import { ParityError } from '../model/errors';
import type { ParityConfig } from '../model/config';

/** The SDK's own variables. */
export const modelKeys = (): string[] =>
  [process.env.ANTHROPIC_API_KEY, process.env.ANTHROPIC_AUTH_TOKEN].flatMap((key) => key?.trim() || []);

/** Why no model can be asked, if none can. */
export function whyNoModel({ model }: Pick<ParityConfig, 'model'>): string | undefined {
  if (model.enabled === false) return 'the config turns the model off';
  return modelKeys().length === 0 ? 'ANTHROPIC_API_KEY is not set' : undefined;
}

/** Why a plain run leaves to no model what code could not judge, if it does. */
export const whyNotAsked = (config: Pick<ParityConfig, 'model'>): string | undefined =>
  whyNoModel(config) ?? (config.model.enabled ? undefined : 'only by "parity run --model"');

/** For a command that needs no model. A key that only lies in the environment is no request to send it the apps' text. */
export function asksModel(config: Pick<ParityConfig, 'model'>, flag: boolean | undefined): boolean {
  const lack = whyNoModel(config);
  if (flag && lack) throw new ParityError(`--model asks for a model, and ${lack}.`, 'Mend that, or leave out --model.');
  return (flag ?? config.model.enabled) === true && lack === undefined;
}

/** `--token-budget` is for the whole command. */
export const withBudget = (model: ParityConfig['model'], tokens?: number): ParityConfig['model'] =>
  tokens === undefined ? model : { ...model, budget: { unit: tokens, run: tokens } };
