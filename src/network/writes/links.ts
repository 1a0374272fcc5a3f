// Whether a link, a control or an address may change data or sign out, going by every sign that it gives.
import { PAGING_PARAMETER, VIEW_PARAMETER } from '../../language/identifiers';
import { intentOfLabel, intentOfName, namesHarmlessObject, type Intent } from '../../language/intent';
import { isUnderstood } from '../../language/languages';
import { wordsIn } from '../../language/phrases';
import { familyOf } from '../../match/labels';
import type { ParityConfig } from '../../model/config';
import type { Side } from '../../model/finding';
import type { Subject } from '../../model/observation';
import { isInApp, isParameter, isRecordId, matchesPattern } from '../../model/route-patterns';
import { quote } from '../../text/words';
import { Address } from '../address';
import { learntAbout } from './learnt-links';
import { entryForLink, isListed, listsRequest, partsOfPath } from './reads';
import type { Risk } from './risk';

/** One app under one config. */
export interface Site {
  config: ParityConfig;
  side: Side;
}

export type Link = Pick<Subject, 'name' | 'label' | 'aliases' | 'destination'> &
  Partial<Pick<Subject, 'role' | 'signs' | 'language' | 'downloads' | 'repeated' | 'landmark' | 'instances'>>;

const STRENGTH: (Intent | undefined)[] = [undefined, 'may-change', 'changes', 'removes', 'signs-out'];
const ASSET = /\.(m?[jt]sx?|css|map|vue|svg|png|jpe?g|gif|webp|avif|ico|woff2?|ttf|wasm)$/i;
const OFF = /^(0|false|no|off)$/i;

const strongest = (intents: (Intent | undefined)[]): Intent | undefined =>
  STRENGTH.findLast((intent) => intents.includes(intent));
const isStrong = (intent: Intent | undefined): boolean => intent !== undefined && intent !== 'may-change';
const isId = (segment: string): boolean => isRecordId(segment) || isParameter(segment);

interface AddressSigns {
  intent?: Intent;
  namesRecord: boolean;
  /** It says more than which record to show. */
  saysMore: boolean;
}

