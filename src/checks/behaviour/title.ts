import { segmentsOf } from '../../model/route-patterns';
import { quote } from '../../text/words';
import { phraseOf } from '../../language/likeness';
import type { Observation } from '../../model/observation';
import { judged, type Outcome } from '../outcome';
import type { Scene } from '../scene';

const wordsOf = (texts: string[]): Set<string> => phraseOf(texts.join(' ')).words;
const namesOf = ({ screen }: Observation, route: string): string[] => [screen.headings[0] ?? '', ...segmentsOf(route).slice(-2)];

/** A title that names its screen is what tabs, bookmarks and the history are told apart by. */
function namesScreen(title: string, names: string[]): boolean {
  const known = wordsOf(names);
  return [...wordsOf([title])].some((word) => known.has(word));
}

export const hasTellingTitle = (load: Observation, route: string): boolean =>
  namesScreen(load.screen.title, namesOf(load, route));

export function judgeTitle(scene: Scene): Outcome {
  const { reference, candidate } = scene.pair();
  const names = [...namesOf(reference, scene.unit.reference.route), ...namesOf(candidate, scene.unit.candidate.route)];
  const [was, is] = [reference.screen.title, candidate.screen.title];
  // A title with words of its own may name the screen in a way that we cannot tell.
  const isOnlyTheApp = [...wordsOf([is])].every((word) => wordsOf([was]).has(word));
  if (namesScreen(is, names) || !namesScreen(was, names)) return judged([]);
  return judged([
    {
      kind: 'title-lost',
      severity: isOnlyTheApp ? 'error' : 'warning',
      message: `The page's title is ${quote(was)} in the reference, and ${quote(is)} in the candidate, which does not name the screen.`,
      cause: `title:${is}`,
      reference: { value: was },
      candidate: { value: is },
    },
  ]);
}
