import { minus, withoutTimes } from '../../match/lasting-change';
import { isWall, kindOfScreen } from '../../match/screen-kind';
import { textsShownIn, valuesShownIn } from '../../match/shown-values';
import type { Both } from '../../model/finding';
import { forBoth } from '../../model/sides';
import type { View } from '../../model/trial';
import { groupBy, unique } from '../../text/collections';
import { listOf, quote } from '../../text/words';
import type { Change } from '../behaviour/change';
import { momentsOf, viewsIn } from '../behaviour/moments';
import { changeFor, content } from '../behaviour/shown';
import { excerpt } from '../content/discrepancy';
import { accountForEffect } from '../content/effect';
import { doubtOf } from '../content/findings';
import { NOT_READ } from '../content/on-load';
import { SCREEN_WORDS } from '../obstacles';
import type { Scene } from '../scene';
import type { Look } from './stage';

// Judges how the screens read after a save: in the running app, after a reload, and through the other app.
const MOST_VALUES = 3;

const spellTexts = (texts: string[]): string =>
  texts.length === 0 ? 'nothing' : listOf(unique(texts).map(excerpt), MOST_VALUES);

/** One look of both apps, and the reference's same look after another save. */
export interface Looks extends Both<Look> {
  earlier?: Look;
  /** The screen, in words. */
  where: string;
}

/** What the write brought and the running app lacks, and what it took away and the running app still shows. */
function driftOf({ running, seeded, trial }: Look): { late: string[]; stale: string[] } {
  if (!running || trial.start.load.outcome !== 'settled') return { late: [], stale: [] };
  const [before, reloaded] = [seeded ? textsShownIn(seeded) : [], textsShownIn(trial.start)];
  // A time such as "just now" or "10:30:02" moves on by itself.
  const lacking = (one: string[], other: string[]): string[] =>
    minus(one, other).filter((text) => withoutTimes([text])[0] === text);
  const [brought, taken] = [minus(reloaded, before), minus(before, reloaded)];
  return {
    late: lacking(reloaded, running).filter((text) => brought.includes(text)),
    stale: lacking(running, reloaded).filter((text) => taken.includes(text)),
  };
}

export function staleView({ reference, candidate, where }: Looks): Change | undefined {
  const [old, { late, stale }] = [driftOf(reference), driftOf(candidate)];
  if (!reference.running || old.late.length + old.stale.length > 0 || late.length + stale.length === 0) return undefined;
  const words =
    late.length > 0 ? `shows ${spellTexts(late)} only after a reload` : `still shows ${spellTexts(stale)} until a reload`;
  return {
    kind: 'stale-view',
    message: `${where} ${words} in the candidate`,
    candidate: { value: [...late, ...stale].join('\n') },
  };
}

/** The reference reads what each app saved. Whatever differs between those two readings is in the data. */
export function storedChange({ reference, candidate, earlier, where }: Looks): Change | undefined {
  const [after, again] = [candidate.inReference, earlier?.trial].map((trial) => (trial ? viewsIn(trial) : []));
  for (const [at, view] of viewsIn(reference.trial).entries()) {
    const [other, noise] = [after?.[at], again?.[at]];
    if (other?.load.outcome !== 'settled') return undefined;
    const [own, theirs, repeated] = [view, other, noise ?? view].map((each) =>
      groupBy(valuesShownIn(each), ({ place }) => place),
    );
    for (const place of unique([...(own?.keys() ?? []), ...(theirs?.keys() ?? [])])) {
      const [was = [], is = [], wasBefore = []] = [own, theirs, repeated].map(
        (values) => values?.get(place)?.map(({ text }) => text) ?? [],
      );
      const [lost = [], added = []] = [minus(was, is), minus(is, was)].map((texts) =>
        texts.filter((text) => withoutTimes([text]).length > 0),
      );
      const varies = minus(was, wasBefore).length > 0 && was.length === is.length;
      if (varies || lost.length + added.length === 0) continue;
      const name = (own?.get(place) ?? theirs?.get(place))?.[0].name;
      return {
        kind: 'stored-differs',
        message: `the data differs. In the reference, ${at > 0 ? `the record opened from ${where}` : where} shows ${spellTexts(lost)}${name ? ` for ${quote(name)}` : ''} when the reference has saved, and ${spellTexts(added)} when the candidate has`,
        details: [...lost, ...added],
        reference: { value: lost.join('\n') },
        candidate: { value: added.join('\n') },
      };
    }
  }
  return undefined;
}

