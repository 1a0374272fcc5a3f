import { textLikeness } from '../../language/likeness';
import type { Match } from '../../match/controls';
import { confirmerAmong, declines, isField, sendsSearch } from '../../match/forms';
import { counterpartOr, matchInAction } from '../../match/in-action';
import type { Subject } from '../../model/observation';
import { renamedPath } from '../../model/route-patterns';
import type { Act, Move, Trial, View } from '../../model/trial';
import { isActFailure, type Driver, type Finder } from '../driver';
import { isOpener } from '../probes/menus';
import { pageAfter, pageByOtherMeans } from './paging';
import { byKey, endsTrial } from './walk';

const MOST_MENUS = 6;

/** The subjects that a move brought up. */
export function appearedIn(after: View, before: View): Subject[] {
  const isNewDialog = after.dialog !== undefined && after.dialog.title !== before.dialog?.title;
  return after.subjects.filter(({ key }) => isNewDialog || !before.subjects.some((other) => other.key === key));
}

/** Finds this app's controls for acts that the reference did while it showed `guide`. */
export function byMatch(driver: Driver, guide: View): Finder {
  let known: { keys: string; matches: Map<string, Match> } | undefined;
  return ({ on = '' }) => {
    const { subjects, renames } = driver;
    const keys = subjects.map(({ key, ref }) => key + ref.join()).join();
    if (known?.keys !== keys) known = { keys, matches: matchInAction(guide.subjects, subjects, renames) };
    return counterpartOr(known.matches.get(on), on);
  };
}

/** Repeats in the candidate what the reference did, allowing for menus and confirmations that are built another way. */
export async function replay(driver: Driver, guide: Trial, steps: readonly string[]): Promise<Trial> {
  const trial: Trial = { schemaVersion: 1, start: await driver.open(), moves: [] };
  let row: Act['row'];
  for (const [index, model] of guide.moves.entries()) {
    if (trial.start.load.outcome !== 'settled' || endsTrial(model) || trial.moves.some(endsTrial)) break;
    if (trial.moves.length > index) continue;
    const guideBefore = guide.moves[index - 1]?.view ?? guide.start;
    const next = guide.moves[index + 1];
    const opensDialog = model.view.dialog !== undefined && guideBefore.dialog === undefined;
    driver.tab.agrees = !opensDialog || (next?.target !== undefined && !declines(next.target));
    const before = driver.view;
    // A flattened menu's action is in the row whose menu the reference opened.
    const acts = model.acts.map((act) => ({ ...act, row: withDestination(act.row ?? row, model) }));
    const move = await repeat(
      driver,
      { ...model, acts },
      guideBefore,
      steps[model.step] === 'fill',
      pageAfter(guide.moves.slice(0, index)),
    );
    row = move.needless ? acts[0]?.row : undefined;

    if (opensDialog && !move.view.dialog && move.view.prompts.length > 0 && next) {
      trial.moves.push(
        { ...move, view: { ...move.view, calls: [] } },
        { step: next.step, acts: next.acts, needless: true, before, view: move.view },
      );
    } else if (!opensDialog && asksFirst(move, model, before)) {
      trial.moves.push(await confirmed(driver, move));
    } else trial.moves.push(move);
    if (next?.step !== model.step) await driver.afterStep?.(model.step + 1, trial);
  }
  return trial;
}

async function repeat(driver: Driver, model: Move, guideBefore: View, fills: boolean, page: number): Promise<Move> {
  const find = byMatch(driver, guideBefore);
  const options = { fills, awaitsFile: model.view.downloads.length > 0, maySignOut: true };
  const acts = model.acts
    .filter(({ on }) => !model.unfilled?.some((hitch) => hitch.on === on))
    .map((act) => adapted(act, driver, guideBefore, find));
  const finder: Finder = (act) => (act.on?.startsWith(OWN) ? byKey(driver)({ ...act, on: act.on.slice(OWN.length) }) : find(act));
  const [first] = acts;
  const found = first?.on === undefined || fills ? undefined : finder(first);
  const wanted = guideBefore.subjects.find(({ key }) => key === first?.on);
  const isItself = found !== undefined && !isActFailure(found);
  if (!first || !found || !wanted) return driver.make(model.step, acts, finder, options);
  if (isItself && wanted.pager && wanted.pager !== found.pager) return pageByOtherMeans(driver, model, wanted, found, page);
  const isFlattened = showsAlready(driver, model, guideBefore);
  if (isItself) {
    const move = await driver.make(model.step, acts, finder, options);
    return isFlattened && showsAlready(driver, model, guideBefore) ? { ...move, needless: true } : move;
  }

  if (sendsSearch(wanted, guideBefore)) return driver.make(model.step, [{ do: 'key', value: 'Enter' }], finder, options);

  // One library draws a cross in each dialog and another does not. Any way out that sends nothing is the same.
  const onlyCloses = guideBefore.dialog && !model.view.dialog && !model.view.calls.some(({ kind }) => kind === 'data');
  const wayOut = onlyCloses ? driver.subjects.find((each) => each.inDialog && !isField(each) && declines(each)) : undefined;
  if (wayOut) return { ...(await driver.make(model.step, [{ do: 'press', on: wayOut.key }], byKey(driver))), acts };

  const staysThere = model.view.dialog?.title === guideBefore.dialog?.title && model.view.landed === guideBefore.landed;
  const items = staysThere && wanted.opens ? appearedIn(model.view, guideBefore) : [];
  const inSight = matchInAction(model.view.subjects, driver.subjects, driver.renames);
  if (isFlattened || items.some(({ key }) => inSight.get(key)?.outcome === 'matched'))
    return { step: model.step, acts, needless: true, view: await driver.look() };

  const before = await openMenuWith(driver, first, wanted, guideBefore);
  const move = await driver.make(model.step, acts, finder, options);
  // The search may have closed the menu that held its likely counterparts, which does not make it missing.
  const staysInDoubt = found.kind === 'ambiguous' && move.hitch?.kind === 'missing' && move.hitch.on === found.on;
  return { ...move, ...(staysInDoubt && { hitch: found }), before };
}

