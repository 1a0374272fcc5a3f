import { guessRoute } from '../../model/route-patterns';
import { kindOfScreen } from '../../match/screen-kind';
import type { Subject } from '../../model/observation';
import type { View } from '../../model/trial';
import { SCREEN_WORDS } from '../obstacles';
import type { Contrast } from './probe';
import type { Surface } from './surface';

const REFUSAL_WORDS =
  /denied|forbidden|not (allowed|authori[sz]ed|found)|unauthori[sz]ed|permission|no access|have access|switched off|\b40[134]\b/i;

/** A hidden control and a disabled one are equally withheld. */
export const offers = ({ controls }: Surface, key: string): boolean =>
  controls.some((control) => control.key === key && !control.state.disabled);

export const withheldIn = ({ open, shut }: Contrast): Subject[] =>
  open.controls.filter(({ key }) => offers(open, key) && !offers(shut, key));

const linesOf = ({ screen }: View): string[] => screen.text.split('\n').filter((line) => /\p{L}/u.test(line));

/** What stands in place of the screen, if it is withheld. An app may refuse in any words, so the test is what is left of it. */
export function inPlaceOfScreen({ open, shut }: Contrast): string | undefined {
  const { view } = shut;
  const kind = kindOfScreen(view);
  if (kind !== 'content') return SCREEN_WORDS[kind];
  if (guessRoute(view.landed) !== guessRoute(view.handle.path) && view.landed !== open.view.landed) return view.landed;
  if (view.handle.path !== open.view.handle.path) return undefined;
  const [was, is] = [linesOf(open.view), linesOf(view)];
  const said = is.find((line) => !was.includes(line));
  const keptText = was.filter((line) => is.includes(line)).length / (was.length || 1);
  // A refusal may stand inside a record's frame, with its name and tabs around it.
  const keepsFields = open.view.subjects.some(
    ({ key, landmark, role }) => !landmark && /box$/.test(role) && view.subjects.some((other) => other.key === key),
  );
  const keepsTable = open.view.screen.columns.length > 0 && view.screen.columns.length > 0;
  const isRefusal = said !== undefined && REFUSAL_WORDS.test(is.filter((line) => !was.includes(line)).join('\n'));
  return !keepsFields && !keepsTable && (isRefusal || keptText < 0.25) ? `"${said ?? view.screen.headings[0] ?? ''}"` : undefined;
}