/** Each app reads what it saved itself. Returns the gravest change, or why it cannot be told. */
export function shownChange({ reference, candidate, earlier, where }: Looks, scene: Scene): { change?: Change; doubt?: string } {
  const trials = { reference: reference.trial, candidate: candidate.trial };
  const after = forBoth((side) => trials[side].start);
  const kinds = forBoth((side) => kindOfScreen(after[side]));
  if (
    kinds.reference === 'content' &&
    kinds.candidate !== 'content' &&
    candidate.seeded &&
    kindOfScreen(candidate.seeded) === 'content'
  )
    return { change: { kind: 'view-disagrees', message: `the candidate shows ${SCREEN_WORDS[kinds.candidate]} at ${where}` } };
  // A record that is gone, or a right that was taken away, leaves no screen to compare. The checks of states and permissions do that.
  if (!reference.seeded || !candidate.seeded || kinds.reference !== 'content' || kinds.candidate !== 'content') return {};

  const seeded = { reference: reference.seeded, candidate: candidate.seeded };
  const effect = accountForEffect(
    { before: seeded, after, earlier: earlier?.trial.start, staysPut: true, seeded },
    scene.config.renamedControls,
  );
  const moments = momentsOf(reference.steps, trials, earlier?.trial).map((moment) => ({ ...moment, seeded }));
  const loaded =
    effect &&
    changeFor(
      effect.discrepancies.filter(({ gravity }) => gravity === 'error'),
      reference.unit,
    );
  if (loaded)
    return {
      change: { ...loaded, kind: 'view-disagrees', message: `${where} reads otherwise after a reload: ${loaded.message}` },
    };
  for (const moment of moments) {
    if (moment.moves.candidate.hitch)
      return { doubt: `On ${where}, the candidate does not allow ${moment.doing}: ${moment.moves.candidate.hitch.reason}.` };
    const change = content(moment, scene);
    if (change && (change.severity ?? 'error') === 'error')
      return { change: { ...change, kind: 'view-disagrees', message: `and ${moment.doing} on ${where}, ${change.message}` } };
  }
  const unclear = effect?.discrepancies.find(({ gravity }) => gravity === 'unclear');
  return { doubt: effect ? (effect.otherData[0] ?? (unclear && doubtOf(unclear))) : NOT_READ };
}

/** Whether a page is signed in shows in its controls, which are then those of the seeded screen. */
function isSignedIn({ trial: { start }, seeded }: Look): boolean {
  const keysOf = ({ subjects }: View): string =>
    subjects
      .map(({ key }) => key)
      .sort()
      .join();
  return seeded !== undefined && !isWall(start) && keysOf(start) === keysOf(seeded);
}

/** `isOldSession` is for a new page that has the session from before a sign-out. */
export function loginChange({ reference, candidate, where }: Looks, isOldSession: boolean): Change | undefined {
  const [was, is] = [isSignedIn(reference), isSignedIn(candidate)];
  if (was === is || (isOldSession && was)) return undefined;
  const message = isOldSession
    ? `the old session no longer opens ${where} in the reference, and still does in the candidate`
    : `${where} opens ${was ? 'signed in' : 'signed out'} in the reference, and ${is ? 'signed in' : 'signed out'} in the candidate`;
  return { kind: is ? 'still-signed-in' : 'login-lost', message };
}
