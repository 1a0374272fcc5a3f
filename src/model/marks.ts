/** It starts with a digit so that it sorts onto the first page of a list. */
const MARK = /0parity[a-z]{5}/i;

/** Stands for the lane's own mark in what is stored, so that the two lanes can be compared. */
export const OWN_MARK = '0paritymark';

/** A word that tells a record as one of ours. */
export const newMark = (): string =>
  `0parity${String.fromCharCode(...crypto.getRandomValues(new Uint8Array(5)).map((byte) => 97 + (byte % 26)))}`;

export const isMarked = (text: string, exceptBy?: string): boolean =>
  MARK.test(exceptBy === undefined ? text : text.replaceAll(exceptBy, ''));

/** Stands for the main login's password in what is stored. */
export const OWN_PASSWORD = '(the password of the login)';
