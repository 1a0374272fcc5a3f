// What Next runs on its server before a page: the middleware, and `getServerSideProps`.
import { sessionUser } from '../evaluate/conditions';
import type { Machine } from '../evaluate/machine';
import { exported } from '../evaluate/modules';
import { admissionOf } from '../evaluate/refusals';
import { ANY, constant, entriesOf, field, NOTHING, optionsOf, stringOf, native, withRest } from '../evaluate/values';
import { and, type Formula, unreadGate } from '../gates/formula';
import type { Project } from '../project/project';
import { onServer } from '../requests';
import { noteUnreadGuard } from '../routes/unread-guard';

export const middlewareFiles = (project: Project): string[] =>
  project.files.filter((file) => /^(src\/)?(middleware|proxy)\.[jt]s$/.test(file));

/** A matcher that is a regular expression is not run. Such a one leaves out files and the API, and takes every page. */
function fitsMatcher(matcher: string, route: string): boolean {
  const [pattern, segments] = [matcher.split('/').filter(Boolean), route.split('/').filter(Boolean)];
  const open = pattern.findIndex((segment) => /[*+(?]/.test(segment));
  const fixed = open < 0 ? pattern : pattern.slice(0, open);
  const excluded = /\(\?!([^)]*)\)/.exec(matcher)?.[1]?.split('|') ?? [];
  const fits = fixed.every((segment, at) => segment === segments[at] || (segment.startsWith(':') && segments[at]));
  return fits && (open >= 0 || segments.length === fixed.length) && !excluded.includes(segments[fixed.length] ?? '$');
}

export function middlewareGate(machine: Machine, route: string): Formula {
  const [file] = middlewareFiles(machine.project);
  if (!file) return true;
  const matchers = entriesOf(field(exported(machine, file, 'config'), 'matcher') ?? NOTHING).map(
    ({ value }) => stringOf(field(value, 'source') ?? value) ?? '',
  );
  if (matchers.length > 0 && !matchers.some((matcher) => fitsMatcher(matcher, route))) return true;
  const middleware = ['middleware', 'proxy', 'default'].map((name) => exported(machine, file, name)).find(Boolean);
  const request = withRest({ nextUrl: withRest({ pathname: constant(route) }), auth: sessionUser() });
  const admission = admissionOf(machine, () => onServer(machine, () => machine.invoke(middleware ?? NOTHING, [request, ANY])));
  const holes = machine.facts.unresolved.length;
  noteUnreadGuard(machine, admission, admission.gate === true ? middleware : native(() => NOTHING), { file, line: 1 });
  return and(admission.gate, machine.facts.unresolved.length === holes || unreadGate('middleware'));
}

export function serverPropsGate(machine: Machine, file: string): Formula {
  const load = exported(machine, file, 'getServerSideProps');
  if (!load) return true;
  const admission = admissionOf(machine, () => {
    for (const { when, value } of optionsOf(onServer(machine, () => machine.invoke(load, [ANY]))))
      if (field(value, 'redirect') ?? field(value, 'notFound')) machine.refuse(when);
  });
  if (load.kind === 'unknown') noteUnreadGuard(machine, admission, load, { file, line: 1 });
  return admission.gate;
}
