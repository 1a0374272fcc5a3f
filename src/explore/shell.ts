import { SCREENS } from '../match/thresholds';
import type { Observation, Subject } from '../model/observation';

/** The controls that the screens share, as the first screen shows them. They are checked once, there. */
export function findShell(screens: readonly Observation[]): Subject[] {
  const [host] = screens;
  if (!host || screens.length < 2) return [];
  return host.subjects.filter((subject) => {
    const twins = screens.flatMap(({ subjects }) =>
      subjects.filter(({ key, destination }) => key === subject.key && destination === subject.destination),
    );
    // A link says what it does. Two buttons that look the same may each act on their own screen.
    const isLink = subject.destination !== '';
    if (!isLink && twins.some(({ ofContent, section }) => ofContent || (!subject.landmark && section !== subject.section)))
      return false;
    if (subject.landmark !== undefined) return twins.length >= Math.max(2, screens.length * SCREENS.shell);
    // Without landmarks, the frame is what stays put on every screen. Two screens are too few to say that of a button.
    const staysPut = twins.every(({ box }) => Math.abs(box.y - subject.box.y) < 2);
    return !subject.repeated && twins.length === screens.length && staysPut && (isLink || screens.length > 3);
  });
}