/** This app may have folded into a column the links that the reference shows as a control each. */
const withDestination = (row: Act['row'], { target, view }: Move): Act['row'] =>
  target?.count === 1 && target.destination !== '' ? [...(row ?? [target.name]), target.destination, view.landed] : row;

/** The reference's move only brought up controls, and this app has most of them in sight, as when a menu became tabs. */
function showsAlready(driver: Driver, { view }: Move, guideBefore: View): boolean {
  const items = appearedIn(view, guideBefore);
  const isQuiet = view.landed === guideBefore.landed && !view.dialog && !view.calls.some(({ kind }) => kind === 'data');
  if (!isQuiet || items.length < 2) return false;
  const inSight = matchInAction(view.subjects, driver.subjects, driver.renames);
  return items.filter(({ key }) => inSight.get(key)?.outcome === 'matched').length > items.length / 2;
}

/** Marks an act's subject as this app's own key, and not the reference's. */
const OWN = '=';

/** A select may have become tabs or radio buttons, and the other way round. */
function adapted(act: Act, driver: Driver, guide: View, find: Finder): Act {
  if (act.do === 'visit' && driver.app.side === 'candidate')
    return { ...act, value: renamedPath(driver.renames.routes, act.value ?? '') };
  const found = act.on === undefined ? undefined : find(act);
  const counterpart = found && !isActFailure(found) ? found : undefined;
  if (act.do === 'choose' && !counterpart?.chooses && !counterpart?.opens) {
    const isOption = ({ instances }: Subject): boolean => instances.some(({ name }) => textLikeness(name, act.value ?? '') === 1);
    const option = driver.subjects.find((subject) => !subject.repeated && isOption(subject));
    return option ? { do: 'press', on: OWN + option.key, row: [act.value ?? ''] } : act;
  }
  const own = guide.subjects.find(({ key }) => key === act.on);
  const becameOption = counterpart?.chooses && own && !own.chooses && (act.do === 'set' || (act.do === 'press' && !own.opens));
  return becameOption ? { ...act, do: 'choose', value: own.name } : act;
}

/** Opens menus, first those that the reference lacks, until one shows the control. Returns the view with that menu open. */
async function openMenuWith(driver: Driver, act: Act, wanted: Subject, guide: View): Promise<View | undefined> {
  const known = new Set(
    [...matchInAction(guide.subjects, driver.subjects, driver.renames).values()].flatMap((match) =>
      match.outcome === 'matched' ? [match.counterpart.key] : [],
    ),
  );
  const isElsewhere = (opener: Subject): boolean => !opener.landmark !== !wanted.landmark;
  const rank = (opener: Subject): number =>
    Number(known.has(opener.key)) + 2 * Number(opener.repeated !== wanted.repeated) + 4 * Number(isElsewhere(opener));
  // What a main menu of both apps holds under the same name is that menu's own.
  const openers = driver.subjects
    .filter((subject) => isOpener(subject) && !isField(subject) && !(known.has(subject.key) && isElsewhere(subject)))
    .sort((a, b) => rank(a) - rank(b));
  for (const { key } of openers.slice(0, MOST_MENUS)) {
    const before = driver.view;
    const { view } = await driver.make(0, [{ do: 'press', on: key, row: act.row }], byKey(driver));
    const found = byMatch(driver, guide)(act);
    if (!isActFailure(found) && appearedIn(view, before).some((item) => item.key === found.key)) return view;
    if (!before.dialog) await driver.make(0, [{ do: 'key', value: 'Escape' }], byKey(driver));
  }
  return undefined;
}

const writes = ({ view }: Move): boolean => view.calls.some(({ write }) => write);

/** A dialog has opened in place of the browser's own question, or offers only buttons where the reference wrote at once. */
function asksFirst(move: Move, model: Move, before: View): boolean {
  const { dialog, subjects } = move.view;
  if (!dialog || dialog.text === before.dialog?.text) return false;
  if (model.view.prompts.length > 0) return true;
  return (
    writes(model) && !writes(move) && subjects.length > 1 && !subjects.some(isField) && confirmerAmong(subjects) !== undefined
  );
}

/** The reference went ahead, unasked or after the browser's own question. So this app's dialog is told to go ahead. */
async function confirmed(driver: Driver, move: Move): Promise<Move> {
  const button = confirmerAmong(driver.subjects) ?? driver.subjects[0];
  if (!button) return move;
  const { view } = await driver.make(move.step, [{ do: 'press', on: button.key }], byKey(driver));
  const prompts = [{ type: 'confirm', text: move.view.dialog?.text ?? '' }];
  return {
    ...move,
    view: { ...view, prompts, calls: [...move.view.calls, ...view.calls], console: [...move.view.console, ...view.console] },
  };
}
