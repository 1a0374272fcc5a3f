// A three-way merge: the last survey is the base, the plan's files are a person's side, and the new survey is ours.
import { Document, isMap, isSeq, type YAMLMap, type YAMLSeq } from 'yaml';
import type { ParityConfig } from '../model/config';
import { SIDES } from '../model/finding';
import type { Container, PlanEntry } from '../model/plan';
import { editedAddresses, entriesOf, entryOf, keyOfScreen, linkerOf, planAddressOf, type Placed } from '../model/plan-entries';
import type { CountedScreen } from '../model/survey';
import { yamlText } from '../system/yaml';
import { groupBy } from '../text/collections';
import { humanise } from '../text/words';
import { freeId } from './assemble';
import { listChecks, lists, type ListedCheck } from './check-lists';
import { planFile, type PlanFile } from './plan-files';
import { treeOf } from './tree';
import { commentsIn, commentsToItems, listAt, mapAt, removeKey, setKey } from './yaml-edits';

const PLAN_HEADER = ` yaml-language-server: $schema=../schemas/plan.json
 Edit this file freely: \`parity plan\` keeps your edits and comments. A check that you delete still counts.`;
const GONE = 'The survey no longer finds this screen. Delete this unit when you have taken what you need.';

interface Sheet {
  file: string;
  id: string;
  document: Document;
  before: string;
}

/** An entry, with its node and what the two surveys counted for it. */
interface Held extends Placed {
  sheet: Sheet;
  node: YAMLMap;
  list: YAMLSeq;
  old?: CountedScreen;
  now?: CountedScreen;
}

export interface Reconciling {
  files: PlanFile[];
  old: CountedScreen[];
  /** The new count. What was not surveyed again is in it as the same object as in `old`. */
  now: CountedScreen[];
  /** Whether the survey looked for this entry's screen. */
  wasSought: (placed: Placed) => boolean;
  /** Put back the checks and units that a person deleted. */
  restore?: boolean;
}

/** The new text of each plan file that changes. Undefined means that the file goes. */
export function reconcile(config: ParityConfig, given: Reconciling): Map<string, string | undefined> {
  const { files, old, now, wasSought, restore } = given;
  const [inOld, inNow] = [linkerOf(old), linkerOf(now)];
  const sheets = files.map(({ file, value, document, text }): Sheet => ({ file, id: value.id, document, before: text }));
  for (const { document } of sheets) commentsToItems(document);
  const untouched = new Map(sheets.map((sheet) => [sheet, yamlText(sheet.document)]));
  const held = sheets.flatMap((sheet, index) =>
    entriesOf(files.slice(index, index + 1).map(({ value }) => value)).flatMap((placed): Held[] => {
      const [node, list] = [sheet.document.getIn(placed.at, true), sheet.document.getIn(placed.at.slice(0, -1), true)];
      return isMap(node) && isSeq(list)
        ? [{ ...placed, sheet, node, list, old: inOld(placed.entry), now: inNow(placed.entry) }]
        : [];
    }),
  );
  const proposed = new Map(entriesOf(treeOf(now)).map(({ entry, containers }) => [entry.id, containers]));

  /** Beside the other screens of its domain, wherever a person has put those. */
  const insert = (screen: CountedScreen, node: unknown): void => {
    const sheet =
      sheets.find(({ id }) => id === screen.domain) ??
      held.find((each) => each.old?.domain === screen.domain && each.now?.domain === screen.domain)?.sheet ??
      newSheet(config, screen.domain, sheets);
    listIn(sheet.document, proposed.get(screen.id) ?? []).add(sheet.document.createNode(node, { aliasDuplicateObjects: false }));
  };

  for (const each of held.filter(wasSought)) {
    const { now: screen, list, node, old: before, domain } = each;
    const isKept = screen ?? hasWork(each, held);
    const hasMoved = screen && before && screen.domain !== before.domain && domain.id === before.domain;
    if (!isKept || hasMoved) list.items.splice(list.items.indexOf(node), 1);
    if (isKept) update(each);
    if (hasMoved) insert(screen, node);
  }

  const taken = new Set(held.map(({ entry }) => entry.id));
  const byOld = groupBy(held, (each) => each.old?.id ?? '');
  for (const screen of now.filter((each) => !old.includes(each))) {
    const owners = held.filter((each) => each.now === screen);
    const [first] = owners;
    if (first) {
      const wasDeleted = (check: ListedCheck): boolean =>
        owners.some(
          ({ old: before }) =>
            lists(before?.checks, check) && !byOld.get(before?.id ?? '')?.some(({ entry }) => lists(entry.checks, check)),
        );
      const missing = listChecks(screen.checks).filter((check) => !owners.some(({ entry }) => lists(entry.checks, check)));
      for (const check of missing.filter((each) => restore || !wasDeleted(each))) addCheck(first, check);
      continue;
    }
    // With its domain's whole file gone, a new plan is what is wanted.
    const wasDeleted = old.some(
      (each) => keyOfScreen(each) === keyOfScreen(screen) && files.some(({ value }) => value.id === each.domain),
    );
    if (restore || !wasDeleted) insert(screen, { ...entryOf(screen), id: freeId(screen, taken) });
  }

  const changed = sheets.filter((sheet) => yamlText(sheet.document) !== untouched.get(sheet));
  return new Map(changed.map(({ file, document, before }) => [file, isEmpty(document) ? undefined : yamlText(document, before)]));
}

