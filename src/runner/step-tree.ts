import type { Probe } from '../driver/probes/probe';
import type { Trial } from '../model/trial';

const startsWith = (steps: readonly string[], start: readonly string[]): boolean =>
  steps.length > start.length && start.every((step, at) => step === steps[at]);

/**
 * The trials that a unit's checks ask for. Their steps form a tree of states, and a trial that ends on the way to another is
 * recorded as that one passes by.
 */
export class StepTree {
  private readonly probes = new Map<string, Probe<unknown> & { steps: readonly string[] }>();

  add(probe: Probe<unknown>): void {
    if (probe.steps) this.probes.set(probe.name, { ...probe, steps: probe.steps });
  }

  /** The trial that goes furthest beyond this one, if any does. */
  beyond({ steps }: Probe<unknown>): Probe<unknown> | undefined {
    const longer = steps ? [...this.probes.values()].filter((other) => startsWith(other.steps, steps)) : [];
    return longer.sort((a, b) => b.steps.length - a.steps.length)[0];
  }

  /** The trials that are left to this one. */
  onTheWayTo({ name }: Probe<unknown>): Probe<unknown>[] {
    return [...this.probes.values()].filter((other) => this.beyond(other)?.name === name);
  }
}

/** Whether the reference did the same in a trial of its own as it did at the start of a longer one. */
export function isStartOf(short: Trial, long: Trial, steps: number): boolean {
  const actsOf = ({ moves }: Trial): string => JSON.stringify(moves.filter(({ step }) => step < steps).map(({ acts }) => acts));
  return actsOf(short) === actsOf(long);
}
