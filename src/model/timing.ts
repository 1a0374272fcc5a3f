// The spans of time by which a page counts as busy or done.

/** A page that cannot be shown to be idle counts as settled once neither its DOM nor its requests have stirred for this long. */
export const QUIET_MS = 150;

/** How long a spinner, a restless page or a request for something inessential is waited for when all else is done. */
export const PATIENCE_MS = 4000;

/** A page that takes this long to answer was at work meanwhile. */
export const LONG_TASK_MS = 100;

/** A longer animation is decoration or a countdown, and is not waited for. */
export const LONGEST_ANIMATION_MS = 3000;
