// The parts of a screen that are checks of their own: tables, lists, groups of details and regions.
import { withoutNumbers } from '../../match/labels';
import type { Content, Fact } from '../../model/content';
import { slug } from '../../model/ids';
import { quote } from '../../text/words';

export interface Part {
  /** The subject of its check. It holds no data. */
  key: string;
  title: string;
  /** How a finding says where it is: the heading above it. */
  heading: string;
}

/** Whatever no other part holds. */
export const SCREEN = 'screen';
export const FRAME = 'frame';

interface Parts {
  ofFacts: Part[];
  ofLists: Part[];
  /** Those that hold more than the names of controls. */
  counted: Part[];
}

const NO_HEADING = 'The screen';

const known = new WeakMap<Content, Parts>();

export function partsOf(content: Content): Parts {
  const parts = known.get(content) ?? findParts(content);
  known.set(content, parts);
  return parts;
}

function findParts({ facts, lists, sources }: Content): Parts {
  const data = sources.flatMap(({ value }) => (typeof value === 'string' ? value.toLowerCase() : []));
  const texts = new Set(data);
  const held = new Set(facts.flatMap(({ role, text }) => (role === 'field' || role === 'value' ? text : [])));
  const isTelling = ({ text, role, picture, layer }: Fact): boolean =>
    layer !== 'folded' &&
    role !== 'field' &&
    (picture ? picture.kind !== 'icon' : role !== 'control' || /\d/.test(text) || texts.has(text.toLowerCase()));
  const counted = new Map<string, Part>();
  let above = { name: '', heading: NO_HEADING };
  const partOf = (kind: string, noun: string, name: string): Part => ({
    key: name === '' ? kind : `${kind}:${slug(name)}`,
    title: name === '' ? noun : `${noun} under ${quote(name)}`,
    heading: above.heading,
  });
  const ofLists: Part[] = [];
  const openLists = (upTo: number): void => {
    for (let list = lists[ofLists.length]; list && list.after <= upTo; list = lists[ofLists.length]) {
      const column = list.columns.map(({ name }) => withoutNumbers(name)).find((name) => slug(name) !== '');
      const own = facts.filter(({ cell }) => cell?.[0] === ofLists.length);
      const isRecords = list.table || (list.rows > 1 && own.some(({ text }) => texts.has(text.toLowerCase()) || /\d/.test(text)));
      const first = own[0] ?? facts[list.after - 1];
      if (!isRecords || (first?.layer && first.layer !== 'dialog' && own.length > 0)) {
        ofLists.push(looseAt(first));
        continue;
      }
      const part =
        column === undefined
          ? partOf('list', 'the list', above.name)
          : { key: `table:${slug(column)}`, title: `the table that starts with ${quote(column.trim())}`, heading: above.heading };
      // Tables with one first column are one check, since only their order would tell them apart.
      if (list.table) counted.set(part.key, part);
      ofLists.push(part);
    }
  };
  const looseAt = (fact: Fact | undefined): Part => {
    if (fact?.layer === 'frame' || fact?.layer === 'footer')
      return { key: FRAME, title: "the app's frame", heading: "The app's frame" };
    if (fact?.role === 'label' || fact?.role === 'value') return partOf('details', 'the details', above.name);
    return above.name === '' ? { key: SCREEN, title: '', heading: above.heading } : partOf('region', 'the region', above.name);
  };

  const ofFacts = facts.map((fact, at) => {
    openLists(at);
    const { text, role, cell, layer } = fact;
    if ((role === 'title' || role === 'heading') && text !== '' && !cell && !fact.joins && (!layer || layer === 'dialog')) {
      // The first heading names the screen, often after its record.
      const isData = data.some((value) => value.length > 2 && text.toLowerCase().includes(value)) || held.has(text);
      const name = role === 'title' || above.heading === NO_HEADING || isData ? '' : withoutNumbers(text).trim();
      above = { name: slug(name) === '' ? '' : name, heading: text };
    }
    const part = (cell && ofLists[cell[0]]) ?? looseAt(fact);
    if (isTelling(fact) && role !== 'heading' && role !== 'label') counted.set(part.key, part);
    return part;
  });
  openLists(facts.length);
  counted.delete(SCREEN);
  return { ofFacts, ofLists, counted: [...counted.values()] };
}
