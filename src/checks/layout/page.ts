import { LIMITS } from '../../model/limits';
import { titleOf } from '../../match/subjects';
import { VIEWPORTS, type Subject, type ViewportName } from '../../model/observation';
import { judged, unless, type Difference, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { faultBetween, worstOnly } from './faults';
import { cutText } from './text';

/** What no single control's check covers: text, sideways scrolling, and controls that only one width or one app shows. */
export function judgePage(scene: Scene): Outcome {
  const isCutShort = VIEWPORTS.some(
    (viewport) => scene.pair(viewport).candidate.screen.cutTexts.filter(({ ellipsis }) => !ellipsis).length >= LIMITS.cutTexts,
  );
  const outcome = worstOnly(
    judged(
      VIEWPORTS.flatMap((viewport) => [
        ...unplannedControls(scene, viewport),
        ...addedControls(scene, viewport),
        ...(scene.isShell ? [] : [...cutText(scene, viewport), ...sidewaysScroll(scene, viewport)]),
      ]),
    ),
  );
  return unless(
    isCutShort &&
      !scene.isShell &&
      `The candidate cuts off ${LIMITS.cutTexts} texts or more, and the rest were not looked at. Give the unit a path with less data.`,
    outcome,
  );
}

function unplannedControls(scene: Scene, viewport: ViewportName): Difference[] {
  const isUnplanned = (subject: Subject): boolean =>
    !scene.isPlanned(subject) && !scene.inShell(subject) && scene.answersFor(subject);
  return scene
    .pair(viewport)
    .reference.subjects.filter(isUnplanned)
    .flatMap((subject) => {
      const match = scene.counterparts(viewport).of(subject);
      if (match.outcome !== 'matched') return [];
      return faultBetween(subject, match.counterpart, viewport, scene).map((fault) => ({ ...fault, subject: subject.key }));
    });
}

function addedControls(scene: Scene, viewport: ViewportName): Difference[] {
  const added = scene.counterparts(viewport).added.filter((subject) => scene.answersFor(subject));
  return added.flatMap((subject) =>
    subject.faults.map((fault): Difference => ({
      subject: `added:${subject.key}`,
      kind: fault.kind,
      severity: 'warning',
      message: `At ${viewport} width the candidate's ${titleOf(subject)} ${fault.detail}. The reference does not show this control.`,
      viewport,
      candidate: { value: fault.detail, box: fault.box },
    })),
  );
}

function sidewaysScroll(scene: Scene, viewport: ViewportName): Difference[] {
  const { reference, candidate } = scene.pair(viewport);
  if (candidate.screen.overflowX <= 1 || reference.screen.overflowX > 1) return [];
  const message = `At ${viewport} width the page scrolls sideways by ${candidate.screen.overflowX} px. The reference fits.`;
  return [{ subject: 'width', kind: 'overflow', severity: 'warning', message, viewport }];
}
