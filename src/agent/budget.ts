import { writeJson } from '../system/files';
import { locked } from '../system/locks';
import { readSpending, sumOf } from '../store/spending';
import type { ModelConfig, Tokens } from '../model/model';
import { NoAnswer } from './no-answer';

/** The input tokens of one run. They are kept in a file under a lock, so any number of workers and processes can share them. */
export class Budget {
  constructor(
    readonly file: string,
    private readonly limits: ModelConfig['budget'],
  ) {}

  spent(unit?: string): Tokens {
    const spending = readSpending(this.file);
    return sumOf(unit === undefined ? [...spending.values()] : [spending.get(unit)]);
  }

  /** Sets the tokens aside before a call, so that two calls at once cannot both take the last of them. */
  reserve(unit: string, input: number): Promise<void> {
    return locked(this.file, async () => {
      this.refuseOver(unit, input);
      this.add(unit, { input, output: 0 });
    });
  }

  /** Puts what a call really took in the place of what was set aside. */
  settle(unit: string, reserved: number, { input, output }: Tokens): Promise<void> {
    return locked(this.file, async () => {
      this.add(unit, { input: input - reserved, output });
      if (input > reserved) this.refuseOver(unit, 0);
    });
  }

  private add(unit: string, tokens: Tokens): void {
    const spending = readSpending(this.file);
    writeJson(this.file, {
      schemaVersion: 1,
      units: Object.fromEntries(spending.set(unit, sumOf([spending.get(unit), tokens]))),
    });
  }

  private refuseOver(unit: string, wanted: number): void {
    for (const scope of ['run', 'unit'] as const) {
      const { input } = this.spent(scope === 'unit' ? unit : undefined);
      if (input + wanted <= this.limits[scope]) continue;
      const whose = scope === 'unit' ? `of ${unit}` : 'of the run';
      throw new NoAnswer(
        `The token budget ${whose} ran out: ${input} of ${this.limits[scope]} are spent${wanted > 0 ? `, and the next call needs ${wanted}` : ''}. ` +
          `Raise --token-budget, or "model.budget.${scope}" in the config.`,
        scope,
      );
    }
  }
}
