import { titleOf } from '../../match/subjects';
import { VIEWPORTS, type Subject, type ViewportName } from '../../model/observation';
import type { Check } from '../check';
import { missingControl } from '../completeness/controls';
import { blocked, combined, judged, unless, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { ambiguity, notOnReference } from '../unmatched';
import { faultBetween, worstOnly } from './faults';
import { judgePage } from './page';

export const layout: Check = {
  viewports: [...VIEWPORTS],
  subjects: ({ subjects }) => ({
    page: 'the page as a whole',
    ...Object.fromEntries(subjects.map((subject) => [subject.key, titleOf(subject)])),
  }),
  judge(key, scene) {
    if (key === 'page') return judgePage(scene);
    const subject = scene.subject(key);
    if (!subject) return notOnReference();
    const match = scene.counterparts().of(subject);
    // Nothing can be said of how a control is laid out while it is not known which one it is.
    if (match.outcome === 'ambiguous') return ambiguity(subject, match.candidates);
    if (match.outcome === 'missing') {
      const missing = missingControl(subject, scene);
      return blocked(missing.message, missing);
    }
    return worstOnly(
      combined(
        VIEWPORTS.flatMap((viewport) => {
          // The reference may itself leave a control out on a phone.
          const shown = scene.subject(key, viewport);
          return shown ? [judgeAt(shown, viewport, scene)] : [];
        }),
      ),
    );
  },
};

function judgeAt(subject: Subject, viewport: ViewportName, scene: Scene): Outcome {
  const match = scene.counterparts(viewport).of(subject);
  if (match.outcome === 'matched') {
    const { reference, candidate } = scene.pair(viewport);
    const isInCutFrame = match.counterpart.ref[0] > 0 && candidate.screen.clipsFrame && !reference.screen.clipsFrame;
    return unless(
      isInCutFrame &&
        `At ${viewport} width the ${titleOf(subject)} stands in a frame, and the candidate cuts off part of a frame. Look at the screenshot.`,
      judged(faultBetween(subject, match.counterpart, viewport, scene)),
    );
  }
  if (match.outcome === 'ambiguous') return ambiguity(subject, match.candidates);
  return judged([
    {
      kind: 'hidden',
      // Libraries leave this out where the width is short. Every row can still be reached.
      severity: subject.pager === 'size' ? 'warning' : 'error',
      message: `At ${viewport} width the ${titleOf(subject)} is neither shown nor in a menu. The reference shows it.`,
      viewport,
      reference: { value: subject.name, box: subject.box },
    },
  ]);
}
