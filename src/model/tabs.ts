// A tab without a URL of its own is named after the path, in the part of a URL that browsers keep from the page.

const MARK = '#:~:';

export const withoutTabs = (path: string): string => path.split(MARK, 1)[0] ?? '';

export const tabsIn = (path: string | undefined): string[] => new URLSearchParams(path?.split(MARK)[1]).getAll('tab');

export const withTabs = (path: string, tabs: readonly string[]): string =>
  withoutTabs(path) + (tabs.length > 0 ? MARK + new URLSearchParams(tabs.map((name) => ['tab', name])).toString() : '');

/** `/settings › Billing`. */
export const spellScreen = (route: string, path: string | undefined): string => [route, ...tabsIn(path)].join(' › ');
