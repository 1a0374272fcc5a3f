import { formLoginOf } from '../../config/logins';
import { isSearch, takesText, type Form } from '../../match/forms';
import { familyOf } from '../../match/labels';
import { OWN_MARK, OWN_PASSWORD } from '../../model/marks';
import type { Subject } from '../../model/observation';
import { guessRoute, joinRoute, segmentsOf } from '../../model/route-patterns';
import type { DeclaredRule } from '../../model/survey';
import type { Act } from '../../model/trial';
import { plainName, type KnownData } from '../../network/answers/known-data';
import { Driver, wordsOf } from '../driver';
import { Tab } from '../tab/tab';
import { namesOf, rulesOf, validValue } from './values';

const MOST_TOGGLES = 5;
const listsAbove = new WeakMap<object, Map<string, Promise<KnownData>>>();

/** An act on the control that a subject stands for, with the words that find the same row in the other app. */
export function actOn(driver: Driver, subject: Subject, act: Omit<Act, 'on' | 'row'>): Act {
  const control = subject.count > 1 ? driver.controlOf(subject) : undefined;
  return { ...act, on: subject.key, row: control && wordsOf(control) };
}

/** The value that the plan or the config gives for a field. */
export function givenValue({ tab }: Driver, field: Subject): string | undefined {
  const names = [field.key, field.field, ...namesOf(field)].map(plainName).filter(Boolean);
  return Object.entries(tab.app.config.values).find(([name]) => names.includes(plainName(name)))?.[1];
}

/** A word that finds some rows of the list and not all. */
export function searchTerm({ view, known, keepsToOwnRow }: Driver, { lists } = view): string {
  if (keepsToOwnRow) return OWN_MARK;
  const rows = lists.toSorted((a, b) => b.rows.length - a.rows.length)[0]?.rows ?? [];
  // A server searches its data, and not the words that a page makes of it.
  const texts = (rows.at(-1) ?? []).toSorted((a, b) => Number(known.strings.has(b)) - Number(known.strings.has(a)));
  const words = texts.flatMap((text) => text.match(/\p{L}{3,}|[\p{Script=Han}\p{Script=Hangul}]{2}/gu) ?? []);
  return words.find((word) => rows.filter((row) => row.join(' ').includes(word)).length === 1) ?? words[0] ?? 'sample';
}

/** The acts that give every field of a form a valid value other than the one it has. */
export async function fillingOf(driver: Driver, { fields, searches }: Form, declared: readonly DeclaredRule[]): Promise<Act[]> {
  const open = fields.filter(({ state, chooses }) => !state.disabled && (!state.readonly || chooses));
  // The box of a tree's branch only ticks those of its leaves.
  const toggles = open.filter(
    ({ role, state }) => familyOf({ role }) === 'toggle' && state.expanded === undefined && !(role === 'radio' && state.checked),
  );
  const flipped = toggles
    .filter((toggle) => toggle.role !== 'radio' || toggles.find((other) => isOfGroup(other, toggle)) === toggle)
    .slice(0, MOST_TOGGLES);
  const lacksSample = (field: Subject): boolean => takesText(field) && !field.state.value && !driver.known.sample(namesOf(field));
  const isOwnScreen = !searches && !fields[0]?.inDialog && driver.view.lists.length === 0;
  const above = isOwnScreen && open.some(lacksSample) ? await dataAbove(driver) : undefined;

  const acts = open.flatMap((field, index): Act[] => {
    if (field.type === 'file') return [actOn(driver, field, { do: 'press' })];
    const given = fromLogin(driver, field, open) ?? givenValue(driver, field);
    if (field.chooses) return [actOn(driver, field, { do: 'choose', value: given })];
    if (given !== undefined && familyOf(field) === 'toggle')
      return [actOn(driver, field, { do: 'set', value: /^(on|yes|true|checked)$/i.test(given) ? 'on' : 'off' })];
    if (given !== undefined) return [actOn(driver, field, { do: 'type', value: given })];
    if (familyOf(field) === 'toggle') {
      const value = driver.controlOf(field)?.state.checked && !field.state.required ? 'off' : 'on';
      return flipped.includes(field) ? [actOn(driver, field, { do: 'set', value })] : [];
    }
    const sample = driver.known.sample(namesOf(field)) ?? above?.sample(namesOf(field));
    const value =
      searches && (isSearch(field) || fields.length === 1)
        ? searchTerm(driver)
        : validValue(rulesOf(field, declared), field.state.value ?? '', sample, index);
    return value === undefined ? [] : [actOn(driver, field, { do: 'type', value })];
  });
  return driver.tab.ownMark === undefined
    ? acts
    : marked(
        acts,
        open.filter((field) => (fromLogin(driver, field, open) ?? givenValue(driver, field)) === undefined),
        declared,
      );
}

const isOfGroup = (one: Subject, radio: Subject): boolean =>
  one.role === 'radio' && one.field === radio.field && (radio.field !== '' || one.section === radio.section);

/** The main login's name and password in a login form, and that password where a form asks for it before a new one and its repeat. */
function fromLogin({ knowsLogin, writesThrough, app }: Driver, field: Subject, fields: Subject[]): string | undefined {
  const login = formLoginOf(app.config);
  const [first, ...others] = fields.filter(({ type }) => type === 'password');
  if (!login || !first) return undefined;
  if (field === first) return knowsLogin || (writesThrough && others.length === 2) ? OWN_PASSWORD : undefined;
  return knowsLogin && field === fields.slice(0, fields.indexOf(first)).findLast(takesText) ? login.username : undefined;
}

/** A record that the run makes or changes bears its mark, in the first field that takes free text and in each address. */
function marked(acts: Act[], fields: Subject[], declared: readonly DeclaredRule[]): Act[] {
  const kindOf = (act: Act): string | undefined => {
    const field = fields.find(({ key }) => key === act.on);
    if (!field || act.do !== 'type') return undefined;
    const { kind, pattern, maxLength = Infinity } = rulesOf(field, declared);
    return pattern === undefined && maxLength > OWN_MARK.length + 2 ? kind : undefined;
  };
  const bearer = acts.find((act) => kindOf(act) === 'text');
  return acts.map((act) =>
    act === bearer
      ? { ...act, value: `${OWN_MARK}2` }
      : kindOf(act) === 'email'
        ? { ...act, value: `${OWN_MARK}2@example.com` }
        : act,
  );
}

/** A form on a screen of its own has no records around it. The list that it belongs to is one step up. */
function dataAbove({ tab, path, renames }: Driver): Promise<KnownData> | undefined {
  const segments = segmentsOf(path).slice(0, -1);
  if (guessRoute(joinRoute(segments)).endsWith('/:id')) segments.pop();
  if (segments.length === 0) return undefined;
  const above = (/^\/#!?(?=\/)/.exec(path)?.[0] ?? '') + joinRoute(segments);
  const known = listsAbove.get(tab.app.session) ?? new Map<string, Promise<KnownData>>();
  listsAbove.set(tab.app.session, known);
  const loading =
    known.get(above) ??
    Tab.using(tab.app, 'desktop', async (other) => {
      const driver = new Driver(other, above, renames);
      for (const { name, values } of (await driver.open()).screen.columns)
        for (const value of values) driver.known.note(name, value);
      return driver.known;
    });
  known.set(above, loading);
  return loading;
}