/** What the words of an address say. The verb is the last word of its path, or a value in its query. */
export function signsOfAddress(path: string, language?: string): AddressSigns {
  const { segments, query } = partsOfPath(URL.canParse(path) ? path.slice(new URL(path).origin.length) : path);
  const stems = ASSET.test(segments.at(-1) ?? '') ? [] : segments.map((segment) => segment.replace(/(;.*|\.[a-z]{2,6})$/, ''));
  const asked = query.filter(([name]) => !VIEW_PARAMETER.test(name));
  const namesRecord =
    stems.some(isId) ||
    asked.some(([name, value]) => (isId(value) && !PAGING_PARAMETER.test(name)) || wordsIn(name).at(-1) === 'id');
  const saysMore = asked.length > 0 || !isId(stems.at(-1) ?? '');
  const names = stems.filter((stem) => !isId(stem));
  const [last = '', ...earlier] = names.toReversed();
  const values = asked.flatMap(([, value]) => (value.length <= 80 && !/^\w+:\/\//.test(value) ? value.split('/').slice(-1) : []));
  // `?delete=7` is a command, and `?is_delete=0` a filter.
  const flags = asked.flatMap(([name, value]) =>
    wordsIn(name.replace(/_?ids?(\[\])?$/i, '')).length === 1 && !OFF.test(value) ? name : [],
  );
  const intent = strongest([
    ...[last, ...values, ...flags].map((name) => intentOfName(name, language)),
    ...earlier.map((name) => intentOfName(name, language)).filter((each) => each === 'removes' || each === 'signs-out'),
  ]);
  const isHarmless = intent !== 'signs-out' && !namesRecord && namesHarmlessObject([...names.slice(-2), ...values].join(' '));
  return { intent: isHarmless ? undefined : intent, namesRecord, saysMore };
}

export function isNeverTouched({ name, aliases }: Pick<Link, 'name' | 'aliases'>, { ignore }: ParityConfig): boolean {
  const patterns = ignore.controls.map((pattern) => pattern.toLowerCase());
  return [name, ...aliases].some((words) => matchesPattern(patterns, words.toLowerCase()));
}

function urlOf(path: string, address: Address): URL | undefined {
  const href = isInApp(path) ? address.urlOf(path) : path;
  return /^https?:/.test(href) && URL.canParse(href) ? new URL(href) : undefined;
}

export function isNamedAsRead(path: string, { config, side }: Site): boolean {
  const address = new Address(config[side].url);
  const url = urlOf(path, address);
  if (!url) return false;
  const isPathListed =
    isListed(config.reads, url, address) || matchesPattern(config.reads, `/${partsOfPath(path).segments.join('/')}`);
  // A path that is listed for its search may take commands in its query too.
  return (isPathListed && !isStrong(signsOfAddress(`/${url.search}`).intent)) || listsRequest(config.reads, 'GET', url, address);
}

/** The risk in opening a path, or a route, with nothing else to go by. */
export function riskOfPath(path: string, site: Site, language?: string): Risk | undefined {
  const { intent, namesRecord } = signsOfAddress(path, language);
  const address = new Address(site.config[site.side].url);
  const url = urlOf(path, address);
  const learnt = url && learntAbout(url, address, site.config);
  if (!(learnt || isStrong(intent) || (intent && namesRecord)) || isNamedAsRead(path, site)) return undefined;
  const entry = entryForLink(path);
  if (intent === 'signs-out') return { does: 'signs-out', because: 'its address speaks of signing out', entry };
  return learnt ?? { does: 'changes', because: 'its address speaks of a change', entry };
}

/** The risk in pressing a control, or in following it where it is a link. One strong sign is enough, and so are two weak ones. */
export function riskOfControl(link: Link, site: Site): Risk | undefined {
  if (isNeverTouched(link, site.config)) return { does: 'untouchable', because: 'the config says never to touch it' };
  const { destination, language, role } = link;
  // A field's label names a value, and typing one does nothing yet.
  if (role !== undefined && familyOf({ role }) === 'field') return undefined;
  const siblings = link.instances?.map((instance) => instance.destination) ?? [];
  if (destination !== '' && isNamedAsRead(destination, site)) return undefined;
  const entry = destination === '' ? undefined : entryForLink(destination, link.repeated ? siblings : []);
  const said = riskOfSigns(link);
  const ofPath = destination === '' ? undefined : riskOfPath(destination, site, language);
  if (said?.does === 'signs-out' || ofPath) return said?.does === 'signs-out' ? { ...said, entry } : ofPath;
  if (said) return { ...said, entry };
  const isForeign = !isUnderstood(link.label, language);
  if (!isForeign || !link.repeated || link.landmark || !isInApp(destination)) return undefined;
  const because = `it repeats in rows, on a page in a language whose words are not known${language ? ` (${language})` : ''}`;
  return { does: 'untouchable', because, entry };
}

function riskOfSigns({ name, label, aliases, destination, signs = [], language, downloads }: Link): Risk | undefined {
  // Where the label is empty the name is a record's, and so are the texts that repeat it.
  const isData = label === '' && /\p{L}/u.test(name);
  const texts = [label, ...aliases.filter((alias) => !isData || !(alias.includes(name) || name.includes(alias)))];
  const intent = strongest(texts.map((text) => intentOfLabel(text, language)));
  const words = texts.find((text) => intentOfLabel(text, language) === intent) ?? '';
  const says = `its label says ${quote(words)}`;
  const isBare = !texts.some((text) => /\p{L}/u.test(text)) && !isData;
  if (intent === 'signs-out') return { does: 'signs-out', because: says };
  if (signs.includes('exit-icon') && (isBare || !isUnderstood(label, language)))
    return { does: 'signs-out', because: 'its icon stands for signing out' };

  const changes = (because: string): Risk => ({ does: 'changes', because });
  const address = signsOfAddress(destination, language);
  if (signs.includes('method')) return changes('its markup names a method that writes');
  if (signs.includes('way-back')) return undefined;
  if (signs.includes('confirm')) return changes('it asks for a confirmation');
  if (signs.includes('token')) return changes('its address carries a token');
  if (isStrong(intent) && (address.namesRecord || !namesHarmlessObject(words))) return changes(says);
  if (signs.includes('removal-icon') && (isBare || address.namesRecord)) return changes('its icon stands for removing');
  const isWarned = signs.includes('danger') || signs.includes('removal-icon') || downloads === true;
  if (intent === 'may-change' && (address.intent || isWarned || (address.namesRecord && address.saysMore))) return changes(says);
  return address.intent && isWarned ? changes('its address speaks of a change') : undefined;
}

/** A control with this risk is not even pressed. */
export const forbidsPress = (risk: Risk | undefined): risk is Risk => risk !== undefined && risk.does !== 'changes';

/** Why a control is not pressed or a link not followed, and what to do about it. It has no full stop. */
export function reasonFor({ because, entry }: Pick<Risk, 'because' | 'entry'>): string {
  return entry === undefined
    ? because
    : `${because}. If it only reads, add "${entry}" to "reads" in the config, or pass it with --read`;
}
