import { statSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { hashText } from '../../system/source-files';
import { parseJson, isRecord } from '../../text/json';
import { listOf } from '../../text/words';
import { goesIntoBuild, type Binding, type Served, type ServedApp } from './served';

import { FlattenMap } from '@jridgewell/trace-mapping';

const MOST_FILES = 600;
/** Last-Modified counts whole seconds. */
export const SECOND = 1000;
const BUNDLE_NAME = /["'`=]([^"'`\s<>=()]+\.(?:m?js|css))(?:\?[^"'`\s>]*)?(?=["'`\s>])/g;

const mapSchema = z.object({ sources: z.array(z.string().nullable()), sourcesContent: z.array(z.string().nullable()) });

/** Undefined when no map holds any file of the source. `isSure` is set when the maps show an older build. */
export async function bySourceMaps(app: ServedApp): Promise<(Binding & { isSure?: boolean }) | undefined> {
  const bundles = await bundlesOf(app);
  const mapped = new Map<string, string[]>();
  for (const bundle of bundles) {
    const { sources = [], sourcesContent = [] } = (await mapOf(bundle, app)) ?? {};
    for (const [at, source] of sources.entries()) {
      const [name, content] = [source && localName(source, app), sourcesContent[at]];
      if (name && typeof content === 'string') mapped.set(name, [...(mapped.get(name) ?? []), hashText(content)]);
    }
  }
  if (mapped.size === 0) return undefined;
  const differing = [...mapped].filter(([name, hashes]) => !hashes.includes(app.files[name] ?? '')).map(([name]) => name);
  if (differing.length > 0)
    return {
      bound: false,
      otherBuild: true,
      // Maps in which most files differ hold what a loader made of the source, and say nothing of its age.
      isSure: differing.length <= mapped.size / 2,
      binding: `Its source maps hold another version of ${listOf(differing, 3)}. Build it again.`,
    };

  // Maps leave out styles, translations, types and whatever was shaken out. Those have to be older than the build.
  const builtAt = Math.min(...bundles.map(({ modified }) => modified));
  const isOlder = (name: string): boolean => statSync(path.join(app.source, name)).mtimeMs < builtAt + SECOND;
  const unproven = Object.keys(app.files).filter((name) => goesIntoBuild(name) && !mapped.has(name) && !isOlder(name));
  return unproven.length === 0
    ? { bound: true, binding: 'Its source maps match the source, and its build is newer than the files that they leave out.' }
    : {
        bound: false,
        otherBuild: true,
        binding: `Its source maps leave out ${listOf(unproven, 3)}, which may be newer than its build. Build it again, or give it a build stamp.`,
      };
}

/** The scripts and styles that the app's page names, and those that they name, such as a lazy route's. */
export async function bundlesOf({ address, get }: ServedApp): Promise<Served[]> {
  const page = await get(address.urlOf('/'));
  const found = page ? [page] : [];
  const asked = new Set<string>();
  for (const holder of found) {
    if (holder !== page && !holder.text.includes('sourceMappingURL=')) continue;
    for (const [, name = ''] of holder.text.matchAll(BUNDLE_NAME)) {
      const url = URL.canParse(name, holder.url) ? new URL(name, holder.url) : undefined;
      if (url?.origin !== address.origin || asked.has(url.href) || asked.size >= MOST_FILES) continue;
      asked.add(url.href);
      const bundle = await get(url.href);
      // A single-page app's server answers any name with its page.
      if (bundle && bundle.text !== page?.text) found.push(bundle);
    }
  }
  return found.slice(1);
}

async function mapOf({ text, url }: Served, { address, get }: ServedApp): Promise<z.infer<typeof mapSchema> | undefined> {
  const name = /^sourceMappingURL=([^\s*]+)/.exec(text.slice(text.lastIndexOf('sourceMappingURL=')))?.[1];
  if (name === undefined || !URL.canParse(name, url)) return undefined;
  const target = new URL(name, url);
  const inline = /^data:.*;base64,(.*)/.exec(name)?.[1];
  const map = inline
    ? Buffer.from(inline, 'base64').toString()
    : target.origin === address.origin && (await get(target.href))?.text;
  const given = parseJson(map || '');
  try {
    // An index map holds its sources in sections.
    return mapSchema.safeParse(isRecord(given) && 'sections' in given ? new FlattenMap(map || '') : given).data;
  } catch {
    return undefined;
  }
}

/** The file of the source with which a map's path ends. A path with a query is only a part of its file. */
function localName(source: string, { files }: ServedApp): string | undefined {
  if (/node_modules|\?/.test(source)) return undefined;
  const segments = source.split(/[\\/]/);
  return segments.map((_, at) => segments.slice(at).join('/')).find((name) => goesIntoBuild(name) && Object.hasOwn(files, name));
}
