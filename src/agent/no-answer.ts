/** A model gave no usable answer. `ends` says how much more is not worth asking: this question, the unit's, or the run's. */
export class NoAnswer extends Error {
  constructor(
    message: string,
    readonly ends: 'question' | 'unit' | 'run' = 'question',
  ) {
    super(message);
  }
}
