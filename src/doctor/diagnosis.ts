import { firstLine, ParityError } from '../model/errors';

/** A `problem` stops a run, or keeps every domain from being ready. A `warning` limits what a run can show. */
export type Answer =
  { status: 'ok' | 'skipped'; message: string } | { status: 'warning' | 'problem'; message: string; mend: string };

/** The answer to one assumption, such as `login/candidate/admin`. */
export type Diagnosis = Answer & { id: string };

export const ok = (message: string): Answer => ({ status: 'ok', message });
export const skipped = (message: string): Answer => ({ status: 'skipped', message });
export const warning = (message: string, mend: string): Answer => ({ status: 'warning', message, mend });
export const problem = (message: string, mend: string): Answer => ({ status: 'problem', message, mend });

/** Collects the answers. What one trial throws is its answer, and stops no other. */
export class Examination {
  readonly diagnoses: Diagnosis[] = [];

  constructor(private readonly onAnswer: (diagnosis: Diagnosis) => void) {}

  /** Returns whether what depends on it can be tried. */
  async try(id: string, trial: () => Answer | Promise<Answer>, mend = 'Correct the config, and try again.'): Promise<boolean> {
    const answer = await (async () => trial())().catch((error: unknown) =>
      error instanceof ParityError ? problem(error.problem, error.nextStep) : problem(firstLine(error), mend),
    );
    this.diagnoses.push({ id, ...answer });
    this.onAnswer({ id, ...answer });
    return answer.status === 'ok' || answer.status === 'warning';
  }
}
