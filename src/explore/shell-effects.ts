import { stepsOf } from '../match/steps';
import type { Trial } from '../model/trial';
import type { Draft } from './drafts';

/** What a trial's moves asked of the server and downloaded, without the values. */
function errandsIn({ moves }: Trial): string {
  const errands = moves.flatMap(({ view }) => [
    ...view.calls
      .filter(({ kind, thirdParty }) => kind === 'data' && !thirdParty)
      .map(({ method, path, operation, params }) => [method, path, operation, ...Object.keys(params).sort()].join(' ')),
    ...view.downloads.map(({ name }) => name.replace(/\d+/g, '')),
  ]);
  return [...new Set(errands)].sort().join('\n');
}

/**
 * A button that stands in the frame may still act on the screen, as "Save" in a toolbar does. Each of the shell's that makes
 * a request is pressed on one more screen, and is given to every screen if it makes another request there. True if any was.
 */
export async function returnToScreens(
  shell: Draft,
  drafts: readonly Draft[],
  perform: (draft: Draft, steps: string[]) => Promise<Trial>,
): Promise<boolean> {
  const shownOn = ({ surveyed }: Draft, wanted: string): Draft['surveyed']['subjects'] =>
    surveyed.observation?.subjects.filter(({ key }) => key === wanted) ?? [];
  const screens = drafts.filter((draft) => draft !== shell && !draft.screen.above);
  const returned = new Set<string>();
  for (const { subject, seen } of shell.exploration?.actions ?? []) {
    const steps = stepsOf(subject);
    const button = shell.surveyed.subjects.find(({ key, destination }) => key === steps[0] && destination === '');
    // A way that ends on another screen makes that screen's requests.
    const staysPut = seen?.after.landed.split('?')[0] === seen?.trial.start.landed.split('?')[0];
    if (!button || !seen || !staysPut || returned.has(button.key) || errandsIn(seen.trial) === '') continue;
    const other = screens.find((draft) => draft.screen.route !== shell.screen.route && shownOn(draft, button.key).length > 0);
    if (other && errandsIn(await perform(other, steps)) !== errandsIn(seen.trial)) returned.add(button.key);
  }
  shell.surveyed.subjects = shell.surveyed.subjects.filter(({ key }) => !returned.has(key));
  for (const draft of screens) draft.surveyed.subjects.push(...[...returned].flatMap((key) => shownOn(draft, key)));
  return returned.size > 0;
}
