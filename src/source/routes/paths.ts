interface RoutePath {
  path: string;
  optional: string[];
  catchAll: boolean;
}

/** A child's path is relative to its parent's unless it starts with a slash. */
export function joinPaths(base: string, child: string): string {
  const whole = child.startsWith('/') ? child : `${base}/${child}`;
  return `/${whole.split('/').filter(Boolean).join('/')}`;
}

/** Spells parameters `:name`, whatever constraints and modifiers the router allows. */
export function normalisePath(raw: string): RoutePath {
  const optional: string[] = [];
  let catchAll = false;
  const segments = raw
    .replace(/\(\.[*+]\)[*+?]?/g, '(REST)')
    .replace(/\((?!REST)[^)]*\)/g, '')
    .split('/')
    .filter(Boolean)
    .map((segment, index) => {
      const name = /^:(\w+)/.exec(segment)?.[1];
      if (/^\*+$/.test(segment) || (segment.includes('(REST)') && (index === 0 || /^(pathMatch|catchAll)$/.test(name ?? '')))) {
        catchAll = true;
        return '*';
      }
      if (name && /[?*]$/.test(segment)) optional.push(name);
      return name ? segment.replace('(REST)', '').replace(/[?*+]$/, '') : segment.replace(/[?*]$/, '');
    });
  return { path: `/${segments.filter(Boolean).join('/')}`, optional, catchAll };
}

/** Equal for two paths that differ only in what they call their parameters. */
export const shapeOf = (path: string): string => path.replace(/:\w+/g, ':id');

/** Starts a target that is the name of a route, and no path. */
export const NAMED = 'name:';
