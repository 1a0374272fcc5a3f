import { groupBy } from '../../text/collections';
import { slug } from '../../model/ids';
import { forBoth } from '../../model/sides';
import { quote } from '../../text/words';
import { titleOf } from '../../match/subjects';
import type { Both, Box } from '../../model/finding';
import { ownerIn } from '../accessibility/ownership';
import { loadObstacle } from '../accessibility/reading';
import type { Check, Exercise } from '../check';
import { judged, unobserved, type Difference, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { outliersAmong, type Outlier, type Paired } from './outliers';
import { pictureProbe, type Picture } from './probe';

const MOST_REGIONS = 5;
/** Fewer regions than this do not show what is usual. */
const ENOUGH = 4;

export const visual: Check = {
  viewports: ['desktop'],
  subjects: () => ({ screen: 'what changed much more than the rest' }),
  exercise: (): Exercise<Picture> => ({
    probe: pictureProbe,
    judge: (pictures, scene) => loadObstacle(pictures) ?? judgePictures(pictures, scene),
  }),
};

function pairsIn(pictures: Both<Picture>, unit: Scene): Paired[] {
  const scene = unit.at(forBoth((side) => pictures[side].view));
  const named = forBoth((side) => groupBy(pictures[side].regions, ({ kind, name }) => `${kind} ${name}`));
  return [...named.reference].flatMap(([id, [reference, ...alike]]): Paired[] => {
    const subject = reference.kind === 'control' ? scene.subject(reference.name) : undefined;
    const match = subject && scene.counterparts().of(subject);
    const other = !match ? id : match.outcome === 'matched' && !match.merged ? `control ${match.counterpart.key}` : '';
    const [candidate, ...others] = named.candidate.get(other) ?? [];
    // A text that stands in several places could only be paired by position.
    if (!candidate || alike.length + others.length > 0) return [];
    return [{ reference, candidate, title: subject ? titleOf(subject) : `text ${quote(reference.name.slice(0, 60))}` }];
  });
}

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function judgePictures(pictures: Both<Picture>, scene: Scene): Outcome {
  const pairs = pairsIn(pictures, scene);
  if (pairs.length === 0) return unobserved('No control or text of the screenshots could be paired.');
  const isOwn = ownerIn(scene, 'reference');
  const own = pairs.filter(({ reference }) => isOwn(reference));
  const found: Outlier[] = [];
  // The frame and the panel are often redesigned in different ways.
  for (const outlier of outliersAmong(own.length >= ENOUGH ? own : pairs)) {
    const isKnown = found.some(({ pair }) => overlap(pair.candidate.box, outlier.pair.candidate.box));
    if (own.includes(outlier.pair) && !isKnown) found.push(outlier);
  }
  return judged(
    found
      .slice(0, MOST_REGIONS)
      .map(({ pair: { title, reference, candidate }, how }): Difference => ({
        subject: `screen/${reference.kind === 'control' ? reference.name : `text:${slug(reference.name).slice(0, 40)}`}`,
        kind: 'stands-out',
        severity: 'info',
        message: `The ${title} became much ${how} than the rest of the screen did.`,
        reference: { box: reference.box },
        candidate: { box: candidate.box },
      })),
  );
}
