// How alike two things have to be, from 0 to 1. `model/timing.ts` has the waits, and `model/limits.ts` how much is read.

export const TEXTS = {
  /** Two labels, options or column names are one that was reworded. They only pair things: what those hold is still compared. */
  reworded: 0.6,
  /** A heading says the same as another. It is one sign among several, so it may be looser. */
  sameHeading: 0.5,
  /** With this share of its words, a line is known wherever it has moved to. */
  recognised: 0.5,
  /** Two messages are one. "Saved" and "Not saved" share much, so this is strict. */
  sameMessage: 0.85,
} as const;

export const CONTROLS = {
  /** Under this sum of evidence, two controls are not paired. */
  match: 0.55,
  /** Two readings whose evidence differs by less than this cannot be told apart. */
  margin: 0.03,
  /** The likeness of two names that share half of their words. */
  halfAlike: 0.25,
  /** A control on the screen is one that the source declares. Both are one app's, so their labels should hardly differ. */
  declared: 0.8,
} as const;

export const SCREENS = {
  /** Under this on any sign, the candidate shows some other screen. */
  other: 0.25,
  /** Under this, a screen at another route is not taken for the counterpart. */
  counterpart: 0.35,
  /** An action that ends at another address has still reached the same screen. */
  sameDestination: 0.5,
  /** A screen with this share of the reference's controls is there as a whole. */
  whole: 0.8,
  /** A page of a map is another instance of one that has been seen. */
  twin: 0.8,
  /** A control in the app's frame belongs to the shell when this share of the screens has it. */
  shell: 0.8,
  /** No other route need be tried for the counterpart. */
  beyondDoubt: 0.9,
} as const;
