import { SHELL } from '../../model/ids';
import type { Side } from '../../model/finding';
import type { Landmark } from '../../model/observation';
import type { Scene } from '../scene';

/** Whether this unit answers for what stands in a landmark. The shell takes those that hold its controls, and no page's own. */
export function ownerIn(scene: Scene, side: Side): (item: { landmark?: Landmark }) => boolean {
  const shells = scene.pair().reference.subjects.flatMap((subject) => {
    const match = scene.counterparts().of(subject);
    const own = side === 'reference' ? subject : match.outcome === 'matched' ? match.counterpart : undefined;
    return scene.inShell(subject) ? (own?.landmark ?? []) : [];
  });
  // A footer seldom holds a control, and is the same on every screen.
  if (hasShell(scene)) shells.push('footer');
  return ({ landmark }) => scene.isShell === (landmark !== undefined && shells.includes(landmark));
}

export const hasShell = ({ units }: Scene): boolean => units.some(({ id }) => id === SHELL);
