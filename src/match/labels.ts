import { phraseOf } from '../language/likeness';
import { withPlainDigits } from '../language/values/digits';
import type { Control } from '../model/observation';
import { guessRoute, isInApp } from '../model/route-patterns';
import { groupBy, unique } from '../text/collections';

const FIELD_ROLES = ['textbox', 'searchbox', 'spinbutton', 'combobox', 'listbox', 'slider'];
const TOGGLE_ROLES = ['checkbox', 'radio', 'switch', 'menuitemcheckbox', 'menuitemradio'];

type Family = 'field' | 'toggle' | 'action';

/** Rewrites swap roles freely within a family, and rarely across. */
export const familyOf = ({ role }: Pick<Control, 'role'>): Family =>
  FIELD_ROLES.includes(role) ? 'field' : TOGGLE_ROLES.includes(role) ? 'toggle' : 'action';

const hasLetters = (text: string): boolean => /\p{L}/u.test(text);
const squeeze = (text: string): string =>
  text
    .replace(/\(\s*\)|\[\s*\]/g, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[\s,:·|–-]+|[\s,:·|–-]+$/g, '');
const DATE_WORDS =
  /\b((mon|tues|wednes|thurs|fri|satur|sun)day|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(tember)?|oct(ober)?|nov(ember)?|dec(ember)?|[ap]m)\b/gi;

/** Counts, ids and dates are data, wherever they stand. */
export function withoutNumbers(text: string): string {
  const bare = text.replace(/(?<![\p{L}\d])\d[\d.,:/-]*(?![\p{L}\d])/gu, ' ');
  return squeeze(bare === text ? text : bare.replace(DATE_WORDS, ' '));
}

/** A pager's "2", whether or not it is announced as "Go to page 2". */
export const isNumber = (control: Control): boolean =>
  familyOf(control) !== 'field' && control.column === '' && numberOn(control) !== undefined;

export const numberOn = ({ name, aliases }: Control): string | undefined =>
  [name, ...aliases].map(withPlainDigits).find((words) => /^\d{1,4}$/.test(words));

/** A table's row that is one control, and so is named by its record. */
export const isWholeRow = ({ row }: Control): boolean => row?.table === true && row.whole === true;

const leadsToRecord = ({ destination }: Control): boolean => isInApp(destination) && guessRoute(destination).includes(':id');

/** The words that a user knows a control by, data and all. */
export function spokenName(control: Control): string {
  const words = [control.name, ...control.aliases];
  return (
    (familyOf(control) === 'action' && control.name !== '' && /\p{N}/u.test(control.name)
      ? control.name
      : words.find(hasLetters)) ?? control.name
  );
}

function without(text: string, parts: readonly string[]): string {
  const isWordAt = (index: number, inner: string): boolean => /[\p{Script=Latin}\d]/u.test(inner[index] ?? '');
  return squeeze(
    [...parts]
      .sort((a, b) => b.length - a.length)
      .reduce((left, part) => {
        const at = left.indexOf(part);
        return at < 0 || isWordAt(at - 1, left) || isWordAt(at + part.length, left)
          ? left
          : `${left.slice(0, at)} ${left.slice(at + part.length)}`;
      }, text),
  );
}

/** Tells the app's own words from the data in controls' names: "Archive Acme Ltd" is the label "Archive". */
export class Labeller {
  /** One word may be both a status and a tab's label, so only longer data is looked for inside names. */
  private readonly distinctive: string[];
  private readonly peers: Map<string, Control[]>;
  private readonly templates = new Map<Control, string>();
  private readonly wholeItems = new Map<Control[], boolean>();

  constructor(
    controls: readonly Control[],
    private readonly data: ReadonlySet<string>,
  ) {
    const names = controls.flatMap((control) => [spokenName(control), control.section]).join('\n');
    this.distinctive = [...data].filter((text) => /[\s@\d]/.test(text) && text.length > 3 && names.includes(text));
    this.peers = groupBy(
      controls.filter((control) => control.row),
      slotOf,
    );
  }

  private withoutData(text: string): string {
    return withoutNumbers(without(text, this.distinctive));
  }

  /** Empty when the heading above a control is a record's name, as a card's is. */
  sectionOf(control: Control): string {
    const headsCard =
      control.row?.texts.some((text) => control.section.startsWith(text)) &&
      this.peersOf(control).length > 3 &&
      this.isRepeated(control);
    return headsCard || this.data.has(control.section) ? '' : this.withoutData(control.section);
  }

  /** Empty when the name is only data. */
  labelOf(control: Control): string {
    const name = spokenName(control);
    // A picker is named by the value that it holds.
    if (control.serves !== undefined && control.opens) return `${this.withoutData(control.serves)} picker`;
    if (isNumber(control) && !control.row?.table) return '';
    if (control.ticking) return hasLetters(name) && /\d/.test(name) ? withoutNumbers(name) : '';
    if (this.isData(control)) return '';
    // "Address line 2" is a label, where "Notes (2)" holds a count.
    if (familyOf(control) !== 'action' && !control.row?.table && !this.isRepeated(control))
      return without(name, this.distinctive) || name;
    const label = this.isRepeated(control) ? this.labelInRows(control) : this.withoutData(name);
    return label === '' && control.landmark === 'nav' && !control.opens && hasLetters(name) ? name : label;
  }

