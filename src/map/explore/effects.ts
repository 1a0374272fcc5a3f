// What an act did, told as what a replay must see again.
import { recordPathIn } from '../../explore/record-paths';
import type { Expectation, Step, Values } from '../../model/map';
import type { Call } from '../../model/observation';
import type { List, View } from '../../model/trial';
import { partsOf } from '../../network/request-parts';
import { unique } from '../../text/collections';
import type { Written } from '../events';
import { isWrite, spellRequest, valuesOf } from '../play/requests';
import { ROWS_ASSERTED } from '../play/unmet';
import { routeOf } from './routes';
import type { PageSnapshot, StepRecorder } from './step-recorder';

const TIMESTAMP = /^1\d{9}(\d{3})?$|^0\.\d{8,}$/;

/** The parameters that carry what the steps entered. Others may differ from run to run. */
function enteredIn(call: Call, steps: readonly Step[]): Values {
  const entered = steps.flatMap((step) => (step.do === 'type' || step.do === 'choose' ? [step.value.toLowerCase()] : []));
  const toggles = steps.some((step) => step.do === 'check' || step.do === 'uncheck');
  const isEntered = ([name, value]: [string, Values[string]]): boolean => {
    if (typeof value === 'boolean') return toggles && !/\.\d+(\.|$)|\..*\./.test(name);
    const text = String(value).toLowerCase();
    return (
      !/(\b|_)id$|Id$/.test(name) &&
      entered.some((given) => given !== '' && (text === given || (/^\d{4}-/.test(given) && text.startsWith(given))))
    );
  };
  return Object.fromEntries(Object.entries(valuesOf(call)).filter(isEntered));
}

/** The first write that followed. `row` holds the texts of the record at hand, one of which may be its id. */
export function writeIn(
  { crawl, place }: StepRecorder,
  calls: readonly Call[],
  steps: readonly Step[],
  row: readonly string[],
): (Written & { observed: Expectation }) | undefined {
  const ownId = place.path.split(/[/?#]/).filter((segment) => segment !== '' && !place.page.split('/').includes(segment));
  const spell = (call: Call): string =>
    spellRequest(
      call,
      routeOf(call.path, (start) => start === recordPathIn(call.path, [...row, ...ownId]) || crawl.knows('record', start)),
    );
  const writes = calls.filter((call) => isWrite(call) && !crawl.knows('sent-unasked', spell(call)));
  const [call] = writes;
  if (!call) return undefined;
  const request = spell(call);
  const times = writes.filter((other) => spell(other) === request).length;
  const parameters = Object.keys(call.params).filter((name) => !call.echoes?.includes(name));
  return { request, parameters, observed: { that: 'writes', request, with: enteredIn(call, steps), times } };
}

/** The read that asked for something else than the page did before. */
export function queryIn(
  { driver, crawl }: StepRecorder,
  before: PageSnapshot,
  after: View,
): { request: string; with: Values } | undefined {
  const { traffic, address, app } = driver.tab;
  for (const call of after.calls) {
    if (call.write || call.thirdParty || call.kind !== 'data' || call.outcome !== 'answered' || (call.status ?? 0) >= 400)
      continue;
    const earlier = traffic.exchanges
      .slice(0, before.asked)
      .findLast(({ url }) => address.withoutPrefix(url.pathname) === call.path);
    const old =
      earlier && partsOf(earlier.request, app.config.reads, address).find(({ operation }) => operation === call.operation);
    const changed = Object.entries(valuesOf(call)).filter(
      ([name, value]) => old && call.params[name] !== old.params[name] && !TIMESTAMP.test(String(value)),
    );
    if (changed.length > 0) return { request: spellRequest(call, crawl.routeOf(call.path)), with: Object.fromEntries(changed) };
  }
  return undefined;
}

const tellingTexts = ({ rows }: List): string[] => {
  const isTelling = (text: string): boolean => /\p{L}{2}/u.test(text) && !/\d.* ago$|\d:\d\d/.test(text);
  const sample = rows.slice(0, ROWS_ASSERTED);
  // A badge that every row starts with tells nothing.
  const isShared = (text: string): boolean => sample.length > 1 && sample.every((row) => row.includes(text));
  return rows.map((row) => row.find((text) => isTelling(text) && !isShared(text)) ?? row.find(isTelling) ?? row[0] ?? '');
};

interface RowChange {
  observed: Expectation;
  isReordered: boolean;
  isEmptied: boolean;
}

/** How the first rows of a list that was there before have changed. */
export function rowChangeIn(before: View, after: View): RowChange | undefined {
  for (const list of before.lists.toSorted((a, b) => b.rows.length - a.rows.length)) {
    const old = tellingTexts(list);
    const now = after.lists.filter(({ name }) => name === list.name)[
      before.lists.filter(({ name }) => name === list.name).indexOf(list)
    ];
    if (!now) {
      const text = old.find((each) => each !== '' && !after.screen.text.toLowerCase().includes(each.toLowerCase()));
      if (text !== undefined) return { observed: { that: 'hides', text }, isReordered: false, isEmptied: true };
      continue;
    }
    const texts = tellingTexts(now);
    const rows = texts.slice(0, ROWS_ASSERTED);
    const heldBefore =
      rows.length === Math.min(old.length, ROWS_ASSERTED) && rows.every((text, at) => list.rows[at]?.includes(text));
    const isReordered = texts.length === old.length && unique([...texts, ...old]).length === unique(old).length;
    if (!heldBefore) return { observed: { that: 'lists', rows }, isReordered, isEmptied: false };
  }
  return undefined;
}
