// Whether a GET that a page is about to send may change data, going by its address and by the control that set it off.
import { leadsBack } from '../../language/way-back';
import type { Address } from '../address';
import { isNamedAsRead, riskOfPath, signsOfAddress, type Site } from './links';
import { entryForLink } from './reads';
import type { Risk } from './risk';

/** The control that is being operated. */
export interface Operated {
  name: string;
  destination?: string;
  risk?: Risk;
  inDialog?: boolean;
}

/** `page` is a navigation or a download, and `data` whatever else a page asks for. */
export type Asked = 'page' | 'data' | 'redirect';

interface Circumstances {
  site: Site;
  address: Address;
  /** What we ourselves asked to be loaded. Whoever asked has judged it. */
  opened?: URL;
  shown: URL;
  operating?: Operated;
  isLoading: boolean;
}

export function riskOfGet(url: URL, asked: Asked, circumstances: Circumstances): Risk | undefined {
  const { site, address, opened, shown, operating, isLoading } = circumstances;
  const path = address.pathOf(url.href);
  const ofAddress = riskOfPath(path, site);
  if (ofAddress?.does === 'untouchable') return ofAddress;
  const ofControl = operating?.risk && !isNamedAsRead(path, site) ? { ...operating.risk, entry: entryForLink(path) } : undefined;

  if (asked !== 'data') {
    // On a screen that was opened on purpose, only what is added to its address is new. A server may add a slash.
    const isSameScreen = url.origin === opened?.origin && url.pathname.replace(/\/$/, '') === opened.pathname.replace(/\/$/, '');
    if (isSameScreen && url.search === opened.search) return undefined;
    const isOfScreen = isSameScreen && riskOfPath(address.pathOf(opened.href), site) && !signsOfAddress(`/${url.search}`).intent;
    return (isOfScreen ? undefined : ofAddress) ?? (asked === 'page' && !leadsBack(url, shown) ? ofControl : undefined);
  }

  const { intent, namesRecord } = signsOfAddress(path);
  // An app fetches the template or the texts of its dialog for deleting.
  if (/\.(html?|json)$/.test(url.pathname) && !namesRecord && intent !== 'signs-out') return undefined;
  if (ofControl && (intent !== undefined || operating?.destination === path)) return ofAddress ?? ofControl;
  // A screen such as "Archive" fetches its data from an address with the same word, so the word alone is not enough here.
  const isOperated = operating !== undefined && !isLoading;
  if (intent === 'removes') return isOperated || namesRecord ? ofAddress : undefined;
  if (intent === 'changes') return isOperated && namesRecord ? ofAddress : undefined;
  if (intent === 'may-change') return undefined;
  return ofAddress;
}
