import type { SourceControl } from '../../model/inventory';
import { shapeOf } from '../routes/paths';
import { endpointName, type Screen, withoutPrefix } from './app-index';
import type { Comparison, ScreenPair } from './comparison';
import { evidenceFor, familyOf, sharedCalls, twinKey } from './control-pairs';
import { at, describeControl, type Draft, nameOfControl, side, subjectOf, originOf } from './findings';
import { groupBy } from '../../text/collections';

function missing(control: SourceControl, pair: ScreenPair, doubt: string | undefined): Draft {
  return {
    route: pair.reference?.path,
    check: 'completeness',
    kind: 'control-missing',
    subject: subjectOf(control),
    origin: originOf(control),
    severity: doubt ? 'warning' : 'error',
    reference: side(control, nameOfControl(control)),
    candidate: pair.candidate?.component ? { file: pair.candidate.component, line: 1 } : {},
    message:
      `The ${describeControl(control)} (${at(control)}) has no counterpart ` +
      `${pair.candidate ? `on ${pair.candidate.path}` : 'in the shell'}.${doubt ? ` ${doubt}` : ''}`,
  };
}

/** Many controls that are in doubt for one reason are one suspicion. */
function missingTogether(controls: SourceControl[], pair: ScreenPair, doubt: string): Draft {
  const [first] = controls.map((control) => missing(control, pair, doubt)).sort((a, b) => (a.subject < b.subject ? -1 : 1));
  return {
    ...(first as Draft),
    includes: controls.map((control) => ({
      kind: 'control',
      value: nameOfControl(control),
      file: control.file,
      line: control.line,
    })),
    message: `${first?.message} The same goes for ${controls.length - 1} more.`,
  };
}

/** Why source cannot prove that a control is gone. */
function doubtAbout(
  control: SourceControl,
  pair: ScreenPair,
  screen: Screen,
  spare: SourceControl[],
  twins: SourceControl[],
): string | undefined {
  if (twins.some((twin) => spare.includes(twin) || twin.repeated === control.repeated))
    return 'Another with the same name remains.';
  if (screen.unresolved.length > 0) return 'Part of that screen could not be read.';
  const widget = pair.candidate?.widgets?.find(
    (name) => !pair.reference?.widgets?.includes(name) && (control.kind === 'button' || !/pag/.test(name)),
  );
  const paging = /^(previous|next|first|last|prev)/i.test(control.label ?? '');
  if (widget && (paging || !/pagin|pager/.test(widget))) return `The library component <${widget}> may draw it.`;
  const rival = spare.find(
    (other) =>
      familyOf(other) === familyOf(control) &&
      !other.auxiliary &&
      other.repeated === control.repeated &&
      !(control.calls && !other.calls),
  );
  if (rival) return `It may have become the ${describeControl(rival)} (${at(rival)}).`;
  const stillCalled = screen.endpoints.some((endpoint) =>
    control.calls?.map(withoutPrefix).includes(withoutPrefix(endpointName(endpoint))),
  );
  if (!control.label && !control.field && (!control.calls || stillCalled)) return 'It has no fixed label to look for.';
  return /^(close|cancel|dismiss)$/i.test(control.label ?? '') ? 'A dialog may close by other means.' : undefined;
}

/** A component that serves several routes may show a control on only some of them. */
function doubtAboutShared({ candidate, targets }: Comparison, control: SourceControl): string | undefined {
  const shapes = control.routes.length > 1 ? control.routes.map((route) => targets.get(shapeOf(route))) : [];
  const holder = candidate.pages.find(
    ({ path }) =>
      shapes.includes(shapeOf(path)) &&
      candidate.screen(path).controls.some((other) => evidenceFor(control, other, targets) >= 8),
  );
  return holder && `It is on ${holder.path}, which one component serves together with this page in the old app.`;
}

/** `gone` are the reference's controls with no counterpart, and `spare` the candidate's. */
export function missingControls(
  comparison: Comparison,
  pair: ScreenPair,
  gone: SourceControl[],
  rewritten: Screen,
  spare: SourceControl[],
): Draft[] {
  const drafts: Draft[] = [];
  const lost: [SourceControl, string | undefined][] = [];
  for (const control of gone) {
    if (control.closes && pair.candidate?.hasDialog) continue;
    const twins = rewritten.controls.filter((other) => twinKey(other) === twinKey(control));
    if (!control.label && control.to && rewritten.controls.some((other) => evidenceFor(control, other, comparison.targets) >= 5))
      continue;
    // One template often draws a control once for each of its states, where another draws it once.
    if (
      twins.some(
        (twin) => twin.repeated === control.repeated && (!control.calls || !twin.calls || sharedCalls(twin, control) > 0),
      )
    )
      continue;
    lost.push([control, doubtAbout(control, pair, rewritten, spare, twins) ?? doubtAboutShared(comparison, control)]);
  }
  for (const [doubt, entries] of groupBy(lost, ([, reason]) => reason ?? '')) {
    const controls = entries.map(([control]) => control);
    if (doubt && controls.length > 3) drafts.push(missingTogether(controls, pair, doubt));
    else drafts.push(...controls.map((control) => missing(control, pair, doubt || undefined)));
  }
  return drafts;
}
