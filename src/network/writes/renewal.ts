import { isRecordId, segmentsOf } from '../../model/route-patterns';
import type { SentRequest } from '../request';

const SESSION_WORD = /^(o?auth2?|authenticat(e|ion)|token|session|jwt|login)$/;
const RENEWAL_WORD = /^(refresh|renew)$/;
const REFRESH_GRANT = /(^|&)grant_type=refresh_token|"grant_type":\s*"refresh_token"/;

/** `/auth/refresh` keeps the login alive. `/authors/refresh` and `/token/7/refresh` change data. */
export function renewsSession(request: SentRequest, url: URL): boolean {
  if (request.method() !== 'POST') return false;
  if (REFRESH_GRANT.test(`${url.search.slice(1)}&${request.postData()}`)) return true;
  const lastSegments = segmentsOf(url.pathname).slice(-3);
  const words = lastSegments
    .join('/')
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=refresh)(?=token)/g, '-')
    .toLowerCase()
    .split(/[/_.-]/);
  const has = (word: RegExp): boolean => words.some((each) => word.test(each));
  return has(SESSION_WORD) && has(RENEWAL_WORD) && !lastSegments.some(isRecordId);
}
