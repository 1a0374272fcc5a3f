import type { Driver } from '../../driver/driver';
import type { Tab } from '../../driver/tab/tab';
import { asDenied } from '../../environment/rights/denied';
import { replyTo, unclear, type Reply } from '../../environment/rights/replies';
import { NotSent, type Recorded } from '../../environment/rights/resend';
import { CSRF_NAME } from '../../language/identifiers';
import type { Denial } from '../../model/permissions';
import { attempt } from '../permissions/reads';

/** A form's token against forgery is its login's own. With another's, the server would refuse for that reason alone. */
async function withOwnToken({ page }: Tab, request: Recorded): Promise<Recorded | NotSent> {
  const text = request.body?.toString() ?? '';
  const name = [...text.matchAll(/(?:^|&|; name=")([\w-]+)[="]/g)]
    .map(([, each = '']) => each)
    .find((each) => CSRF_NAME.test(each));
  if (name === undefined) return request;
  const inPage = await page
    .evaluate((own) => document.querySelector<HTMLInputElement>(`input[name="${own}"]`)?.value, name)
    .catch(() => undefined);
  const token = inPage ?? (await page.context().cookies(request.url)).find((cookie) => CSRF_NAME.test(cookie.name))?.value;
  if (token === undefined || !request.headers['content-type']?.includes('urlencoded'))
    return new NotSent(`this login's own ${name} could not be put into the form`);
  const form = new URLSearchParams(text);
  form.set(name, token);
  return { ...request, body: Buffer.from(form.toString()) };
}

/** Sends a write with the denied login's credentials to a disposable back end. The data says whether it was served. */
export function sendToDisposable(request: Recorded, denial: Denial, from: Driver): Promise<Reply> {
  const { writes, side } = from.app;
  return asDenied(denial, from, async (denied) => {
    await denied.open();
    const own = await withOwnToken(denied.tab, request);
    if (own instanceof NotSent) return unclear(`nothing, since ${own.message}`);
    if (!writes?.admits(new URL(own.url))) return unclear('nothing, since its host is not named under "disposable"');
    const before = await writes.digest(side);
    const answer = await attempt(denied.tab, own);
    if (answer instanceof NotSent) return unclear(`nothing, since ${answer.message}`);
    if ((await writes.digest(side)) !== before) return { fate: 'served', how: `${answer.status}, and the data changed` };
    const reply = replyTo(answer);
    if (reply.fate === 'served') return unclear(`${answer.status}, though no change could be read back`);
    const isOutOfSight = denial.login !== undefined && answer.status === 404;
    return isOutOfSight ? unclear('404, which may be because that login cannot see the record') : reply;
  });
}
