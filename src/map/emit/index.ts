// Writes the page objects, the specs and their Playwright config.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { slug } from '../../model/ids';
import type { Flow, World } from '../../model/map';
import { literal } from '../../playwright/spec-files';
import { relativePosix, writeIfChanged } from '../../system/files';
import { groupBy } from '../../text/collections';
import type { MapSettings } from '../mapped-app';
import { callsOfScript, targetsIn } from '../play/calls';
import { namer, pageObjectsOf } from './page-objects';
import { specText } from './specs';

const GENERATED = '// Written by `parity map`, which overwrites it. Remove this line to make it your own.';

const isOurs = (file: string): boolean => !existsSync(file) || readFileSync(file, 'utf8').startsWith(GENERATED);

function write(file: string, text: string): void {
  if (isOurs(file)) writeIfChanged(file, `${GENERATED}\n${text}`);
}

/** A published flow that has gone keeps its test, which fails. */
const hasSpec = ({ status, missing }: Flow): boolean => status === 'published' || (status === 'draft' && missing === undefined);

export function emitSpecs(folder: string, all: readonly Flow[], world: World): void {
  const flows = all
    .filter(hasSpec)
    .flatMap((flow) => [flow, ...(flow.also ?? []).map((way) => ({ ...flow, ...way, name: `${flow.name}, from ${way.page}` }))]);
  const operated = world.pages.flatMap(({ actions }) => actions.flatMap(({ target }) => target ?? []));
  const objects = pageObjectsOf([...targetsIn(flows.flatMap(callsOfScript)), ...operated]);
  const unique = namer();
  const files = new Map<string, string>([
    ...[...objects.values()].map(({ file, text }) => [`pages/${file}.ts`, text] as const),
    ...[...groupBy(flows, (flow) => flow.folder)].map(
      ([name, own]) => [`specs/${unique(slug(name) || 'flows')}.spec.ts`, specText(name, own, objects)] as const,
    ),
  ]);
  for (const [name, text] of files) write(path.join(folder, name), text);
  for (const name of globSync(['pages/*.ts', 'specs/*.spec.ts'], { cwd: folder }))
    if (!files.has(name) && isOurs(path.join(folder, name))) rmSync(path.join(folder, name));
}

export function emitConfig(folder: string, settings: MapSettings, flows: readonly Flow[]): void {
  const portable = {
    ...settings,
    storageState: settings.storageState && relativePosix(folder, path.resolve(settings.storageState)),
  };
  const code = (value: string | number | string[]): string =>
    Array.isArray(value) ? `[${value.map(literal).join(', ')}]` : typeof value === 'string' ? literal(value) : String(value);
  const entries = Object.entries(portable).flatMap(([key, value]) => (value === undefined ? [] : [`${key}: ${code(value)}`]));
  const writes = flows.some((flow) => flow.creates !== undefined) ? ', { writes: true }' : '';
  write(
    path.join(folder, 'playwright.config.ts'),
    `import { mapConfig } from 'playwright-parity/map';\n\nexport default mapConfig({ ${entries.join(', ')} }${writes});\n`,
  );
}
