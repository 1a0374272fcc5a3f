import path from 'node:path';
import { z } from 'zod';
import { unique } from '../../src/text/collections';
import { readSpare } from '../../src/system/files';
import { scrub } from '../../src/secrets/known';
import { forBoth } from '../../src/model/sides';
import { byText } from '../../src/text/words';
import type { ParityConfig } from '../../src/model/config';
import type { Both, Finding, Side } from '../../src/model/finding';
import { consoleEntrySchema } from '../../src/model/observation';
import type { FindingDetail, LogLine } from './data';

const MOST_LINES = 40;
const LONGEST_LINE = 600;

const consoleSchema = z.object({ entries: z.array(consoleEntrySchema) });
const exchangeSchema = z.object({
  request: z.object({ method: z.string(), url: z.string(), postData: z.object({ text: z.string() }).optional() }),
  response: z.object({ status: z.number(), content: z.object({ mimeType: z.string() }) }),
});
const harSchema = z.object({ log: z.object({ entries: z.array(exchangeSchema) }) });

/** Two builds never share their assets, so these are listed only when they fail. */
const ASSET = /html|css|script|image|font|wasm|manifest/;

function requestsIn(file: string, appUrl: string): string[] | undefined {
  const app = new URL(appUrl);
  const bases = [app.origin + app.pathname.replace(/\/$/, ''), app.origin];
  return readSpare(harSchema, file)
    ?.log.entries.filter(
      ({ request, response }) => request.method !== 'GET' || response.status >= 400 || !ASSET.test(response.content.mimeType),
    )
    .filter(({ request }) => !request.url.endsWith('/favicon.ico'))
    .map(({ request: { method, url, postData }, response: { status } }) => {
      const [address = '', query] = url.slice(bases.find((base) => url.startsWith(`${base}/`))?.length).split(/\?(.*)/s);
      const asked = query ? `${address}?${query.split('&').sort(byText).join('&')}` : address;
      return [method, asked, postData?.text, '→', status > 0 ? status : 'no answer'].filter(Boolean).join(' ');
    })
    .sort(byText);
}

const messagesIn = (file: string, appUrl: string): string[] | undefined =>
  readSpare(consoleSchema, file)?.entries.map(
    ({ level, uncaught, text }) => `${uncaught ? 'uncaught' : level}: ${text.replaceAll(new URL(appUrl).origin, '')}`,
  );

const LOGS = { requests: { name: 'network.har', read: requestsIn }, console: { name: 'console.json', read: messagesIn } };

/** What differs comes first, so that it survives the cut. */
function diffOf({ reference, candidate }: Both<string[]>): LogLine[] {
  const [old, rewritten] = [new Set(reference), new Set(candidate)];
  const lines = unique([...old, ...rewritten]).map((text): LogLine => ({
    text: text.length > LONGEST_LINE ? `${scrub(text).slice(0, LONGEST_LINE)}…` : text,
    in: !old.has(text) ? 'candidate' : rewritten.has(text) ? 'both' : 'reference',
  }));
  return lines.sort((a, b) => Number(a.in === 'both') - Number(b.in === 'both')).slice(0, MOST_LINES);
}

/** Compares the requests or console messages of both apps, for a finding that is about them. */
export function logReader(config: ParityConfig): (finding: Finding) => FindingDetail['log'] {
  const read = new Map<string, string[] | undefined>();
  return (finding) => {
    const isOfRequests = finding.check === 'network' || finding.kind.startsWith('request-');
    const of = finding.check === 'console' ? 'console' : isOfRequests ? 'requests' : undefined;
    if (of === undefined) return undefined;
    const linesOf = (side: Side): string[] | undefined => {
      const { screenshot } = finding[side];
      if (screenshot === undefined) return undefined;
      const file = path.join(config.outDir, path.dirname(screenshot), LOGS[of].name);
      if (!read.has(file)) read.set(file, LOGS[of].read(file, config[side].url));
      return read.get(file);
    };
    // A log that is gone is not an empty one.
    const { reference, candidate } = forBoth(linesOf);
    const lines = reference && candidate ? diffOf({ reference, candidate }) : [];
    return lines.length > 0 ? { of, lines } : undefined;
  };
}
