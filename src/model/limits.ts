/** How much is read or tried. docs/checks.md states each, with what becomes of the rest. */
export const LIMITS = {
  /** Characters of a screen's text. */
  text: 50_000,
  /** Pieces of text and pictures of one state of a screen. */
  facts: 20_000,
  /** Rows of a list that are compared as a screen loads. */
  rowsOnLoad: 2_000,
  /** Rows of a list that are compared after an action. */
  rows: 200,
  /** Elements from which a page is large. It then holds some hundred megabytes, so few are open at once and none is kept. */
  elements: 15_000,
  /** Texts that are cut off. */
  cutTexts: 200,
  /** Elements that break one axe rule. */
  violations: 200,
  /** Loads in search of the fields that an app copes without. */
  nullLoads: 12,
  /** Buttons of one screen that the survey presses to find other screens. */
  presses: 24,
  /** Screens that are watched for what one write changes, the nearest first. */
  watchedScreens: 16,
  /** Those of them that are looked at in both apps, among the ones that it changed. */
  looksAfterWrite: 4,
  /** Records that a screen is opened with, in search of other controls. */
  otherRecords: 8,
  /** Bytes of a download that is read as a table. */
  download: 2_000_000,
} as const;