function newSheet(config: ParityConfig, id: string, sheets: Sheet[]): Sheet {
  const document = new Document({ schemaVersion: 1, id, title: humanise(id), units: [] });
  document.commentBefore = PLAN_HEADER;
  const isTaken = sheets.some(({ file }) => file === planFile(config, id));
  const sheet = { file: planFile(config, isTaken ? `${id}-screens` : id), id, document, before: '' };
  sheets.push(sheet);
  return sheet;
}

/** The units of the container at this path, which is made where it is missing. */
function listIn(document: Document, containers: Container[]): YAMLSeq {
  let holder = document.contents as YAMLMap;
  for (const { id, title } of containers) {
    const inner = listAt(document, holder, 'containers');
    const found = inner.items.filter(isMap).find((container) => container.get('id') === id);
    holder = found ?? (document.createNode({ id, title }) as YAMLMap);
    if (!found) inner.add(holder);
  }
  return listAt(document, holder, 'units');
}

function isEmpty(document: Document): boolean {
  const holdsUnits = ({ units, containers }: Partial<Container>): boolean =>
    Boolean(units?.length || containers?.some(holdsUnits));
  const isPlain = document.commentBefore === PLAN_HEADER && !document.comment && commentsIn(document.contents).length === 0;
  return isPlain && !holdsUnits(document.toJS() as Partial<Container>);
}

/** Whether a person has put anything into an entry, or points at it. */
function hasWork({ entry, node, old }: Held, all: Held[]): boolean {
  if (!old) return true;
  const { mergeInto, panel, controls, values, journeys } = entry;
  return (
    [mergeInto, panel, controls, values, journeys].some((edit) => edit !== undefined) ||
    entry.id !== old.id ||
    entry.title !== old.title ||
    Object.values(editedAddresses(entry, old)).some((edits) => Object.keys(edits).length > 0) ||
    listChecks(entry.checks).some(({ check, subject, title }) => old.checks[check]?.[subject] !== title) ||
    commentsIn(node).length > 0 ||
    all.some((other) => other.entry.mergeInto === entry.id)
  );
}

/** Takes the new survey's word for whatever the entry still has as the last one proposed it. */
function update({ entry, node, sheet: { document }, old, now }: Held): void {
  const set = (key: keyof PlanEntry, value: unknown): void => setKey(document, node, key, value, 'checks');
  set('gone', now ? undefined : GONE);
  set('gap', now?.gap);
  if (now) {
    const edits = editedAddresses(entry, old);
    if (entry.title === old?.title && !now.panel) set('title', now.title);
    set('pairedBy', edits.candidate.route === undefined ? now.pairedBy : undefined);
    for (const side of SIDES.filter((each) => entry[each])) {
      const address = planAddressOf(now[side]);
      for (const key of (['route', 'path', 'tabs'] as const).filter((each) => edits[side][each] === undefined))
        if (key === 'route' || edits[side].route === undefined) setKey(document, mapAt(document, node, side), key, address[key]);
    }
  }
  for (const { check, subject, title } of listChecks(entry.checks).filter((each) => lists(old?.checks, each))) {
    const [checks, newTitle] = [mapAt(document, node, 'checks'), now?.checks[check]?.[subject]];
    const subjects = mapAt(document, checks, check);
    if (newTitle === undefined) removeKey(subjects, subject, node);
    else if (title === old?.checks[check]?.[subject]) setKey(document, subjects, subject, newTitle);
    if (subjects.items.length === 0) removeKey(checks, check, node);
  }
}

function addCheck({ node, sheet: { document } }: Held, { check, subject, title }: ListedCheck): void {
  setKey(document, mapAt(document, mapAt(document, node, 'checks'), check), subject, title);
}
