// Decides whether two flows are one: within a map by their keys, and between maps by what outlasts a change.
import { phraseOf, textLikeness } from '../../language/likeness';
import { TEXTS } from '../../match/thresholds';
import { sha256, slug } from '../../model/ids';
import type { Flow, FlowKind, Identity } from '../../model/map';
import type { Operation } from '../events';
import { formScope } from '../play/requests';

const DIRECTION = /[-+]|,? ?\b(asc|desc)(ending)?\b/gi;

function anchorsOfQuery(kind: string, query: string[]): string[] {
  // Any search or filter may also go back to the first page.
  const own = query.filter((pair) => !/^[^=]*(page|offset|skip|start|cursor|limit|size)[^=]*=/i.test(pair));
  const pairs = own.map((pair) => (kind === 'sort' ? pair.replace(DIRECTION, '') : pair.replace(/=.*/s, '=*')));
  return pairs.filter((pair) => !pair.endsWith('='));
}

export function identityOf({ effect, control, page, form }: Operation): Identity {
  const { label, field, testId, isToggle, repeated } = control;
  const marks = [field && `field ${field}`, testId && `test-id ${testId}`].filter(Boolean);
  const own = slug(label) || slug(field) || 'item';
  const identity = (scope: string, detail: string, anchors: string[], words = label): Identity => ({
    key: `${scope} ${detail}`.trim(),
    ...{ scope, anchors, label: words },
  });
  switch (effect.is) {
    case 'write': {
      if (form)
        return identity(
          `form ${effect.request}`,
          form.fields.join(),
          form.fields.map((name) => `field ${name}`),
        );
      const [verb] = phraseOf(label).verbs;
      const anchors = [...marks, `sends ${effect.parameters.toSorted().join()}`];
      return identity(`write ${effect.request}`, isToggle && repeated ? 'switch' : (verb ?? own), anchors);
    }
    case 'refusal': {
      const anchors = effect.field === effect.label ? [] : [`field ${effect.field}`];
      return identity(`refuse ${formScope(effect.request)} ${effect.fault}`, effect.field, anchors, effect.label);
    }
    case 'search':
    case 'page':
      return identity(`${effect.is} ${page}`, '', [effect.is]);
    case 'sort':
    case 'filter': {
      const anchors = anchorsOfQuery(effect.is, effect.query);
      // The links or tabs of one filter are one flow, as the options of a list are.
      const detail = effect.is === 'filter' && !control.isField && anchors.length > 0 ? anchors.toSorted().join() : own;
      return identity(`${effect.is} ${page}`, detail, [...marks, ...anchors]);
    }
    case 'download':
      return identity(`download ${page}`, own, marks);
    case 'local':
      return identity(`local ${slug(effect.key)}`, [own, effect.rows].filter(Boolean).join(' '), marks);
  }
}

/** Readable, and made of nothing but what is tested. */
export function idOf(kind: FlowKind, { key }: Identity): string {
  const [first = '', ...parts] = key.split(' ');
  const telling = first === 'form' || first === 'write' ? parts.slice(1, 2) : parts;
  const words = telling.join(' ').replace(/\/(:id|api|rest|v\d+)\b/g, '');
  return `${slug(`${kind} ${words}`).slice(0, 48).replace(/-$/, '')}-${sha256(key).slice(0, 6)}`;
}

type Identified = Pick<Flow, 'identity' | 'kind' | 'page'>;

/** 0 for two different flows. Higher is better evidence that they are one. */
export function sameness(a: Identified, b: Identified): number {
  const [x, y] = [a.identity, b.identity];
  if (x.key === y.key) return 100;
  const wording = x.label === y.label ? 1 : Math.min(textLikeness(x.label, y.label), textLikeness(y.label, x.label));
  const shared = x.anchors.filter((anchor) => y.anchors.includes(anchor)).length;
  if (x.scope === y.scope) {
    if (shared > 0) return 50 + (20 * shared) / new Set([...x.anchors, ...y.anchors]).size + 10 * wording;
    const isOnlyWording = x.anchors.length === 0 || y.anchors.length === 0 || x.scope.startsWith('form ');
    return isOnlyWording && wording >= TEXTS.reworded ? 20 + 10 * wording : 0;
  }
  // The same control on the same page, which now asks another endpoint.
  const [was, is] = [x.scope.split(' '), y.scope.split(' ')];
  const isSameSort = a.kind === b.kind && was[0] === is[0] && (a.kind !== 'refuse' || was.at(-1) === is.at(-1));
  return isSameSort && a.page === b.page && x.label === y.label && x.label !== '' ? 10 + shared / 100 : 0;
}

/** Pairs each old flow with at most one new one. Where two fit equally well, neither is taken. */
export function pairUp<Old extends Identified, New extends Identified>(
  olds: readonly Old[],
  news: readonly New[],
): Map<New, Old> {
  let open = olds.flatMap((old) => news.map((now) => ({ old, now, score: sameness(old, now) }))).filter(({ score }) => score > 0);
  const pairs = new Map<New, Old>();
  for (const score of [...new Set(open.map((pair) => pair.score))].sort((a, b) => b - a)) {
    const level = open.filter((pair) => pair.score === score);
    for (const pair of level)
      if (level.every((other) => other === pair || (other.old !== pair.old && other.now !== pair.now)))
        pairs.set(pair.now, pair.old);
    open = open.filter(({ old, now }) => level.every((pair) => pair.old !== old && pair.now !== now));
  }
  return pairs;
}
