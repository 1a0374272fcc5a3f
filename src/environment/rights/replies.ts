import { z } from 'zod';
import { listIn } from '../../network/answers/answers';
import { isRecord, parseJson } from '../../text/json';
import { isLoginRoute } from '../../match/screen-kind';

export interface Answer {
  status: number;
  location?: string;
  text: string;
}

/** What a server did with a request. The answer itself is not kept, since it may be data that should not have been served. */
export const replySchema = z.object({ fate: z.enum(['served', 'refused', 'unclear']), how: z.string() });
export type Reply = z.infer<typeof replySchema>;

export const unclear = (how: string): Reply => ({ fate: 'unclear', how });
const refused = (how: string): Reply => ({ fate: 'refused', how });

const isBlank = (value: unknown): boolean => !value || (isRecord(value) && Object.values(value).every(isBlank));

/** An envelope that says "no". A record may have a field named `error` too, but it has an id beside it. */
function holdsError(body: unknown): boolean {
  if (!isRecord(body) || Array.isArray(body)) return false;
  const codes = [body.code, body.status, body.statusCode].map(String);
  const saysNo =
    !isBlank(body.error) ||
    !isBlank(body.errors) ||
    [body.ok, body.success].includes(false) ||
    codes.some((code) => /^(40[134]\d*|error|fail\w*|forbidden|unauthori[sz]ed|denied)$/i.test(code));
  return saysNo && body.id === undefined && isBlank(body.data) && (listIn(body)?.rows.length ?? 0) === 0;
}

/** Reads an answer by itself. */
export function replyTo({ status, location = '', text }: Answer): Reply {
  if ([401, 403, 404, 405, 410].includes(status)) return refused(String(status));
  if (status >= 300 && status < 400) {
    const target = URL.canParse(location, 'http://app') ? new URL(location, 'http://app') : undefined;
    return target && isLoginRoute(target.pathname + target.hash)
      ? refused('a redirect to the login')
      : unclear(`a redirect (${status})`);
  }
  if (status >= 400) return unclear(String(status));
  if (holdsError(parseJson(text))) return refused(`${status} with an error in it`);
  return /^\s*<[^]*type=["']?password/i.test(text) ? refused('a login page') : { fate: 'served', how: String(status) };
}

/** Reads the answer to a denied read. `permitted` is the same request's with full rights: a refusal means nothing unless that is served. */
export function replyBeside(permitted: Answer, denied: Answer): Reply {
  const control = replyTo(permitted);
  if (control.fate !== 'served') return unclear(`${control.how} also with full rights`);
  const reply = replyTo(denied);
  if (reply.fate === 'unclear' && denied.location !== undefined) return refused(reply.how);
  if (reply.fate !== 'served') return reply;
  const [full, own] = [permitted, denied].map(({ text }) => parseJson(text));
  const isPage = ({ text }: Answer): boolean => /^\s*<(!doctype|html)/i.test(text);
  if (isPage(denied) && !isPage(permitted)) return refused('a page in place of the data');
  if (listIn(own)?.rows.length === 0)
    return (listIn(full)?.rows.length ?? 0) > 0 ? refused('an empty list') : unclear('an empty list, as with full rights');
  return isBlank(own ?? denied.text.trim())
    ? isBlank(full ?? permitted.text.trim())
      ? unclear('nothing, as with full rights')
      : refused('nothing')
    : reply;
}
