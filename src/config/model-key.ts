import type { ParityConfig } from '../schema/config';

/** The SDK's own variables. */
export const modelKeys = (): string[] =>
  [process.env.ANTHROPIC_API_KEY, process.env.ANTHROPIC_AUTH_TOKEN].flatMap((key) => key?.trim() || []);

/** Why no model can be asked, if none can. */
export function whyNoModel({ model }: Pick<ParityConfig, 'model'>): string | undefined {
  if (!model.enabled) return 'the config turns the model off';
  return modelKeys().length === 0 ? 'ANTHROPIC_API_KEY is not set' : undefined;
}

/** `--token-budget` is for the whole command. */
export const withBudget = (model: ParityConfig['model'], tokens?: number): ParityConfig['model'] =>
  tokens === undefined ? model : { ...model, budget: { unit: tokens, run: tokens } };
