export interface Risk {
  /** A control that `changes` is pressed, and what it sends is held. One that is `untouchable` or `signs-out` is never pressed. */
  does: 'changes' | 'signs-out' | 'untouchable';
  /** A clause, such as `its label says "Delete"`. */
  because: string;
  /** The entry of `reads` that would overrule this. */
  entry?: string;
}
