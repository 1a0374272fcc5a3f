import { quote } from '../../text/words';
import type { CutText, Screen, ViewportName } from '../../model/observation';
import type { Difference } from '../outcome';
import type { Scene } from '../scene';

/** Shorter pieces of text are found inside others by chance. */
const LEAST_TELLING = 4;

// Frameworks split one sentence into text nodes at different places.
const squeezed = (text: string): string => text.replace(/\s+/g, '');

/** Each text that the candidate cuts, weighed by what the reference does with the same words. */
export function cutText(scene: Scene, viewport: ViewportName): Difference[] {
  const { reference, candidate } = scene.pair(viewport);
  const oldText = squeezed(reference.screen.text);
  return candidate.screen.cutTexts.flatMap((cut): Difference[] => {
    const old = cutIn(reference.screen, cut);
    const wasWhole = !old && oldText.includes(squeezed(cut.text));
    // An ellipsis is a designer's choice, and tells the reader that there is more.
    if (cut.ellipsis && !wasWhole) return [];
    const shared = old !== undefined && !old.ellipsis;
    const oldCut = shared ? 'has the same fault' : 'ends it with an ellipsis';
    const inReference = old ? oldCut : wasWhole ? 'shows all of it' : 'does not show it';
    const what = cut.ellipsis ? 'shortened, with no tooltip' : 'cut off';
    return [
      {
        subject: 'text',
        kind: 'text-cut',
        severity: wasWhole && !cut.ellipsis ? 'error' : 'warning',
        shared,
        message: `At ${viewport} width the text ${quote(cut.text)} is ${what}. The reference ${inReference}.`,
        viewport,
        reference: old && { value: old.text, box: old.box },
        candidate: { value: cut.text, box: cut.box },
      },
    ];
  });
}

function cutIn({ cutTexts }: Screen, cut: CutText): CutText | undefined {
  const holds = (outer: string, inner: string): boolean =>
    outer === inner || (inner.length >= LEAST_TELLING && outer.includes(inner));
  const words = squeezed(cut.text);
  return cutTexts.find(({ text }) => holds(squeezed(text), words) || holds(words, squeezed(text)));
}
