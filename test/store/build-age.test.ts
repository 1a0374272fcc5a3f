import { expect, test } from 'vitest';
import { hashFiles } from '../../src/system/source-files';
import { Address } from '../../src/network/address';
import { byBuildAge } from '../../src/runner/binding/build-age';
import { bySourceMaps } from '../../src/runner/binding/source-maps';
import { workspace } from '../support/counted';

const HOUR = 3_600_000;
const VENDOR = 'window.chart = 1;';

test.each<[string, number, string, string | undefined]>([
  ['a build from before the last edit is', -HOUR, 'built', 'its build is older than Page.tsx.'],
  ['a build from after it is not', HOUR, 'built', undefined],
  ['a dev server, which gives no dates, is not', NaN, 'built', undefined],
  ['an old script that is served as it lies in the source is not', -HOUR, VENDOR, undefined],
])('%s taken for an old build', async (_what, age, script, words) => {
  const source = workspace({ 'Page.tsx': '', 'public/chart.js': VENDOR }).at('.');
  const get = async (url: string) => ({
    url,
    text: url.endsWith('.js') ? script : '<script src="/main.js"></script>',
    modified: Date.now() + age,
  });
  const binding = await byBuildAge({ address: new Address('http://new.test'), source, files: hashFiles(source, [source]), get });
  expect(binding).toEqual(words && { bound: false, binding: expect.stringContaining(words) });
});

test('the sources in the sections of an index map are read', async () => {
  const source = workspace({ 'Page.tsx': 'now' }).at('.');
  const isBoundWith = async (content: string) => {
    const map = {
      version: 3,
      sections: [
        {
          offset: { line: 0, column: 0 },
          map: { version: 3, names: [], sources: ['Page.tsx'], sourcesContent: [content], mappings: 'AAAA' },
        },
      ],
    };
    const texts: Record<string, string> = {
      '/main.js': 'built\n//# sourceMappingURL=main.js.map',
      '/main.js.map': JSON.stringify(map),
    };
    const get = async (url: string) => ({
      url,
      text: texts[new URL(url).pathname] ?? '<script src="/main.js"></script>',
      modified: Date.now() + HOUR,
    });
    return (await bySourceMaps({ address: new Address('http://new.test'), source, files: hashFiles(source, [source]), get }))
      ?.bound;
  };
  expect([await isBoundWith('now'), await isBoundWith('before')]).toEqual([true, false]);
});
