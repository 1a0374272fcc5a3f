/**
 * The words of one language by which a control or an address may announce what it does. Each list is separated by commas.
 * Letter case, accents and the spaces inside a phrase make no difference.
 */
export interface Vocabulary {
  /** What a page's `lang` starts with. */
  codes: string[];
  /** The Unicode scripts that it is written in. */
  scripts: string[];
  /** Verbs that destroy something. */
  removes: string;
  /** Other verbs that change data wherever they stand. */
  changes: string;
  /** Verbs that also name screens or only close something, so they need a second sign. */
  mayChange: string;
  /** Alone these leave a form. With an object, as in "Cancel order", they change data. */
  cancels: string;
  signsOut: string;
  /** These sign out only as a whole label, since "Exit full screen" does not. */
  exits: string;
  /** What can be cleared or reset without touching a record, such as a filter. */
  harmlessObjects: string;
  /** Phrases that contain one of the verbs and are no command, such as "already deleted" in Chinese. */
  lookalikes?: string;
  /** Those of its verbs that are ordinary words elsewhere. They count only on a page in this language. */
  homographs?: string;
}
