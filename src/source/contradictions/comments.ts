import { slug } from '../../model/ids';
import type { Inventory } from '../../model/inventory';
import { at, type Draft, side } from '../compare/findings';
import { groupBy } from '../../text/collections';
import { atomsOf, describe, nameOf } from '../gates/formula';
import { looksLikeGrant } from '../gates/vocabulary';
import { type Evidence, usesOf } from './evidence';

/** Code that was commented out, or shown as an example, names permissions and claims nothing. */
const isCode = (text: string): boolean => /[<{=]|\w\(/.test(text);

const namesInComment = (text: string, known: Set<string>): string[] =>
  (isCode(text) ? [] : text.split(/[^\w:.*-]+/))
    .map((word) => word.replace(/[.:]+$/, ''))
    .filter((word) => known.has(word) && looksLikeGrant(word));

/** Comments that name a permission which the control or route just below them does not ask for. */
function contradictedComments(
  app: Inventory,
  known: Set<string>,
): { key: string; draft: Omit<Draft, 'severity'>; routes: string[] }[] {
  const items = groupBy(
    [...app.controls, ...app.routes.map((route) => ({ ...route, routes: [route.path] }))],
    ({ file }) => file,
  );
  return app.accessComments.flatMap((comment) => {
    const near = (items.get(comment.file) ?? []).filter(({ line }) => line >= comment.line && line <= comment.line + 3);
    const first = near.toSorted((a, b) => a.line - b.line)[0];
    if (!first || isCode(comment.text) || /\b(not|no longer|was|used to|instead|formerly)\b/i.test(comment.text)) return [];
    const applied = near.flatMap(({ gate }) => atomsOf(gate ?? true).map(nameOf));
    const claimed = namesInComment(comment.text, known);
    if (
      /\b(admins?|administrators?)[ -]only\b|\bonly (for |an )?(admins?|administrators?)\b/i.test(comment.text) &&
      first.gate === undefined
    )
      claimed.push('an administrator');
    return claimed
      .filter((name) => !applied.includes(name))
      .map((name) => ({
        key: name,
        routes: first.routes,
        draft: {
          check: 'gates',
          kind: 'comment-contradiction',
          subject: `comment:${slug(name)}`,
          candidate: side(comment, comment.text.trim()),
          message: `${at(comment)} A comment says that this needs ${name}; the code below it needs ${describe(first.gate ?? true)}.`,
        },
      }));
  });
}

export function commentContradictions({ apps, backend, routeOf }: Evidence): Draft[] {
  const [before, after] = [usesOf(apps.reference), usesOf(apps.candidate)];
  const known = new Set([...backend.issued, ...backend.enforced, ...before.keys(), ...after.keys()]);
  const [was, is] = [contradictedComments(apps.reference, known), contradictedComments(apps.candidate, known)];
  const drafts = is.map(({ key, draft, routes }): Draft => {
    const shared = was.some((other) => other.key === key);
    return { ...draft, route: routeOf('candidate', routes), severity: shared ? 'info' : 'warning', shared };
  });
  for (const { draft, routes } of was.filter(({ key }) => !is.some((other) => other.key === key))) {
    drafts.push({
      ...draft,
      route: routeOf('reference', routes),
      severity: 'info',
      reference: draft.candidate,
      candidate: {},
      message: `In the old app: ${draft.message}`,
    });
  }
  for (const comment of apps.reference.accessComments) {
    const routes = apps.reference.controls.filter(({ file }) => file === comment.file).flatMap((control) => control.routes);
    for (const name of namesInComment(comment.text, known)) {
      const applied = before.get(name) ?? [];
      if (applied.some(({ gate }) => gate.file === comment.file || gate.routes.some((route) => routes.includes(route)))) continue;
      const use = after
        .get(name)
        ?.find(({ gate }) => applied.length === 0 || routes.includes(routeOf('candidate', gate.routes) ?? ''));
      if (!use) continue;
      drafts.push({
        route: routeOf('candidate', use.gate.routes),
        check: 'gates',
        kind: 'comment-contradiction',
        severity: 'warning',
        subject: `comment:${slug(name)}`,
        reference: side(comment, comment.text.trim()),
        candidate: side(use.gate, name),
        message:
          `${at(use.gate)} The ${use.gate.subject} needs ${name}. ` +
          `In the old app only a comment (${at(comment)}) says so, and the code never did.`,
      });
    }
  }
  return drafts;
}
