/** A page counts as settled once neither its DOM nor its requests have stirred for this long. */
export const QUIET_MS = 150;