  /** The same control stands in the other rows of its list. */
  isRepeated(control: Control): boolean {
    const { row } = control;
    if (!row || control.pager) return false;
    const peers = this.peersOf(control);
    // A menu that is laid out as a table has a screen in each row, and no record.
    if (row.table && control.landmark === 'nav' && isInApp(control.destination) && !leadsToRecord(control)) return false;
    if (row.table) return !isFormCell(control, peers);
    if (isNumber(control)) return false;
    if (this.isWholeItem(control)) return true;
    if (areFilters(peers)) return false;
    const holdsData = row.texts.some((text) => this.data.has(text));
    const leadsAlike = (peer: Control): boolean =>
      peer.row?.index !== row.index && guessRoute(peer.destination) === guessRoute(control.destination);
    if (this.isData(control) || (leadsToRecord(control) && peers.some(leadsAlike))) return control.landmark === undefined;
    const template = this.templateOf(control);
    const isTwin = (peer: Control): boolean =>
      peer.row?.index !== row.index && peer.field === control.field && this.templateOf(peer) === template;
    const namedAfterData = holdsData && template !== spokenName(control) && hasLetters(template);
    return familyOf(control) !== 'field' && row.texts.length > 0 && (peers.some(isTwin) || namedAfterData);
  }

  /** The one box in each row is one control, though it is called "Select file" in some rows and "Select folder" in others. */
  private labelInRows(control: Control): string {
    const [template, peers] = [this.templateOf(control), this.peersOf(control)];
    if (control.role !== 'checkbox' || !isOnePerRow(peers)) return template;
    const others = peers.slice(0, 50).map((peer) => this.templateOf(peer).split(' '));
    return template
      .split(' ')
      .filter((word) => others.every((words) => words.includes(word)))
      .join(' ');
  }

  /** Each item of an inbox is one control, named by all that the item says about its record. */
  private isWholeItem(control: Control): boolean {
    const fillsRow = ({ row }: Control): boolean => row?.table === false && row.texts.length === 0;
    if (!fillsRow(control) || familyOf(control) !== 'action' || (control.landmark ?? 'aside') !== 'aside') return false;
    const peers = this.peersOf(control);
    if (!this.wholeItems.has(peers)) {
      const names = peers.filter(fillsRow).slice(0, 50).map(spokenName);
      const telling = this.distinctive.filter((text) => !names.every((name) => name.includes(text)));
      this.wholeItems.set(peers, names.length > 1 && names.every((name) => telling.some((text) => name.includes(text))));
    }
    return this.wholeItems.get(peers) === true;
  }

  private isData(control: Control): boolean {
    if (this.isWholeItem(control) || isWholeRow(control)) return true;
    const name = spokenName(control);
    const peers = this.peersOf(control);
    if (this.data.has(name) && (control.column !== '' || leadsToRecord(control))) return true;
    // A link to a record that is a column's or a term's value is named after that record, unless it names an action.
    const namesNoAction = [name, control.column].every((words) => phraseOf(words).verbs.size === 0);
    if (control.column !== '' && leadsToRecord(control) && namesNoAction && isOnePerRow(peers)) return true;
    if (!control.row || control.landmark || familyOf(control) === 'field') return false;
    const names = unique(peers.slice(0, 50).map((peer) => this.templateOf(peer)));
    if (control.unmarked && control.row.table && isOnePerRow(peers) && names.length > 1) return true;
    if (leadsToRecord(control)) return peers.length > 1 && names.length > 1 && isOnePerRow(peers) && leadToOneRoute(peers);
    if (!control.row.table) return peers.length > 1 && peers.slice(0, 50).every((peer) => this.data.has(spokenName(peer)));
    return (
      peers.length > (control.role === 'link' ? 1 : 2) &&
      names.length === Math.min(50, peers.length) &&
      !isFormCell(control, peers) &&
      isOnePerRow(peers)
    );
  }

  private templateOf(control: Control): string {
    const known = this.templates.get(control);
    if (known !== undefined) return known;
    const name = spokenName(control);
    const texts = (control.row?.texts ?? []).filter((text) => text.length > 1 && text !== name);
    const template = withoutNumbers(
      without(name, [...texts, ...this.distinctive.filter((text) => text !== name && name.includes(text))]),
    );
    // "Actions for Acme Ltd" is "Actions".
    const label = template === name ? template : template.replace(/ (for|of|to|from|on)$/, '');
    this.templates.set(control, label);
    return label;
  }

  private peersOf(control: Control): Control[] {
    return this.peers.get(slotOf(control)) ?? [];
  }
}

const leadToOneRoute = (peers: Control[]): boolean =>
  unique(peers.slice(0, 50).map(({ destination }) => guessRoute(destination))).length === 1;

/** Groups of links to one screen, each of which sets a parameter of its own. The rows of a list set the same ones. */
function areFilters(peers: Control[]): boolean {
  const links = peers.slice(0, 50).map(({ row, destination }) => ({ row: row?.index, parts: destination.split('?') }));
  if (unique(links.map(({ parts }) => parts[0])).length > 1) return false;
  const parameters = [...groupBy(links, ({ row }) => String(row)).values()].map((group) =>
    unique(group.flatMap(({ parts }) => [...new URLSearchParams(parts[1]).keys()])).join(),
  );
  return parameters.length > 1 && unique(parameters).length === parameters.length;
}

const slotOf = (control: Control): string => [control.row?.list, control.column, control.role].join('\n');

const onePerRow = new WeakMap<Control[], boolean>();
function isOnePerRow(peers: Control[]): boolean {
  if (!onePerRow.has(peers)) onePerRow.set(peers, new Set(peers.map((peer) => peer.row?.index)).size === peers.length);
  return onePerRow.get(peers) === true;
}

/** A table that lays out a form holds a different field in each row. */
function isFormCell(control: Control, peers: Control[]): boolean {
  if (familyOf(control) === 'action' || !/^[^\d]+$/.test(control.field)) return false;
  return (
    peers.slice(0, 50).filter((peer) => peer.field === control.field).length === 1 &&
    (peers.length > 1 || familyOf(control) === 'field')
  );
}
